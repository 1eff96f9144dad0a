"""Hawks score for being alone and for what they see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from models.hexes import Hex
from models.messages import say, say_count
from models.tiles import Animal
from scoring.cards.card import Card, Wildlife, each, once
from scoring.packing import Shape, best_packing
from scoring.points import Part, Score, from_table

_SOLITARY = (2, 5, 8, 11, 14, 18, 22, 26)
_CONNECTED = (0, 5, 9, 12, 16, 20, 24, 28)
_SIGHT_LINE = 3
_TERRITORIAL = (4, 7, 9)
_COUPLE = 7
_HUNTERS = (2, 5, 8, 10, 16, 18, 25)
_WIDE_VIEWS = (7, 14, 22, 30)


def solitary(hawks: Wildlife) -> Iterator[Part]:
    if alone := _alone(hawks):
        reason = say_count("hawk.lone", "{count} lone hawk", "{count} lone hawks", count=len(alone))
        yield Part(reason, from_table(_SOLITARY, len(alone)), alone)
    yield from _touching(hawks)


def connected(hawks: Wildlife) -> Iterator[Part]:
    alone = _alone(hawks)
    seeing = alone & frozenset().union(*_sight_lines(hawks.own, hawks.animals))
    if points := from_table(_CONNECTED, len(seeing)):
        reason = say_count(
            "hawk.connected",
            "{count} lone hawk with a line of sight",
            "{count} lone hawks with a line of sight",
            count=len(seeing),
        )
        yield Part(reason, points, seeing)
    elif seeing:
        reason = say("hawk.only_one", "only one lone hawk with a line of sight, but 2 are needed")
        yield Part(reason, 0, seeing)
    yield from _with_no_sight_line(alone - seeing)
    yield from _touching(hawks)


def network(hawks: Wildlife) -> Iterator[Part]:
    lines, reason = _sight_lines(hawks.own, hawks.animals), say("hawk.line", "line of sight")
    yield from (Part(reason, _SIGHT_LINE, pair, between) for pair, between in lines.items())
    yield from _with_no_sight_line(hawks.own.difference(*lines))


def territorial(hawks: Wildlife) -> Iterator[Part]:
    lines = _sight_lines(hawks.own, hawks.animals)
    species = {pair: len({hawks.animals[at] for at in between}) for pair, between in lines.items()}
    points = {pair: from_table(_TERRITORIAL, count) for pair, count in species.items() if count}
    pairs = best_packing(points)
    for pair in pairs:
        reason = say_count(
            "hawk.territorial",
            "pair with {count} species between them",
            "pair with {count} species between them",
            count=species[pair],
        )
        yield Part(reason, points[pair], pair, lines[pair])
    if rest := hawks.own.difference(*pairs):
        reason = say_count(
            "hawk.no_partner",
            "{count} hawk left without a partner",
            "{count} hawks left without a partner",
            count=len(rest),
        )
        yield Part(reason, 0, rest)


def couples(hawks: Wildlife) -> Iterator[Part]:
    lines = _sight_lines(hawks.own, hawks.tiles)
    seen = Counter(hawk for pair in lines for hawk in pair)
    pairs = [pair for pair in lines if all(seen[hawk] == 1 for hawk in pair)]
    reason = say("hawk.couple", "two hawks that see only each other")
    yield from (Part(reason, _COUPLE, pair, lines[pair]) for pair in pairs)
    if rest := frozenset(seen).difference(*pairs):
        reason = say_count(
            "hawk.web",
            "{count} hawk in a chain of three or more, not a pair",
            "{count} hawks in a chain of three or more, not a pair",
            count=len(rest),
        )
        yield Part(reason, 0, rest)
    yield from _with_no_sight_line(hawks.own.difference(seen))


def hunters(hawks: Wildlife) -> Iterator[Part]:
    own = hawks.own
    foxes = frozenset(place for place, animal in hawks.animals.items() if animal is Animal.FOX)
    seen = frozenset().union(
        *(pair for pair in _sight_lines(own | foxes, ()) if len(pair & foxes) == 1)
    )
    if hunting := own & seen:
        reason = say_count(
            "hawk.hunters",
            "{count} hawk that sees a fox",
            "{count} hawks that see a fox",
            count=len(hunting),
        )
        yield Part(reason, from_table(_HUNTERS, len(hunting)), hunting, foxes & seen)
    if rest := own - seen:
        reason = say_count(
            "hawk.no_fox",
            "{count} hawk that sees no fox",
            "{count} hawks that see no fox",
            count=len(rest),
        )
        yield Part(reason, 0, rest)


def wide_views(hawks: Wildlife) -> Iterator[Part]:
    able = _alone(hawks) if hawks.rulings.lone_hawks else hawks.own
    views = {
        pair: between
        for pair, between in _sight_lines(hawks.own, hawks.tiles).items()
        if pair <= able and len({edge for at in between for edge in hawks.tiles[at].edges}) >= 3
    }
    if pairs := best_packing(dict.fromkeys(views, 1)):
        reason = say_count(
            "hawk.wide_views",
            "{count} pair with 3 or more habitats between",
            "{count} pairs with 3 or more habitats between",
            count=len(pairs),
        )
        between = frozenset().union(*(views[pair] for pair in pairs))
        yield Part(reason, from_table(_WIDE_VIEWS, len(pairs)), frozenset().union(*pairs), between)
    if rest := able.difference(*pairs):
        reason = say_count(
            "hawk.no_view",
            "{count} hawk without a partner across 3 habitats",
            "{count} hawks without a partner across 3 habitats",
            count=len(rest),
        )
        yield Part(reason, 0, rest)
    if hawks.rulings.lone_hawks:
        yield from _touching(hawks)


def _doubt_about_five_hunters(score: Score) -> str:
    if score.points != from_table(_HUNTERS, 5):
        return ""
    return say(
        "doubt.hawk_f",
        "Uncertain rule: five hawks may earn 15 instead of 16. "
        "Check your card, and type over this score if so.",
    )


def _alone(hawks: Wildlife) -> Shape:
    return frozenset().union(*(group for group in hawks.groups() if len(group) == 1))


def _touching(hawks: Wildlife) -> Iterator[Part]:
    for group in hawks.groups():
        if len(group) > 1:
            yield Part(say("hawk.touching", "{size} hawks touching", size=len(group)), 0, group)


def _with_no_sight_line(hawks: Shape) -> Iterator[Part]:
    if hawks:
        reason = say_count(
            "hawk.no_line",
            "{count} hawk with no line of sight",
            "{count} hawks with no line of sight",
            count=len(hawks),
        )
        yield Part(reason, 0, hawks)


def _sight_lines(ends: Shape, scenery: Iterable[Hex]) -> dict[Shape, Shape]:
    """Each two of `ends` in line that do not touch and have no third between, with the scenery."""
    lines, places = {}, ends.union(scenery)
    for axis in (_row, _column, _diagonal):
        in_order = sorted(places, key=lambda place: (axis(place), place))
        stops = [index for index, place in enumerate(in_order) if place in ends]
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
    "A": Card(
        say("card.name", "Solitary"),
        say(
            "card.rule",
            "Count the hawks that touch no other hawk: from 2 points for one to 26 for eight.",
        ),
        solitary,
        awards=once(_SOLITARY),
    ),
    "B": Card(
        say("card.name", "Connected"),
        say(
            "card.rule",
            "Count the lone hawks that see another hawk: from 5 points for two to 28 for eight.",
        ),
        connected,
        awards=once(_CONNECTED),
    ),
    "C": Card(
        say("card.name", "Network"),
        say("card.rule", "Each line of sight between two hawks that do not touch scores 3."),
        network,
        awards=each(1, (_SIGHT_LINE * axes for axes in (1, 2, 3))),
    ),
    "D": Card(
        say("card.name", "Territorial"),
        say(
            "card.rule",
            "Two hawks in line score 4, 7 or 9 for having 1, 2 or 3 species between them.",
        ),
        territorial,
        awards=each(2, _TERRITORIAL),
    ),
    "E": Card(
        say("card.name", "Couples"),
        say("card.rule", "Two hawks that see each other, and no other hawk, score 7."),
        couples,
        awards=each(2, [_COUPLE]),
    ),
    "F": Card(
        say("card.name", "Hunters"),
        say(
            "card.rule",
            "Count the hawks in line of sight of a fox: from 2 points for one to 25 for seven.",
        ),
        hunters,
        doubt=_doubt_about_five_hunters,
        awards=once(_HUNTERS),
    ),
    "G": Card(
        say("card.name", "Wide Views"),
        say(
            "card.rule",
            "Count the pairs of lone hawks with 3 or more habitats between them: 7 to 30 points.",
        ),
        wide_views,
        disputed="lone_hawks",
        awards=once(_WIDE_VIEWS),
    ),
}
