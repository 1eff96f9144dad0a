"""Where animals compete, the score is the best of all choices.

The shapes are defined afresh here, by the distances within them, and every choice is tried.
"""

import random
from functools import cache
from itertools import combinations

import pytest

from models.game import Cards, Rulings
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import FACES, Animal, Habitat, Tile
from scoring.wildlife import score_wildlife

AREA = [Hex(q, r) for q in range(4) for r in range(4)]


def distance(a, b):
    return max(abs(a.q - b.q), abs(a.r - b.r), abs(a.q + a.r - b.q - b.r))


def touches(shape):
    return sum(distance(a, b) == 1 for a, b in combinations(shape, 2))


def is_straight(shape):
    return any(
        len({axis(*at) for at in shape}) == 1
        for axis in (lambda q, r: q, lambda q, r: r, int.__add__)
    )


def is_formation(shape):
    return touches(shape) == {1: 0, 2: 1, 3: 3, 4: 5}.get(len(shape))


def is_round_a_centre(shape):
    return any(all(distance(at, centre) == 1 for at in shape) for centre in shape[0].neighbours())


def is_arc(shape):
    return is_round_a_centre(shape) and touches(shape) >= len(shape) - 1


def beside(tiles, shape):
    near = (at for at in tiles if min(distance(at, own) for own in shape) == 1)
    return [tiles[at].animal for at in near if tiles[at].animal]


def between_hawks(tiles, shape):
    if len(shape) != 2 or not is_straight(shape):
        return []
    a, b = shape
    line = [
        tiles[at]
        for at in tiles
        if at not in shape and distance(a, at) + distance(at, b) == distance(a, b)
    ]
    return [] if any(tile.animal is Animal.HAWK for tile in line) else line


def paid(table, count):
    return [0, *table][min(count, len(table))]


def elk_a(tiles, shape):
    is_line = len(shape) <= 4 and is_straight(shape) and touches(shape) == len(shape) - 1
    return is_line and paid([2, 5, 9, 13], len(shape))


def elk_g(tiles, shape):
    on_prairie = any(Habitat.PRAIRIE in tiles[at].edges for at in shape)
    return on_prairie and is_formation(shape) and paid([3, 6, 10, 14], len(shape))


def elk_f(size):
    return lambda tiles, shape: (
        len(shape) == size and is_formation(shape) and 13 - len(beside(tiles, shape))
    )


def hawk_d(tiles, shape):
    return paid([4, 7, 9], len({tile.animal for tile in between_hawks(tiles, shape)} - {None}))


def hawk_g(tiles, shape):
    return len({edge for tile in between_hawks(tiles, shape) for edge in tile.edges}) >= 3


def lone_hawk_g(tiles, shape):
    return hawk_g(tiles, shape) and Animal.HAWK not in beside(tiles, shape)


def fox_d(tiles, shape):
    if len(shape) != 2 or not touches(shape):
        return 0
    around = beside(tiles, shape)
    return paid([5, 7, 9, 11], sum(around.count(each) > 1 for each in {*around} - {Animal.FOX}))


RINGS, VIEWS = [2, 5, 8, 12, 16, 21], [7, 14, 22, 30]
# A card, its rulings, the worth of one shape, and the table if shapes are counted for one award.
CHOICES = [
    ("elk A", {}, elk_a, None),
    ("elk B", {}, lambda _, shape: is_formation(shape) and paid([2, 5, 9, 13], len(shape)), None),
    ("elk D", {}, lambda _, shape: is_arc(shape) and paid(RINGS, len(shape)), None),
    (
        "elk D",
        {"ring_gaps": True},
        lambda _, shape: is_round_a_centre(shape) and paid(RINGS, len(shape)),
        None,
    ),
    ("elk E", {}, lambda _, shape: len(shape) == 3 and is_arc(shape), [10, 21, 33]),
    ("elk F", {}, elk_f(3), None),
    ("elk F", {"elk_rhombus": True}, elk_f(4), None),
    ("elk G", {}, elk_g, None),
    ("hawk D", {}, hawk_d, None),
    ("hawk G", {}, lone_hawk_g, VIEWS),
    ("hawk G", {"lone_hawks": False}, hawk_g, VIEWS),
    ("fox D", {}, fox_d, None),
]


def best_of_all(tiles, own, worth):
    shapes = [shape for size in range(1, 7) for shape in combinations(own, size)]
    values = {frozenset(shape): value for shape in shapes if (value := worth(tiles, shape))}

    @cache
    def best(free):
        return max(
            (value + best(free - shape) for shape, value in values.items() if shape <= free),
            default=0,
        )

    return best(frozenset(own))


@pytest.mark.parametrize(
    ("card", "rulings", "worth", "table"), CHOICES, ids=[each[0] for each in CHOICES]
)
def test_the_choice_equals_trying_everything(card, rulings, worth, table):
    species, letter = card.split()
    animal, rng, seen = Animal(species), random.Random(0), set()
    others = [None, *(each for each in Animal if each is not animal)]
    for _ in range(60):
        own = rng.sample(AREA, rng.randint(3, 9))
        tiles = Landscape(
            (at, Tile(rng.choice(FACES), animal if at in own else rng.choice(others)))
            for at in AREA
            if at in own or rng.random() < 0.9
        )
        best = best_of_all(tiles, own, worth)
        points = score_wildlife(tiles, animal, Cards(*letter * 5), Rulings(**rulings)).points
        assert points == (paid(table, best) if table else best)
        seen.add(points)
    assert len(seen) > 1
