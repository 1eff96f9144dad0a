"""Bears score in groups of an exact size."""

from __future__ import annotations

from collections.abc import Iterator

from scoring.cards.card import Card, Wildlife
from scoring.packing import Shape
from scoring.points import Part, counted, from_table


def mating_pairs(bears: Wildlife) -> Iterator[Part]:
    pairs = [group for group in bears.groups() if len(group) == 2]
    if pairs:
        points = from_table((4, 11, 19, 27), len(pairs))
        yield Part(counted(len(pairs), "pair"), points, frozenset().union(*pairs))
    yield from (_wrong_size(group, "2") for group in bears.groups() if len(group) != 2)


def mother_and_cubs(bears: Wildlife) -> Iterator[Part]:
    return _by_size(bears, {3: 10}, "3")


def families(bears: Wildlife) -> Iterator[Part]:
    yield from _by_size(bears, {1: 2, 2: 5, 3: 8}, "1 to 3")
    example_of_size = {len(group): group for group in bears.groups() if len(group) <= 3}
    if len(example_of_size) == 3:
        yield Part("all three sizes", 3, helpers=frozenset().union(*example_of_size.values()))


def big_groups(bears: Wildlife) -> Iterator[Part]:
    return _by_size(bears, {2: 5, 3: 8, 4: 13}, "2 to 4")


def _by_size(bears: Wildlife, points: dict[int, int], sizes: str) -> Iterator[Part]:
    for group in bears.groups():
        if len(group) in points:
            yield Part(f"group of {len(group)}", points[len(group)], group)
        else:
            yield _wrong_size(group, sizes)


def _wrong_size(group: Shape, sizes: str) -> Part:
    bears = "a lone bear" if len(group) == 1 else f"{len(group)} bears touching"
    return Part(f"{bears}, where a group needs {sizes}", 0, group)


CARDS = {
    "A": Card("Mating Pairs", "1, 2, 3 or 4+ groups of exactly two: 4, 11, 19, 27.", mating_pairs),
    "B": Card("Mother and Cubs", "10 for each group of exactly three.", mother_and_cubs),
    "C": Card("Families", "Groups of 1, 2, 3 earn 2, 5, 8; all three sizes add 3.", families),
    "D": Card("Big Groups", "Groups of 2, 3, 4 earn 5, 8, 13.", big_groups),
}
