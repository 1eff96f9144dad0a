"""Each regular's record. It is worked out from the results, so it follows every correction."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from models.game import Variant
from models.landscape import Landscape
from models.table import Regular, folded
from models.tiles import Animal, Habitat
from play.visit import Visit
from storage import records, regulars
from storage.records import Placing

_TREND_GAMES = 5
_BEST_LANDSCAPES = 3

CardChoice = tuple[Animal, str | Variant]
"""A species with its card's letter, or with the variant that replaced the cards."""
Topic = Animal | Habitat | CardChoice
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
class Record:
    """`best` and `average` need at least one finish."""

    regular: Regular
    finishes: Sequence[Placing]
    """Oldest first."""
    averages: Mapping[Topic, Average]
    """Only for what this player has scored."""

    @property
    def totals(self) -> list[int]:
        return [finish.total for finish in self.finishes]

    @property
    def wins(self) -> int:
        return sum(finish.is_winner for finish in self.finishes)

    @property
    def best(self) -> int:
        return max(self.totals)

    @property
    def average(self) -> float:
        return fmean(self.totals)

    @property
    def trend(self) -> float | None:
        """The average of the latest games, at most five, less that of as many before them."""
        totals = self.totals
        span = min(_TREND_GAMES, len(totals) // 2)
        return fmean(totals[-span:]) - fmean(totals[-2 * span : -span]) if span else None

    @property
    def strongest_species(self) -> Animal | None:
        """Of those that have scored, the best against the group, then the one worth most."""
        scored = {it: found for it in Animal if (found := self.averages.get(it)) and found.own}
        return max(scored, key=lambda it: (scored[it].lead, scored[it].own), default=None)

    @property
    def ticked(self) -> dict[str, Placing]:
        """Each achievement once, with the game that first earned it."""
        return {it.achievement: it for it in reversed(self.finishes) if it.achievement}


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
class Profile:
    """All that one regular's page shows."""

    record: Record
    group_average: float | None
    """Of everybody's totals. None while nobody else has one, as there is nothing to compare."""
    rivalries: Sequence[Rivalry]
    """The most games first."""
    best_landscapes: Sequence[tuple[Placing, Landscape]]
    never_met: Sequence[Regular]
    """Only these can be the same person under another name."""


def group_records(visit: Visit) -> list[Record]:
    """The most games first."""
    with visit.db.reading():
        everybody = regulars.list_regulars(visit.db, visit.group)
        finishes = records.counted_finishes(visit.db, visit.group)
    found = _records(everybody, finishes)
    return sorted(found, key=lambda it: (-len(it.finishes), folded(it.regular.name)))


def profile(visit: Visit, regular_id: str) -> Profile:
    db, group = visit.db, visit.group
    with db.reading():
        regular = regulars.load_regular(db, group, regular_id)
        others = [it for it in regulars.list_regulars(db, group) if it != regular]
        finishes = records.counted_finishes(db, group)
        best = list(islice(records.landscapes_by_total(db, regular.id), _BEST_LANDSCAPES))
        mates = records.table_mates(db, regular.id)
    [record] = _records([regular], finishes)
    by_game = {finish.game_id: finish for finish in record.finishes}
    others.sort(key=lambda it: folded(it.name))
    return Profile(
        record,
        fmean(it.total for it in finishes) if len(finishes) > len(record.finishes) else None,
        _rivalries(by_game, others, finishes),
        [(by_game[game_id], landscape) for game_id, landscape in best],
        [it for it in others if it.id not in mates],
    )


def _records(wanted: Iterable[Regular], finishes: Sequence[Placing]) -> list[Record]:
    in_group = {topic: fmean(points) for topic, points in _points(finishes).items()}
    by_regular = _by_regular(finishes)

    def record(regular: Regular) -> Record:
        own = by_regular[regular.id]
        averages = {
            topic: Average(fmean(points), in_group[topic], len(points))
            for topic, points in _points(own).items()
        }
        return Record(regular, own, averages)

    return [record(regular) for regular in wanted]


def _points(finishes: Iterable[Placing]) -> dict[Topic, list[int]]:
    found: dict[Topic, list[int]] = defaultdict(list)
    for breakdown in (finish.breakdown for finish in finishes if finish.breakdown):
        cards = breakdown.cards
        for animal, points in breakdown.wildlife.items():
            card = cards if isinstance(cards, Variant) else cards.letter(animal)
            found[animal].append(points)
            found[animal, card].append(points)
        for habitat, points in breakdown.habitats.items():
            found[habitat].append(points)
    return found


def _by_regular(finishes: Iterable[Placing]) -> dict[str | None, list[Placing]]:
    found = defaultdict(list)
    for finish in finishes:
        found[finish.regular_id].append(finish)
    return found


def _rivalries(
    own: Mapping[str, Placing], others: Iterable[Regular], finishes: Iterable[Placing]
) -> list[Rivalry]:
    """`own` is by game. Ranks decide, since Nature tokens break a tie in points."""
    shared = _by_regular(finish for finish in finishes if finish.game_id in own)
    found = []
    for rival in others:
        if pairs := [(own[theirs.game_id], theirs) for theirs in shared[rival.id]]:
            ahead = sum(mine.rank < theirs.rank for mine, theirs in pairs)
            behind = sum(mine.rank > theirs.rank for mine, theirs in pairs)
            margin = fmean(mine.total - theirs.total for mine, theirs in pairs)
            found.append(Rivalry(rival, ahead, len(pairs) - ahead - behind, behind, margin))
    return sorted(found, key=lambda rivalry: -rivalry.games)
