import pytest

from models.game import Variant
from models.reading import CardReading
from models.seen_cards import seen_cards
from models.tiles import Animal


def seen(*cards):
    return seen_cards(
        CardReading(species and Animal(species), letter, 0.9, (0, 0)) for species, letter in cards
    )


def test_a_card_in_two_photos_counts_once_and_two_letters_are_contested():
    cards = seen(("bear", "B"), ("elk", "D"), ("bear", "B"), ("elk", "A"), ("elk", None))
    assert (cards.letters, cards.contested) == ({"bear": "B"}, {"elk": ("A", "D")})
    assert not cards.is_empty


def test_an_unsure_card_may_be_the_one_in_play():
    assert seen(("bear", "B"), ("bear", None)).is_empty


def test_a_variant_alone_is_the_choice():
    assert seen((None, "family"), (None, "family")).variant is Variant.FAMILY


@pytest.mark.parametrize("other", [("fox", "A"), ("fox", None), (None, "intermediate")])
def test_a_variant_beside_another_card_is_not(other):
    assert seen((None, "family"), other).variant is None
