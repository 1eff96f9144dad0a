"""Hawks score for being alone and for seeing each other."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from models.hexes import Hex
from scoring.cards.card import Card, Wildlife
from scoring.packing import Shape, best_packing
from scoring.points import Part, counted, from_table


def solitary(hawks: Wildlife) -> Iterator[Part]:
    if alone := _alone(hawks):
        points = from_table((2, 5, 8, 11, 14, 18, 22, 26), len(alone))
        yield Part(counted(len(alone), "lone hawk"), points, alone)
    yield from _touching(hawks)


def connected(hawks: Wildlife) -> Iterator[Part]:
    alone = _alone(hawks)
    seeing = alone & frozenset().union(*_sight_lines(hawks))
    if points := from_table((0, 5, 9, 12, 16, 20, 24, 28), len(seeing)):
        yield Part(f"{len(seeing)} lone hawks with a sight line", points, seeing)
    elif seeing:
        yield Part("one lone hawk with a sight line, where 2 are needed", 0, seeing)
    yield from _left_over(alone - seeing, "with no sight line")
    yield from _touching(hawks)


def network(hawks: Wildlife) -> Iterator[Part]:
    lines = _sight_lines(hawks)
    yield from (Part("sight line", 3, pair, between) for pair, between in lines.items())
    yield from _left_over(hawks.own.difference(*lines), "with no sight line")


def territorial(hawks: Wildlife) -> Iterator[Part]:
    parts = {}
    for pair, between in _sight_lines(hawks).items():
        if species := len({hawks.animals[place] for place in between}):
            reason = f"pair with {species} species between"
            parts[pair] = Part(reason, from_table((4, 7, 9), species), pair, between)
    pairs = best_packing({pair: part.points for pair, part in parts.items()})
    yield from (parts[pair] for pair in pairs)
    yield from _left_over(hawks.own.difference(*pairs), "with no free partner beyond other animals")


def _alone(hawks: Wildlife) -> Shape:
    return frozenset().union(*(group for group in hawks.groups() if len(group) == 1))


def _touching(hawks: Wildlife) -> list[Part]:
    crowds = [group for group in hawks.groups() if len(group) > 1]
    return [Part(f"{len(group)} hawks touching", 0, group) for group in crowds]


def _left_over(hawks: Shape, why: str) -> list[Part]:
    return [Part(f"{counted(len(hawks), 'hawk')} {why}", 0, hawks)] if hawks else []


def _sight_lines(hawks: Wildlife) -> dict[Shape, Shape]:
    """Each pair of hawks that see each other, with the tokens between them."""
    lines = {}
    for axis in (_row, _column, _diagonal):
        in_order = sorted(hawks.animals, key=lambda place: (axis(place), place))
        stops = [
            index for index, place in enumerate(in_order) if hawks.animals[place] is hawks.species
        ]
        for start, end in pairwise(stops):
            first, second = in_order[start], in_order[end]
            if axis(first) == axis(second) and second not in first.neighbours():
                lines[frozenset((first, second))] = frozenset(in_order[start + 1 : end])
    return lines


def _row(place: Hex) -> int:
    return place.r


def _column(place: Hex) -> int:
    return place.q


def _diagonal(place: Hex) -> int:
    return place.q + place.r


CARDS = {
    "A": Card("Solitary", "Hawks that touch no hawk, from 2 for one to 26 for eight.", solitary),
    "B": Card(
        "Connected", "Lone hawks that see a hawk, from 5 for two to 28 for eight.", connected
    ),
    "C": Card("Network", "3 for each sight line between two hawks.", network),
    "D": Card("Territorial", "Pairs with 1, 2, 3+ species between them earn 4, 7, 9.", territorial),
}
