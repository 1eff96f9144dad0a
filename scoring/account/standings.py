"""The totals that the likely readings give, with the majorities, and who could come first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from models.game import Game
from scoring.account.guesses import Guess
from scoring.account.rescoring import Guesses, OwnPoints
from scoring.majorities import score_bonus
from scoring.points import Score
from scoring.sheet import ScoreSheet

Corridors = tuple[int, ...]
Contest = tuple[int, int]
"""The seats of a winner and of another player."""
Leeway = tuple[int, int] | None
"""How far a total could fall and rise, such as (-2, 5). None when that has no bound."""


@dataclass(frozen=True)
class Standings:
    """Every sequence here is by seat."""

    game: Game
    sheet: ScoreSheet
    rescored: Sequence[Mapping[Guesses, OwnPoints]]
    nature: Sequence[range]
    leeway: Sequence[tuple[int, int]]
    """For what else is open."""
    stretches: Sequence[Sequence[Corridors]]
    """The corridors that a player with no bound could have, which move the others' bonuses."""
    _bonuses: dict[tuple[int, tuple[int, ...]], int] = field(default_factory=dict)

    @cached_property
    def bounds(self) -> list[tuple[int, int]]:
        """Each player's lowest and highest total, on the cards as they stand."""
        # A bonus never grows with a rival's corridor, so the rivals' extremes give a player's.
        corridors = [
            [*(alone.corridors for alone in own.values()), *stretches]
            for own, stretches in zip(self.rescored, self.stretches, strict=True)
        ]
        longest = [tuple(map(max, zip(*each, strict=True))) for each in corridors]
        shortest = [tuple(map(min, zip(*each, strict=True))) for each in corridors]
        seated = zip(self.rescored, self.nature, self.leeway, strict=True)
        return [
            (
                min(self._total(seat, it, longest) for it in own.values()) + nature[0] + fall,
                max(self._total(seat, it, shortest) for it in own.values()) + nature[-1] + rise,
            )
            for seat, (own, nature, (fall, rise)) in enumerate(seated)
        ]

    @cached_property
    def contests(self) -> list[Contest]:
        winners = [seat for seat, player in enumerate(self.sheet) if player.winner]
        return [(it, rival) for it in winners for rival in range(len(self.sheet)) if rival != it]

    def could_turn(self, winner: int, rival: int, gain: int = 0) -> bool:
        """Whether the rival could draw level or pass, given `gain` points more from elsewhere."""
        (low, high), (rival_low, rival_high) = self.bounds[winner], self.bounds[rival]
        if self.sheet[rival].winner and (low, rival_low, gain) == (high, rival_high, 0):
            return False  # They share the win, whatever else is open.
        return (rival_high + gain, self.nature[rival][-1]) >= (low, self.nature[winner][0])

    def shifts(self, seat: int, guesses: Sequence[Guess]) -> list[list[int]]:
        """How every total moves when one of these guesses is taken, alone or on top of others."""
        own = self.rescored[seat]
        return [
            [
                new - old
                for new, old in zip(
                    self._totals(seat, alone), self._totals(seat, own[without]), strict=True
                )
            ]
            for taken, alone in own.items()
            if (without := taken.difference(guesses)) != taken and without in own
        ]

    def _totals(self, seat: int, alone: OwnPoints) -> list[int]:
        """Without the Nature tokens, when this player has `alone` and the others are as read."""
        table = [alone if at == seat else own[Guesses()] for at, own in enumerate(self.rescored)]
        corridors = [each.corridors for each in table]
        return [self._total(at, each, corridors) for at, each in enumerate(table)]

    def _total(self, seat: int, alone: OwnPoints, table: Sequence[Corridors]) -> int:
        others = [*table[:seat], *table[seat + 1 :]]
        return alone.points + sum(
            self._bonus(size, tuple(rival[habitat] for rival in others))
            for habitat, size in enumerate(alone.corridors)
        )

    def _bonus(self, size: int, rivals: tuple[int, ...]) -> int:
        if (size, rivals) not in self._bonuses:
            self._bonuses[size, rivals] = score_bonus(self.game, Score.typed(size), rivals).points
        return self._bonuses[size, rivals]
