"""One regular's record. Solo games stand apart from games with others in every figure of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import records, regulars
from cascadia_scorer.storage.records import Placing, Sum, Summary
from cascadia_scorer.storage.tallies import Topic
from models.game import Variant
from models.landscape import Landscape
from models.table import Regular, folded
from models.tiles import Animal, Habitat
from scoring.cards import CARDS

LATEST_GAMES = 100
"""The most that a chart shows."""
_TREND_GAMES = 5
_FEWEST_TREND_GAMES = 3
_BEST_LANDSCAPES = 3

CardChoice = tuple[Animal, str | Variant]
"""A species with its card's letter, or with the variant that replaced the cards."""
Subject = Animal | Habitat | CardChoice
"""What points are averaged for."""

_SUBJECTS: dict[str, Subject] = {
    **{kind: kind for kind in (*Animal, *Habitat)},
    **{f"{it} {card}": (it, card) for it in Animal for card in (*CARDS[it], *Variant)},
}
"""By the detail of their tallies."""


@dataclass(frozen=True, slots=True)
class Average:
    own: float
    group: float
    """Over everybody's scores, this player's among them."""
    games: int
    """Of this player."""

    @property
    def lead(self) -> float:
        return self.own - self.group


@dataclass(frozen=True, slots=True)
class Rivalry:
    """In how many shared games a player finished ahead of a rival, level, and behind."""

    rival: Regular
    ahead: int
    level: int
    behind: int
    margin: float
    """The player's average total in those games, less the rival's."""

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True, slots=True)
class Record:
    """Either of a regular's games with others, or of their solo games. It has at least one."""

    is_solo: bool
    summary: Summary
    latest: Sequence[Placing]
    """Oldest first."""
    averages: Mapping[Subject, Average]
    """Only for what this player has scored."""
    group_average: float | None
    """Of everybody's totals. None while nobody else has one, as there is nothing to compare."""
    rivalries: Sequence[Rivalry]
    """The most games first."""
    best_landscapes: Sequence[tuple[Placing, Landscape]]

    @property
    def totals(self) -> list[int]:
        return [placing.total for placing in self.latest]

    @property
    def trend(self) -> float | None:
        """The average of the latest three to five games, less that of as many before them."""
        totals = self.totals
        span = min(_TREND_GAMES, len(totals) // 2)
        if span < _FEWEST_TREND_GAMES:
            return None
        return fmean(totals[-span:]) - fmean(totals[-2 * span : -span])

    @property
    def strongest_species(self) -> Animal | None:
        """Of those that have scored, the best against the group, then the one worth most."""
        scored = {it: found for it in Animal if (found := self.averages.get(it)) and found.own}
        return max(scored, key=lambda it: (scored[it].lead, scored[it].own), default=None)


@dataclass(frozen=True, slots=True)
class Profile:
    """All that one regular's page shows."""

    regular: Regular
    record: Record | None
    """None until a game of theirs counts."""
    has_both_records: bool
    """They have played both solo and with others."""
    ticked: Mapping[str, Placing]
    """Each achievement once, with the game that first earned it."""
    never_met: Sequence[Regular]
    """Only these can be the same person under another name."""
    is_seated: bool
    """They sit in some game, counted or not."""


def profile(visit: Visit, regular_id: str, *, solo: bool = False) -> Profile:
    """With the record that `solo` asks for, or with the only one that there is."""
    db, group = visit.db, visit.group
    with db.reading():
        regular = regulars.load_regular(db, group, regular_id)
        others = [it for it in regulars.list_regulars(db, group) if it != regular]
        others.sort(key=lambda it: folded(it.name))
        summaries = {it: records.summaries(db, group, "", solo=it) for it in (solo, not solo)}
        kinds = [is_solo for is_solo, found in summaries.items() if regular.id in found]
        rivalries = _rivalries(visit, regular, others)
        rivals = {it.rival for it in rivalries}
        return Profile(
            regular,
            _record(visit, regular, summaries[kinds[0]], rivalries, solo=kinds[0])
            if kinds
            else None,
            len(kinds) == 2,
            records.ticked(db, regular.id),
            [it for it in others if not (it in rivals or regulars.have_met(db, it.id, regular.id))],
            regulars.is_seated(db, regular.id),
        )


def _record(
    visit: Visit,
    regular: Regular,
    summaries: Mapping[str, Summary],
    rivalries: Sequence[Rivalry],
    *,
    solo: bool,
) -> Record:
    db, everybody = visit.db, summaries.values()
    group_average = sum(it.points for it in everybody) / sum(it.games for it in everybody)
    return Record(
        solo,
        summaries[regular.id],
        records.latest_placings(db, regular.id, LATEST_GAMES, solo=solo),
        _averages(visit, regular, solo=solo),
        group_average if len(summaries) > 1 else None,
        [] if solo else rivalries,
        list(islice(records.landscapes_by_total(db, regular.id, solo=solo), _BEST_LANDSCAPES)),
    )


def _averages(visit: Visit, regular: Regular, *, solo: bool) -> dict[Subject, Average]:
    own, group = (
        records.sums(visit.db, visit.group, Topic.SCORE, whose, solo=solo)
        for whose in (regular.id, None)
    )
    return {
        subject: Average(it.points / it.games, group[key].points / group[key].games, it.games)
        for key, subject in _SUBJECTS.items()
        if (it := own.get(key))
    }


def _rivalries(visit: Visit, regular: Regular, others: Iterable[Regular]) -> list[Rivalry]:
    outcomes = [
        records.sums(visit.db, visit.group, topic, regular.id, solo=False)
        for topic in (Topic.AHEAD, Topic.LEVEL, Topic.BEHIND)
    ]
    found = []
    for rival in others:
        ahead, level, behind = met = [it.get(rival.id, Sum(0, 0)) for it in outcomes]
        if games := sum(it.games for it in met):
            margin = sum(it.points for it in met) / games
            found.append(Rivalry(rival, ahead.games, level.games, behind.games, margin))
    return sorted(found, key=lambda rivalry: -rivalry.games)
