"""One regular's record. Solo games stand apart from games with others in every figure of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from cascadia_scorer.play.summaries import (
    Figure,
    Outcome,
    Summary,
    average_of,
    meetings,
    summarise,
)
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import records, regulars
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.breakdowns import parse_breakdown
from cascadia_scorer.storage.records import CountedGame, Placing
from models.game import Variant
from models.landscape import Landscape
from models.table import Regular, folded
from models.tiles import Animal, Habitat

LATEST_GAMES = 100
"""The most that a chart shows."""
_TREND_GAMES = 5
_FEWEST_TREND_GAMES = 3
_BEST_LANDSCAPES = 3

CardChoice = tuple[Animal, str | Variant]
"""A species with its card's letter, or with the variant that replaced the cards."""
Subject = Animal | Habitat | CardChoice
"""What points are averaged for."""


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
    """In how many shared games a player was surely ahead of a rival, level, and behind."""

    rival: Regular
    ahead: int
    level: int
    behind: int
    margin: Figure
    """The player's average total in those games, less the rival's."""

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True, slots=True)
class Record:
    """A regular's figures over their games with others, or their solo games: at least one."""

    is_solo: bool
    summary: Summary
    latest: Sequence[Placing]
    """Oldest first."""
    averages: Mapping[Subject, Average]
    """Only for what this player has scored."""
    group_average: Figure | None
    """Of everybody's totals. None while nobody else has one, as there is nothing to compare."""
    rivalries: Sequence[Rivalry]
    """The most games first."""
    best_landscapes: Sequence[tuple[Placing, Landscape]]

    @property
    def totals(self) -> list[int]:
        return [placing.total for placing in self.latest]

    @property
    def is_exact(self) -> bool:
        """Whether none of the player's totals is in doubt."""
        return all(it.is_exact for it in self.summary.placings)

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
        """The species that does best against the group, then the one worth most."""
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
    """A regular's page, with the record that `solo` asks for or else the only one."""
    db, group = visit.db, visit.group
    with db.reading():
        regular = regulars.load_regular(db, group, regular_id)
        others = [it for it in regulars.list_regulars(db, group) if it != regular]
        others.sort(key=lambda it: folded(it.name))
        games = records.counted_games(db, group)
        own = [(game, it) for game in games for it in game if it.regular_id == regular.id]
        kinds = [it for it in (solo, not solo) if any((len(game) == 1) == it for game, _ in own)]
        met = {it.regular_id for game, _ in own for it in game}
        return Profile(
            regular,
            _record(visit, regular, others, games, solo=kinds[0]) if kinds else None,
            len(kinds) == 2,
            {it.achievement: it for _, it in reversed(own) if it.achievement},
            [it for it in others if not (it.id in met or regulars.have_met(db, it.id, regular.id))],
            regulars.is_seated(db, regular.id),
        )


def _record(
    visit: Visit,
    regular: Regular,
    others: Sequence[Regular],
    games: Sequence[CountedGame],
    *,
    solo: bool,
) -> Record:
    games = [game for game in games if (len(game) == 1) == solo]
    own_games = [game for game in games if any(it.regular_id == regular.id for it in game)]
    summary = summarise(own_games, solo=solo)[regular.id]
    own, everybody = summary.placings, [it for game in games for it in game]
    by_total = sorted(own, key=lambda it: -it.total)
    landscapes = ((it, found) for it in by_total if (found := records.landscape_of(visit.db, it)))
    return Record(
        solo,
        summary,
        own[-LATEST_GAMES:],
        _averages(own, everybody),
        average_of(everybody) if len(everybody) > len(own) else None,
        _rivalries(regular, others, own_games),
        list(islice(landscapes, _BEST_LANDSCAPES)),
    )


def _averages(own: Iterable[Placing], everybody: Iterable[Placing]) -> dict[Subject, Average]:
    group = _points_by_subject(everybody)
    return {
        subject: Average(fmean(points), fmean(group[subject]), len(points))
        for subject, points in _points_by_subject(own).items()
    }


def _points_by_subject(placings: Iterable[Placing]) -> dict[Subject, list[int]]:
    found: dict[Subject, list[int]] = defaultdict(list)
    for placing in placings:
        with suppress(DamagedGame):  # Or not worked out yet, just after an upgrade.
            for subject, points in _subjects(placing):
                found[subject].append(points)
    return found


def _subjects(placing: Placing) -> Iterator[tuple[Subject, int]]:
    breakdown = parse_breakdown(placing.breakdown)
    cards = breakdown.cards
    for animal, points in breakdown.wildlife.items():
        yield animal, points
        yield (animal, cards if isinstance(cards, Variant) else cards.letter(animal)), points
    yield from breakdown.habitats.items()


def _rivalries(
    regular: Regular, others: Iterable[Regular], games: Iterable[CountedGame]
) -> list[Rivalry]:
    met: dict[str | None, list[tuple[Outcome, Placing, Placing]]] = defaultdict(list)
    for game in games:
        own = next(it for it in game if it.regular_id == regular.id)
        for rival, outcome in meetings(game, own):
            met[rival.regular_id].append((outcome, own, rival))
    found = []
    for other in (it for it in others if it.id in met):
        outcomes, *sides = zip(*met[other.id], strict=True)
        mine, theirs = map(average_of, sides)
        margin = Figure(mine.points - theirs.points, mine.is_exact and theirs.is_exact)
        ahead, level, behind = map(outcomes.count, Outcome)
        found.append(Rivalry(other, ahead, level, behind, margin))
    return sorted(found, key=lambda rivalry: -rivalry.games)
