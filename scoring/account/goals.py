"""Which goals would be judged otherwise if an open point turned out differently."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from models.game import Scenario
from models.table import Caveat, TotalRange
from scoring.account.open_points import Alternatives
from scoring.achievements import SCENARIOS, judge
from scoring.achievements.judging import goals_met
from scoring.packing import SearchTooLarge
from scoring.scored_game import ScoredGame, score_table

SeatGoal = tuple[int, str]
"""A seat, and the id of one of its goals. Goals for the total are left to its range."""


@dataclass(frozen=True)
class Goals:
    """The goals of a game as read, taken as finished."""

    scored: ScoredGame
    _turned: dict[Hashable, set[SeatGoal]] = field(default_factory=dict)

    def turned_by(self, other: Alternatives) -> set[SeatGoal]:
        """The goals that another answer to this point could turn."""
        point, as_read = other.point, self._as_read
        key = (point.kind, point.seat, point.key, point.places)
        if key not in self._turned:
            turned = {it for it in as_read if other.is_partial and it[0] == point.seat}
            for game in other.games() if as_read else ():
                with suppress(SearchTooLarge):
                    met = self._met(score_table(game, finished=True))
                    turned |= {it for it in as_read if met.get(it) != as_read[it]}
            self._turned[key] = turned
        return self._turned[key]

    def open_by_seat(self, alternatives: Iterable[Alternatives]) -> tuple[frozenset[str], ...]:
        """The value for `Caveat.open_goals`."""
        turned = {goal for other in alternatives for goal in self.turned_by(other)}
        seats = range(len(self.scored.sheet)) if turned else ()
        return tuple(frozenset(goal for at, goal in turned if at == seat) for seat in seats)

    def undecided_scenarios(
        self, ranges: tuple[TotalRange, ...], alternatives: Sequence[Alternatives]
    ) -> dict[int, bool]:
        """The seats that could pass or fail a scenario, each with whether its total could."""
        if not isinstance(scenario := self.scored.game.challenge, Scenario):
            return {}
        least = SCENARIOS[scenario.number].least_total
        caveat = Caveat(ranges, open_goals=self.open_by_seat(alternatives))
        return {
            seat: not total_range or total_range[0] < least
            for seat, total_range in enumerate(ranges)
            if any(it.is_open for it in judge(replace(self.scored, caveat=caveat), seat))
        }

    @cached_property
    def _as_read(self) -> dict[SeatGoal, bool | None]:
        return self._met(self.scored)

    @staticmethod
    def _met(scored: ScoredGame) -> dict[SeatGoal, bool | None]:
        seats = range(len(scored.sheet))
        return {
            (seat, goal): met for seat in seats for goal, met in goals_met(scored, seat).items()
        }
