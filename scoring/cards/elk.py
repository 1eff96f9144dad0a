"""Elk are divided into the card's shapes in whichever way earns most."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from models.hexes import Hex, border
from models.messages import Message, say, say_count
from models.tiles import Habitat
from scoring.cards.card import Card, Wildlife, by_size, each, once
from scoring.herds import best_cut
from scoring.packing import Shape, best_packing
from scoring.points import Part, from_table

_LINES = _FORMATIONS = (2, 5, 9, 13)
_HERDS = (2, 4, 7, 10, 14, 18, 23, 28)
_RINGS = (2, 5, 8, 12, 16, 21)
_ARCS = (10, 21, 33)
_UNDISTURBED = 13
_ON_PRAIRIE = (3, 6, 10, 14)

# Each shape's name, by size.
_SINGLE = say("elk.shape", "single elk")
_LINE_NAMES = (_SINGLE, *(say("elk.line", "line of {size}", size=size) for size in range(2, 5)))
_RING_NAMES = (_SINGLE, *(say("elk.ring", "ring of {size}", size=size) for size in range(2, 7)))
_FORMATION_NAMES = (
    _SINGLE,
    say("elk.shape", "pair"),
    say("elk.shape", "triangle"),
    say("elk.shape", "diamond"),
)


def lines(elk: Wildlife) -> Iterator[Part]:
    own = elk.own
    paths = (_line(start, edge) for start in own for edge in range(3))
    return _divided(own, _beginnings(paths, own), _LINES, _LINE_NAMES)


def formations(elk: Wildlife) -> Iterator[Part]:
    return _divided(elk.own, _formations(elk.own), _FORMATIONS, _FORMATION_NAMES)


def herds(elk: Wildlife) -> Iterator[Part]:
    for group in elk.groups():
        for herd in best_cut(group, _HERDS) if elk.rulings.split_herds else [group]:
            reason = say("elk.herd", "herd of {size}", size=len(herd))
            yield Part(reason, from_table(_HERDS, len(herd)), herd)


def rings(elk: Wildlife) -> Iterator[Part]:
    own = elk.own
    if elk.rulings.ring_gaps:
        shapes = {shape for circle in _circles(own) for shape in _subsets(own.intersection(circle))}
    else:
        shapes = _arcs(own)
    return _divided(own, shapes, _RINGS, _RING_NAMES)


def arcs_of_three(elk: Wildlife) -> Iterator[Part]:
    arcs = best_packing({arc: 1 for arc in _arcs(elk.own) if len(arc) == 3})
    if arcs:
        reason = say_count(
            "elk.arcs", "{count} arc of three", "{count} arcs of three", count=len(arcs)
        )
        yield Part(reason, from_table(_ARCS, len(arcs)), frozenset().union(*arcs))
    yield from _left_over(elk.own.difference(*arcs))


def undisturbed(elk: Wildlife) -> Iterator[Part]:
    size = 4 if elk.rulings.elk_rhombus else 3
    beside = {
        shape: frozenset(elk.around(shape)) for shape in _formations(elk.own) if len(shape) == size
    }
    points = {shape: _UNDISTURBED - len(tokens) for shape, tokens in beside.items()}
    chosen = best_packing(points)
    for shape in chosen:
        reason = say_count(
            "elk.undisturbed",
            "{shape} with {count} animal beside it",
            "{shape} with {count} animals beside it",
            count=len(beside[shape]),
            shape=_FORMATION_NAMES[size - 1],
        )
        yield Part(reason, points[shape], shape, beside[shape])
    yield from _left_over(elk.own.difference(*chosen))


def prairie_formations(elk: Wildlife) -> Iterator[Part]:
    own = elk.own
    on_prairie = elk.on(Habitat.PRAIRIE, own)
    shapes = _formations(own) | {frozenset([place]) for place in on_prairie}
    points = {shape: _ON_PRAIRIE[len(shape) - 1] for shape in shapes if shape & on_prairie}
    chosen = best_packing(points)
    yield from (Part(_FORMATION_NAMES[len(shape) - 1], points[shape], shape) for shape in chosen)
    if rest := own.difference(*chosen):
        reason = say_count(
            "elk.off_prairie",
            "{count} elk in no shape that reaches prairie",
            "{count} elk in no shape that reaches prairie",
            count=len(rest),
        )
        yield Part(reason, 0, rest)


def _line(start: Hex, edge: int) -> Iterator[Hex]:
    for _ in range(4):
        yield start
        start = start.neighbour(edge)


def _formations(elk: Shape) -> set[Shape]:
    """A pair, a triangle and a rhombus are the first 2, 3 and 4 places of one zigzag."""
    paths = (
        (
            start,
            start.neighbour(edge),
            start.neighbour(edge + 1),
            start.neighbour(edge).neighbour(edge + 1),
        )
        for start in elk
        for edge in range(6)
    )
    return _beginnings(paths, elk)


def _circles(elk: Shape) -> list[list[Hex]]:
    """The six places round each centre that has two or more elk round it."""
    circles = (center.neighbours() for center in elk | border(elk))
    return [circle for circle in circles if len(elk.intersection(circle)) > 1]


def _arcs(elk: Shape) -> set[Shape]:
    paths = (circle[start:] + circle[:start] for circle in _circles(elk) for start in range(6))
    return _beginnings(paths, elk)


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
    elk: Shape, shapes: set[Shape], table: Sequence[int], names: Sequence[Message]
) -> Iterator[Part]:
    # Every elk earns a single's points anyway, so shapes compete on what they add to that.
    chosen = best_packing(
        {shape: table[len(shape) - 1] - table[0] * len(shape) for shape in shapes}
    )
    singles = [frozenset([place]) for place in sorted(elk.difference(*chosen))]
    for shape in chosen + singles:
        yield Part(names[len(shape) - 1], table[len(shape) - 1], shape)


def _left_over(elk: Shape) -> list[Part]:
    reason = say_count(
        "elk.left_over", "{count} elk in no shape", "{count} elk in no shape", count=len(elk)
    )
    return [Part(reason, 0, elk)] if elk else []


CARDS = {
    "A": Card(
        say("card.name", "Lines"),
        say("card.rule", "Straight lines of 1, 2, 3 or 4 elk score 2, 5, 9 or 13."),
        lines,
        awards=by_size(_LINES),
    ),
    "B": Card(
        say("card.name", "Formations"),
        say("card.rule", "A single elk scores 2, a pair 5, a triangle 9 and a diamond of four 13."),
        formations,
        awards=by_size(_FORMATIONS),
    ),
    "C": Card(
        say("card.name", "Herds"),
        say(
            "card.rule",
            "Each group scores by its size, in any shape: from 2 for one elk to 28 for eight.",
        ),
        herds,
        disputed="split_herds",
        awards=by_size(_HERDS),
    ),
    "D": Card(
        say("card.name", "Rings"),
        say(
            "card.rule",
            "Elk curving round one space score from 2 for one elk to 21 for a full ring of six.",
        ),
        rings,
        disputed="ring_gaps",
        awards=by_size(_RINGS),
    ),
    "E": Card(
        say("card.name", "Arcs"),
        say(
            "card.rule", "Count the bent lines of three elk. 1, 2 or 3 of them score 10, 21 or 33."
        ),
        arcs_of_three,
        awards=once(_ARCS),
    ),
    "F": Card(
        say("card.name", "Undisturbed"),
        say("card.rule", "Each triangle of elk scores 13, minus 1 for each animal beside it."),
        undisturbed,
        disputed="elk_rhombus",
        awards=each(3, range(3, _UNDISTURBED + 1)),
    ),
    "G": Card(
        say("card.name", "Prairie Formations"),
        say(
            "card.rule",
            "With an elk on prairie, a single scores 3, a pair 6, a triangle 10 and a diamond 14.",
        ),
        prairie_formations,
        awards=by_size(_ON_PRAIRIE),
    ),
}
