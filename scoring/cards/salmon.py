"""Salmon score in runs: groups in which no salmon touches more than two others."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from models.hexes import groups
from models.messages import Message, say, say_count
from models.tiles import Animal, Habitat
from scoring.cards.card import Awards, Card, Wildlife, by_size, each
from scoring.packing import Shape
from scoring.points import Part, Score, from_table

_LONG = (2, 5, 8, 12, 16, 20, 25)
_SHORT = (2, 4, 9, 11, 17)
_FAMILIES = (0, 0, 10, 12, 15)
_ZIGZAGS = (2, 5, 9, 13, 17, 21)
_PAST_BEARS = (1, 3, 7, 10, 13, 17, 22)
_IN_THE_RIVER = (2, 4, 7, 10, 14)


def by_length(table: tuple[int, ...], salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        if points := from_table(table, len(run)):
            return Part(say("salmon.run", "run of {size}", size=len(run)), points, run)
        return _too_short(run)

    return _each_run(salmon, score)


def surrounded(salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        if len(run) < 3:
            return _too_short(run)
        beside = frozenset(salmon.around(run)) - salmon.own
        reason = say_count(
            "salmon.surrounded",
            "run of {size} with {count} animal beside it",
            "run of {size} with {count} animals beside it",
            count=len(beside),
            size=len(run),
        )
        return Part(reason, len(run) + len(beside), run, beside)

    return _each_run(salmon, score)


def zigzags(salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        if _is_zigzag(run):
            reason = say("salmon.zigzag", "zigzag of {size}", size=len(run))
            return Part(reason, from_table(_ZIGZAGS, len(run)), run)
        reason = say("salmon.no_zigzag", "a run of {size} that does not zigzag", size=len(run))
        return Part(reason, 0, run)

    return _each_run(salmon, score)


def past_bears(salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        bears = frozenset(at for at, animal in salmon.around(run).items() if animal is Animal.BEAR)
        reason = say_count(
            "salmon.past_bears",
            "run of {size} with {count} bear beside it",
            "run of {size} with {count} bears beside it",
            count=len(bears),
            size=len(run),
        )
        return Part(reason, from_table(_PAST_BEARS, len(run)) + len(bears), run, bears)

    return _each_run(salmon, score)


def in_the_river(salmon: Wildlife) -> Iterator[Part]:
    def score(run: Shape) -> Part:
        wet = len(salmon.on(Habitat.RIVER, run))
        reason = say("salmon.river", "run of {size} with {wet} on river", size=len(run), wet=wet)
        return Part(reason, from_table(_IN_THE_RIVER, len(run)) + wet, run)

    return _each_run(salmon, score)


def _each_run(salmon: Wildlife, score: Callable[[Shape], Part]) -> Iterator[Part]:
    for group in salmon.groups():
        forks = frozenset(at for at in group if len(group.intersection(at.neighbours())) > 2)
        if not forks:
            yield score(group)
        elif salmon.rulings.lenient_salmon:
            reason = say_count(
                "salmon.dropped",
                "{count} salmon left out for touching three or more salmon",
                "{count} salmon left out for touching three or more salmon",
                count=len(forks),
            )
            yield Part(reason, 0, forks)
            yield from map(score, groups(group - forks))
        else:
            reason = say("salmon.branched", "a run of {size} that branches", size=len(group))
            yield Part(reason, 0, group)


def _is_zigzag(run: Shape) -> bool:
    """From one end, a zigzag steps across two neighbouring edges by turns."""
    for start in run:
        for edges in ((edge, edge + turn) for edge in range(6) for turn in (1, -1)):
            place, length = start, 1
            while (place := place.neighbour(edges[length % 2])) in run:
                length += 1
            if length == len(run):
                return True
    return False


def _doubt_about_other_runs(score: Score) -> str:
    if all(getattr(part.reason, "kind", "") != "salmon.no_zigzag" for part in score.parts):
        return ""
    return say(
        "doubt.salmon_e",
        "Uncertain rule: a run scores nothing unless all of it zigzags. "
        "Type over this score if you play otherwise.",
    )


def _too_short(run: Shape) -> Part:
    return Part(say("salmon.short", "a run of {size}, but 3 are needed", size=len(run)), 0, run)


def _card(
    name: Message,
    rule: Message,
    score: Callable[[Wildlife], Iterator[Part]],
    awards: Awards,
    doubt: Callable[[Score], str] | None = None,
) -> Card:
    return Card(name, rule, score, "lenient_salmon", doubt, awards)


CARDS = {
    "A": _card(
        say("card.name", "Long Run"),
        say("card.rule", "Each run scores by its length: from 2 for one salmon to 25 for seven."),
        partial(by_length, _LONG),
        by_size(_LONG),
    ),
    "B": _card(
        say("card.name", "Short Run"),
        say("card.rule", "Runs of 1, 2, 3, 4 or 5 salmon score 2, 4, 9, 11 or 17."),
        partial(by_length, _SHORT),
        by_size(_SHORT),
    ),
    "C": _card(
        say("card.name", "Families"),
        say("card.rule", "Runs of 3, 4 or 5 salmon score 10, 12 or 15."),
        partial(by_length, _FAMILIES),
        by_size(_FAMILIES),
    ),
    "D": _card(
        say("card.name", "Surrounded"),
        say(
            "card.rule",
            "A run of 3 or more scores 1 for each salmon in it, and 1 for each animal beside it.",
        ),
        surrounded,
        each(3, range(3, 14)),
    ),
    "E": _card(
        say("card.name", "Zigzags"),
        say(
            "card.rule",
            "Each run that zigzags scores by its length: from 2 for one salmon to 21 for six.",
        ),
        zigzags,
        by_size(_ZIGZAGS),
        _doubt_about_other_runs,
    ),
    "F": _card(
        say("card.name", "Past the Bears"),
        say(
            "card.rule",
            "A run scores from 1 for one salmon to 22 for seven, plus 1 for each bear beside it.",
        ),
        past_bears,
        each(1, range(1, 8)),
    ),
    "G": _card(
        say("card.name", "In the River"),
        say(
            "card.rule",
            "A run scores from 2 for one salmon to 14 for five, plus 1 for each salmon on river.",
        ),
        in_the_river,
        each(1, range(2, 5)),
    ),
}
