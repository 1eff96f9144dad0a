"""Elk are divided into the card's shapes in whichever way earns most."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from models.hexes import Hex, border
from scoring.cards.card import Card, Wildlife
from scoring.herds import best_cut
from scoring.packing import Shape, best_packing
from scoring.points import Part, from_table

_SINGLE = "single elk"
_HERDS = (2, 4, 7, 10, 14, 18, 23, 28)


def lines(elk: Wildlife) -> Iterator[Part]:
    paths = (_line(start, edge) for start in elk.own for edge in range(3))
    names = (_SINGLE, "line of 2", "line of 3", "line of 4")
    return _divided(elk.own, _beginnings(paths, elk.own), (2, 5, 9, 13), names)


def formations(elk: Wildlife) -> Iterator[Part]:
    # A pair, a triangle and a rhombus are the first 2, 3 and 4 places of one zigzag.
    paths = (
        (
            start,
            start.neighbour(edge),
            start.neighbour(edge + 1),
            start.neighbour(edge).neighbour(edge + 1),
        )
        for start in elk.own
        for edge in range(6)
    )
    names = (_SINGLE, "pair", "triangle", "rhombus")
    return _divided(elk.own, _beginnings(paths, elk.own), (2, 5, 9, 13), names)


def herds(elk: Wildlife) -> Iterator[Part]:
    for group in elk.groups():
        for herd in best_cut(group, _HERDS) if elk.rulings.split_herds else [group]:
            yield Part(f"herd of {len(herd)}", from_table(_HERDS, len(herd)), herd)


def rings(elk: Wildlife) -> Iterator[Part]:
    own = elk.own
    circles = [center.neighbours() for center in own | border(own)]
    circles = [circle for circle in circles if len(own.intersection(circle)) > 1]
    if elk.rulings.ring_gaps:
        shapes = {shape for circle in circles for shape in _subsets(own.intersection(circle))}
    else:
        arcs = (circle[start:] + circle[:start] for circle in circles for start in range(6))
        shapes = _beginnings(arcs, own)
    names = (_SINGLE, *(f"ring of {size}" for size in range(2, 7)))
    return _divided(own, shapes, (2, 5, 8, 12, 16, 21), names)


def _line(start: Hex, edge: int) -> Iterator[Hex]:
    for _ in range(4):
        yield start
        start = start.neighbour(edge)


def _beginnings(paths: Iterable[Iterable[Hex]], elk: Shape) -> set[Shape]:
    """The first two, three… places of each path, for as long as they all hold elk."""
    shapes = set()
    for path in paths:
        walked: list[Hex] = []
        for place in path:
            if place not in elk:
                break
            walked.append(place)
            if len(walked) > 1:
                shapes.add(frozenset(walked))
    return shapes


def _subsets(elk: Shape) -> Iterator[Shape]:
    for size in range(2, len(elk) + 1):
        yield from map(frozenset, combinations(elk, size))


def _divided(
    elk: Shape, shapes: set[Shape], table: Sequence[int], names: Sequence[str]
) -> Iterator[Part]:
    # Every elk earns a single's points anyway, so shapes compete on what they add to that.
    chosen = best_packing(
        {shape: table[len(shape) - 1] - table[0] * len(shape) for shape in shapes}
    )
    singles = [frozenset([place]) for place in sorted(elk.difference(*chosen))]
    for shape in chosen + singles:
        yield Part(names[len(shape) - 1], table[len(shape) - 1], shape)


CARDS = {
    "A": Card("Lines", "Straight lines of 1 to 4 earn 2, 5, 9, 13.", lines),
    "B": Card("Formations", "A single, pair, triangle or rhombus earns 2, 5, 9, 13.", formations),
    "C": Card(
        "Herds", "Groups of any shape, from 2 for one elk to 28 for eight.", herds, "split_herds"
    ),
    "D": Card(
        "Rings", "Arcs of 1 to 6 round one hex earn 2, 5, 8, 12, 16, 21.", rings, "ring_gaps"
    ),
}
