"""Salmon score in runs: groups in which no salmon touches more than two others."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from models.hexes import groups
from scoring.cards.card import Card, Wildlife
from scoring.packing import Shape
from scoring.points import Part, counted, from_table


def by_length(table: tuple[int, ...], salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        points = from_table(table, len(run))
        return Part(f"run of {len(run)}", points, run) if points else _too_short(run)

    return _each_run(salmon, score)


def surrounded(salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        if len(run) < 3:
            return _too_short(run)
        beside = frozenset(salmon.around(run)) - salmon.own
        reason = f"run of {len(run)} with {counted(len(beside), 'animal')} beside it"
        return Part(reason, len(run) + len(beside), run, beside)

    return _each_run(salmon, score)


def _each_run(salmon: Wildlife, score: Callable[[Shape], Part]) -> Iterator[Part]:
    for group in salmon.groups():
        forks = frozenset(at for at in group if len(group.intersection(at.neighbours())) > 2)
        if not forks:
            yield score(group)
        elif salmon.rulings.lenient_salmon:
            yield Part(f"{len(forks)} salmon dropped for touching three or more", 0, forks)
            yield from map(score, groups(group - forks))
        else:
            yield Part(f"a branched run of {len(group)}", 0, group)


def _too_short(run: Shape) -> Part:
    return Part(f"a run of {len(run)}, where 3 are needed", 0, run)


def _card(name: str, rule: str, score: Callable[[Wildlife], Iterator[Part]]) -> Card:
    return Card(name, rule, score, disputed="lenient_salmon")


CARDS = {
    "A": _card(
        "Long Run",
        "Runs earn from 2 for one salmon to 25 for seven.",
        partial(by_length, (2, 5, 8, 12, 16, 20, 25)),
    ),
    "B": _card(
        "Short Run", "Runs of 1 to 5+ earn 2, 4, 9, 11, 17.", partial(by_length, (2, 4, 9, 11, 17))
    ),
    "C": _card(
        "Families", "Runs of 3, 4, 5+ earn 10, 12, 15.", partial(by_length, (0, 0, 10, 12, 15))
    ),
    "D": _card(
        "Surrounded", "Runs of 3+ earn 1 a salmon and 1 for each animal beside them.", surrounded
    ),
}
