"""The league: the players in order, by the share of their opponents that they have beaten."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from cascadia_scorer.play.days import now
from cascadia_scorer.play.summaries import Summary, summarise
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import records, regulars, results
from models.period import Period, Span
from models.table import Regular, folded

_ALWAYS_ENOUGH_GAMES = {Span.NIGHT: 2, Span.MONTH: 3, Span.YEAR: 10, Span.ALL: 10}


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int | None
    """Players who are level share one. None for a player with too few games."""
    regular: Regular
    summary: Summary


@dataclass(frozen=True, slots=True)
class Ranking:
    ranked: Sequence[Standing]
    unranked: Sequence[Standing]
    """Those with too few games, the nearest to a rank first."""
    games_needed: int

    def __bool__(self) -> bool:
        return bool(self.ranked)


@dataclass(frozen=True, slots=True)
class League:
    together: Ranking
    """From the games of two or more."""
    solo: Ranking
    """By average."""
    idle: Sequence[Regular]
    """Those with no counted game in the period."""


def league(visit: Visit, period: Period) -> League:
    db, group = visit.db, visit.group
    with db.reading():
        everybody = sorted(regulars.list_regulars(db, group), key=lambda it: folded(it.name))
        games = records.counted_games(db, group, period.key)
    together, alone = summarise(games, solo=False), summarise(games, solo=True)
    return League(
        _ranking(everybody, together, period.span, lambda it: it.share_beaten),
        _ranking(everybody, alone, period.span, lambda it: it.average.points),
        [it for it in everybody if it.id not in together and it.id not in alone],
    )


def periods_around(visit: Visit, period: Period) -> tuple[Period | None, Period | None]:
    """The nearest earlier and later ones that have a game. The present one always counts."""
    keys = {period.span.at(now(visit)).key}
    keys.update(results.periods_played(visit.db, visit.group, period.span))
    earlier = max((it for it in keys if it < period.key), default=None)
    later = min((it for it in keys if it > period.key), default=None)
    return (
        Period(period.span, earlier) if earlier else None,
        Period(period.span, later) if later else None,
    )


def look_alikes(visit: Visit) -> tuple[Regular, Regular] | None:
    """Two who are probably one person, such as D'Arcy and D’Arcy. The first played last."""
    by_name: dict[str, list[Regular]] = {}
    for regular in regulars.list_regulars(visit.db, visit.group):
        by_name.setdefault(folded(regular.name), []).append(regular)
    pairs = (pair for alike in by_name.values() for pair in combinations(alike, 2))
    return next((it for it in pairs if not regulars.have_met(visit.db, it[0].id, it[1].id)), None)


def _ranking(
    everybody: Sequence[Regular],
    summaries: Mapping[str | None, Summary],
    span: Span,
    merit: Callable[[Summary], float],
) -> Ranking:
    """Ranks those with over half as many games as the keenest player, or with plenty anyway."""
    played = [(it, summaries[it.id]) for it in everybody if it.id in summaries]
    most = max((summary.games for _, summary in played), default=0)
    needed = min(most // 2 + 1, _ALWAYS_ENOUGH_GAMES[span])
    played.sort(key=lambda pair: (-merit(pair[1]), -pair[1].games, -pair[1].average.points))
    enough = [(it, summary) for it, summary in played if summary.games >= needed]
    merits = [merit(summary) for _, summary in enough]
    short = [Standing(None, it, summary) for it, summary in played if summary.games < needed]
    return Ranking(
        [Standing(merits.index(own) + 1, *pair) for own, pair in zip(merits, enough, strict=True)],
        sorted(short, key=lambda it: -it.summary.games),
        needed,
    )
