"""What a player's counted games add up to. No figure is surer than the totals that it is from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from statistics import fmean

from cascadia_scorer.storage.records import CountedGame, Placing
from cascadia_scorer.storage.results import ListedPlayer

Finisher = Placing | ListedPlayer


class Outcome(Enum):
    """How a player finished against one opponent."""

    AHEAD = auto()
    LEVEL = auto()
    BEHIND = auto()


@dataclass(frozen=True, slots=True)
class Figure:
    """A number of points that comes from totals."""

    points: float
    is_exact: bool = True


@dataclass(slots=True)
class Summary:
    """One player's games of one period: either those with others, or those alone."""

    placings: list[Placing] = field(default_factory=list)
    """Oldest first."""
    outcomes: list[Outcome] = field(default_factory=list)
    """One for each opponent in each game, where it is certain."""
    opponents: int = 0

    @property
    def games(self) -> int:
        return len(self.placings)

    @property
    def wins(self) -> int:
        return sum(it.is_winner for it in self.placings)

    @property
    def beaten(self) -> float:
        """How many opponents. One who finished level counts as a half."""
        return self.outcomes.count(Outcome.AHEAD) + self.outcomes.count(Outcome.LEVEL) / 2

    @property
    def share_beaten(self) -> float:
        return self.beaten / len(self.outcomes) if self.outcomes else 0

    @property
    def is_certain(self) -> bool:
        return len(self.outcomes) == self.opponents and all(it.is_exact for it in self.placings)

    @property
    def average(self) -> Figure:
        return average_of(self.placings)

    @property
    def best(self) -> Figure:
        """The highest total. It is not exact if it is in doubt, or another's range passes it."""
        best = max(self.placings, key=lambda it: (it.total, it.is_exact))
        could_pass = (it.total_range and it.total_range[1] > best.total for it in self.placings)
        return Figure(best.total, best.is_exact and not any(could_pass))


def summarise(games: Iterable[CountedGame], *, solo: bool) -> dict[str | None, Summary]:
    """Adds up each regular's games. Players with no name are together under None."""
    summaries: dict[str | None, Summary] = defaultdict(Summary)
    for game in games:
        if (len(game) == 1) == solo:
            for player in game:
                summary = summaries[player.regular_id]
                summary.placings.append(player)
                summary.opponents += len(game) - 1
                summary.outcomes += (outcome for _, outcome in meetings(game, player))
    return dict(summaries)


def meetings(game: CountedGame, player: Placing) -> Iterator[tuple[Placing, Outcome]]:
    """Each opponent against whom the outcome is certain. Ranks decide, since they break ties."""
    for rival in game:
        if rival is not player and _is_order_certain(game, player, rival):
            if player.rank == rival.rank:
                yield rival, Outcome.LEVEL
            else:
                yield rival, Outcome.AHEAD if player.rank < rival.rank else Outcome.BEHIND


def has_certain_rank(game: Sequence[Finisher], player: Finisher) -> bool:
    return all(_is_order_certain(game, player, it) for it in game if it is not player)


def _is_order_certain(game: Sequence[Finisher], first: Finisher, second: Finisher) -> bool:
    if first.is_winner or second.is_winner:
        return True
    if first.rank == 1 or second.rank == 1:
        # The win is in doubt. If no range shows why, as with a ruling, it could go to anybody.
        leader = min(first, second, key=lambda it: it.rank)
        if not any(_could_swap(leader, it) for it in game if it is not leader):
            return False
    return not _could_swap(first, second)


def _could_swap(first: Finisher, second: Finisher) -> bool:
    if not (first.total_range and second.total_range):
        return True
    (low, high), (other_low, other_high) = first.total_range, second.total_range
    return low <= other_high and other_low <= high and (low < high or other_low < other_high)


def average_of(placings: Sequence[Placing]) -> Figure:
    return Figure(fmean([it.total for it in placings]), all(it.is_exact for it in placings))
