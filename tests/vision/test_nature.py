import numpy as np
import pytest

from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face
from vision.lattice import Lattice
from vision.nature import count_nature_tokens
from vision.nature_check import NatureCandidates

PLACES = [Hex(0, 0), *Hex(0, 0).neighbours()]


def lattice(x=0):
    return Lattice({place: np.add(place.position, (x, 0)) for place in PLACES})


def token(x, y=0.0, chance=0.9, stacked=0.0, in_supply=0.0):
    return (x, y, chance, stacked, in_supply)


def lot(size, x=2.5):
    return [token(x + index % 2 * 0.5, index // 2 * 0.5) for index in range(size)]


def count(tokens, earned=4, others=()):
    x, y, chances, stacked, in_supply = np.reshape(tokens, (-1, 5)).T
    keystone = Tile(face(Habitat.RIVER), Animal.SALMON)
    landscape = Landscape((place, keystone) for place in PLACES[:earned])
    seen = NatureCandidates(np.column_stack([x, y]), chances, stacked, in_supply)
    counted = count_nature_tokens(seen, landscape, lattice(), others)
    return len(counted.points), counted.is_sure


CASES = {
    "none": ([], (0, True)),
    "three apart": (lot(3), (3, True)),
    "one on another": ([token(2.5, stacked=0.9)], (2, False)),
    "two that each seem to hide one": (
        [token(2.5, stacked=0.9), token(2.8, stacked=0.9)],
        (2, False),
    ),
    "one with a hint of a stack": ([token(2.5, stacked=0.1)], (1, False)),
    "two side by side, with that hint": ([token(2.5, stacked=0.1), token(2.5, 0.7)], (2, True)),
    "a faint one": ([token(2.5), token(2.5, 1, chance=0.35)], (1, False)),
    "the supply": (lot(12), (0, True)),
    "two, and the supply": ([*lot(12), token(-2.5), token(-2.5, 0.6)], (2, True)),
    "one that slid from the supply": ([*lot(12, x=3), token(2)], (0, True)),
    "more than were earned": (lot(6), (0, False)),
    "a second lot far out": ([token(2), token(-4.2)], (1, False)),
    "the rim of the supply": ([token(3.9), token(-4.8), token(-4.8, 0.5)], (1, False)),
    "one on each side": ([token(2.5), token(-2.5)], (2, False)),
    "one that shows in a bowl": ([token(3, in_supply=0.9)], (0, False)),
    "one that may be in a bowl": ([token(3, in_supply=0.3)], (1, False)),
    "one, and more in a bowl than were earned": (
        [token(-2.5), *(token(3, y / 2, in_supply=0.9) for y in range(5))],
        (1, True),
    ),
    "one some way off": ([token(4)], (1, False)),
    "one on a tile": ([token(1)], (0, False)),
    "a printed cone": ([token(1, chance=0.35)], (0, True)),
}


@pytest.mark.parametrize("case", CASES)
def test_the_count_and_whether_it_is_sure(case):
    tokens, expected = CASES[case]
    assert count(tokens) == expected


def test_a_few_that_no_keystone_earned_are_counted_but_asked_about():
    assert count(lot(2), earned=1) == (2, False)


@pytest.mark.parametrize(
    ("x", "expected"), [(2, (1, True)), (3.3, (1, False)), (3.7, (0, False)), (4.8, (0, True))]
)
def test_a_token_between_two_landscapes_is_in_doubt_for_both(x, expected):
    assert count([token(x)], others=[lattice(7)]) == expected
