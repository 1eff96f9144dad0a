"""Which goals would be judged otherwise if an open point turned out differently."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from models.game import Game
from scoring.achievements.judging import goals_met
from scoring.packing import SearchTooLarge
from scoring.scored_game import ScoredGame, score_table

SeatGoal = tuple[int, str]
"""A seat, and the id of one of its goals. Goals for the total are left to its range."""


@dataclass(frozen=True)
class Goals:
    """Those that are open to these seats, in a game that is taken as finished."""

    scored: ScoredGame
    seats: Sequence[int]

    def of(self, seat: int) -> set[SeatGoal]:
        return {goal for goal in self._as_read if goal[0] == seat}

    def turned_by(self, games: Iterable[Game]) -> set[SeatGoal]:
        """Those that any of these other games would judge otherwise."""
        turned: set[SeatGoal] = set()
        for game in games if self._as_read else ():
            with suppress(SearchTooLarge):
                other = self._met(score_table(game, finished=True))
                turned |= {it for it, met in self._as_read.items() if other.get(it) != met}
        return turned

    @cached_property
    def _as_read(self) -> dict[SeatGoal, bool | None]:
        return self._met(self.scored)

    def _met(self, scored: ScoredGame) -> dict[SeatGoal, bool | None]:
        return {
            (seat, goal): met
            for seat in self.seats
            for goal, met in goals_met(scored, seat).items()
        }
