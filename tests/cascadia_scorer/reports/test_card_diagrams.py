from xml.etree import ElementTree

import pytest

from cascadia_scorer.reports.card_diagrams import (
    CARD_EXAMPLES,
    VARIANT_EXAMPLES,
    card_diagram,
    parse_board,
    variant_diagram,
)
from models.game import Cards, Rulings, Variant
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face
from scoring.cards import CARDS
from scoring.wildlife import score_wildlife

EVERY_CARD = [(animal, letter) for animal in Animal for letter in CARDS[animal]]


def landscape(text):
    """No card pays for mountain alone, so it stands in where the habitat does not matter."""
    return Landscape(
        (place, Tile(face(spot.habitat or Habitat.MOUNTAIN), spot.animal))
        for place, spot in parse_board(text).items()
        if spot.has_tile
    )


def points(text, animal, cards):
    return score_wildlife(landscape(text), animal, cards, Rulings()).points


def numerals(svg):
    return [int(text) for text in ElementTree.fromstring(svg).itertext()]


@pytest.mark.parametrize(("animal", "letter"), EVERY_CARD)
def test_a_card_shows_the_points_that_its_boards_score(animal, letter):
    cards = Cards(**{animal: letter})
    scored = [points(text, animal, cards) for text in CARD_EXAMPLES[animal][letter]]
    assert numerals(card_diagram(animal, letter)) == scored
    assert any(scored)


@pytest.mark.parametrize("variant", Variant)
def test_a_variant_shows_the_points_that_its_boards_score(variant):
    scored = [
        sum(points(text, animal, variant) for animal in Animal)
        for text in VARIANT_EXAMPLES[variant]
    ]
    assert numerals(variant_diagram(variant)) == scored


def test_no_two_cards_look_alike():
    assert len({card_diagram(*card) for card in EVERY_CARD}) == len(EVERY_CARD)


def test_every_token_is_drawn():
    badges = ElementTree.fromstring(card_diagram(Animal.HAWK, "F")).iter("use")
    drawn = [badge.get("href").removeprefix("#badge-") for badge in badges]
    assert drawn == ["hawk", "fox", "hawk", "fox", "hawk"]


@pytest.mark.parametrize(("letter", "lines"), [("A", 0), ("C", 3), ("D", 2), ("F", 3)])
def test_hawks_are_joined_to_what_they_see(letter, lines):
    assert card_diagram(Animal.HAWK, letter).count("<polyline") == lines
