from itertools import permutations

import pytest

from models.errors import InputError
from models.game import Cards, Rulings
from models.tiles import Animal
from scoring.cards import CARDS
from scoring.packing import SearchTooLarge
from scoring.sheet import score_game
from scoring.wildlife import score_wildlife
from tests.builders import game_of, places, row, wildlife

BRANCH = row(5) + " 2,1"
GAPPED_RING = "1,0 0,1 -1,0 0,-1"
SCATTERED_ELK = "-3,2 -3,1 -5,3 -3,4 -4,4 -2,3"
THREE_FOXES = {"fox": row(3), "bear": "1,-1 0,1", "elk": "3,0 2,1", "hawk": "2,-1 3,-1"}


def score(card, tokens, **rulings):
    species, letter = card.split()
    landscape = wildlife(**tokens if isinstance(tokens, dict) else {species: tokens})
    return score_wildlife(
        landscape, Animal(species), Cards(**{species: letter}), Rulings(**rulings)
    )


PITFALLS = {
    "every run counts": ("salmon A", row(3) + " 0,2 2,2", {}, 12),
    "five bear pairs": ("bear A", " ".join(row(2, r) for r in range(0, 10, 2)), {}, 27),
    "the retail salmon table": ("salmon A", row(7), {}, 25),
    "a branch": ("salmon A", BRANCH, {}, 0),
    "a branch, leniently": ("salmon A", BRANCH, {"lenient_salmon": True}, 9),
    "a large herd": ("elk C", row(10), {}, 32),
    "a large herd, uncut": ("elk C", row(10), {"split_herds": False}, 28),
    "gaps in a ring": ("elk D", GAPPED_RING, {}, 10),
    "gaps in a ring, allowed": ("elk D", GAPPED_RING, {"ring_gaps": True}, 12),
    "too many bears for B": ("bear B", row(5), {}, 0),
    "too many bears for D": ("bear D", row(5), {}, 0),
    "three foxes": ("fox D", THREE_FOXES, {}, 9),
    "tokens, not species": ("fox C", {"fox": "0,0", "bear": "1,0 0,1 -1,1 -1,0"}, {}, 4),
}
RULE_EXAMPLES = {
    "crossing lines": ("elk A", "-1,0 0,0 1,0 0,1 0,-1", {}, 13),
    "a long line": ("elk A", row(8), {}, 26),
    "a straight formation": ("elk B", row(4), {}, 10),
    "a filled ring": ("elk D", "0,0 1,0 0,1 -1,1 -1,0 0,-1 1,-1", {}, 23),
    "a salmon loop": ("salmon A", "1,0 0,1 -1,1 -1,0 0,-1 1,-1", {}, 20),
    "a seen hawk need not be alone": ("hawk B", "0,0 2,0 3,0 5,0", {}, 5),
    "sight crosses holes": ("hawk C", "0,0 9,0 0,9", {}, 9),
    "hawks share animals": ("hawk D", {"hawk": "-1,0 1,0 0,-1 0,1", "elk": "0,0"}, {}, 8),
}


@pytest.mark.parametrize("name", PITFALLS | RULE_EXAMPLES)
def test_known_boards(name):
    card, tokens, rulings, points = (PITFALLS | RULE_EXAMPLES)[name]
    assert score(card, tokens, **rulings).points == points


def test_the_order_of_tokens_does_not_matter():
    orders = permutations(SCATTERED_ELK.split())
    assert {score("elk D", " ".join(order)).points for order in orders} == {15}


@pytest.mark.parametrize(
    ("card", "tokens", "sentence"),
    [
        ("elk A", row(3) + " " + row(2, 2), "line of 3 (9) + line of 2 (5)"),
        (
            "bear A",
            row(3) + " " + row(2, 2),
            "1 pair (4). No points: 3 bears together, but a group must have 2",
        ),
        ("salmon A", BRANCH, "No points: a run of 6 that branches"),
        ("hawk A", {"elk": "0,0"}, "none in this landscape"),
    ],
)
def test_explanations(card, tokens, sentence):
    assert score(card, tokens).explanation == sentence


def test_a_part_names_its_hexes_and_its_helpers():
    [part] = score("hawk D", {"hawk": "0,0 3,0", "elk": "1,0", "fox": "2,0 2,1"}).parts
    assert (part.hexes, part.helpers) == (set(places("0,0 3,0")), set(places("1,0 2,0")))


def test_a_ruling_is_mentioned_only_when_it_changes_the_score():
    assert "9 instead of 0" in score("salmon A", BRANCH).ruling_note
    assert "28 instead of 32" in score("elk C", row(10)).ruling_note
    assert score("salmon A", row(5)).ruling_note == ""


def test_an_unknown_card_is_refused():
    with pytest.raises(InputError, match="no fox card H"):
        score("fox H", "0,0")


def test_a_herd_too_large_for_exact_search_is_refused():
    herd = wildlife(elk=" ".join(row(17, r) for r in range(17)))
    with pytest.raises(SearchTooLarge, match="A: 289 animals"):
        score_game(game_of(herd))


def test_a_search_too_large_only_for_the_other_ruling_still_scores():
    spaced = " ".join(f"{2 * q},{2 * r}" for q in range(17) for r in range(17))
    elk = score("elk D", spaced)
    assert (elk.points, elk.ruling_note.kind) == (2 * 289, "ruling.might_differ")


@pytest.mark.parametrize(
    ("card", "possible", "impossible"),
    [
        ("bear A", [0, 4, 27], [8, 12, 31]),
        ("bear B", [10, 60], [15, 70]),
        ("bear C", [2, 18], [1, 3]),
        ("elk A", [2, 4, 65], [3, 66, -2]),
        ("hawk C", [3, 27], [4]),
        ("salmon C", [10, 22], [11, 13]),
    ],
)
def test_the_scores_that_a_card_can_pay(card, possible, impossible):
    species, letter = card.split()
    can_pay = CARDS[Animal(species)][letter].can_pay
    assert list(filter(can_pay, possible + impossible)) == possible
