"""The league: the regulars in order, by the share of their opponents that they have beaten."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from cascadia_scorer.play.days import now
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import records, regulars
from cascadia_scorer.storage.records import Summary
from models.period import Period
from models.table import Regular, folded


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    """Players who are level share one."""
    regular: Regular
    summary: Summary


@dataclass(frozen=True, slots=True)
class League:
    table: Sequence[Standing]
    """From the games of two or more."""
    solo: Sequence[Standing]
    """By average."""
    idle: Sequence[Regular]
    """Those with no counted game in the period."""


def league(visit: Visit, period: Period = Period.ALL) -> League:
    db, group, key = visit.db, visit.group, period.current(now(visit))
    with db.reading():
        everybody = sorted(regulars.list_regulars(db, group), key=lambda it: folded(it.name))
        together = records.summaries(db, group, key, solo=False)
        alone = records.summaries(db, group, key, solo=True)
    return League(
        _ranked(everybody, together, lambda it: it.share_beaten),
        _ranked(everybody, alone, lambda it: it.average),
        [it for it in everybody if it.id not in together and it.id not in alone],
    )


def look_alikes(visit: Visit) -> tuple[Regular, Regular] | None:
    """Two who are probably one person, such as D'Arcy and D’Arcy. The first played last."""
    by_name: dict[str, list[Regular]] = {}
    for regular in regulars.list_regulars(visit.db, visit.group):
        by_name.setdefault(folded(regular.name), []).append(regular)
    pairs = (pair for alike in by_name.values() for pair in combinations(alike, 2))
    return next((it for it in pairs if not regulars.have_met(visit.db, it[0].id, it[1].id)), None)


def _ranked(
    everybody: Sequence[Regular],
    summaries: Mapping[str, Summary],
    merit: Callable[[Summary], float],
) -> list[Standing]:
    """Of players who are level, the one with more games stands first."""
    played = [(it, summaries[it.id]) for it in everybody if it.id in summaries]
    played.sort(key=lambda pair: (-merit(pair[1]), -pair[1].games, -pair[1].average))
    merits = [merit(summary) for _, summary in played]
    return [Standing(merits.index(merit(summary)) + 1, it, summary) for it, summary in played]
