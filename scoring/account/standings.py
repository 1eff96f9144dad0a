"""The totals that the likely readings give, with the majorities, and who could come first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from models.game import Game
from scoring.account.guesses import Guess
from scoring.account.rescoring import Corridors, Guesses, OwnPoints
from scoring.majorities import score_bonus
from scoring.points import Score
from scoring.sheet import ScoreSheet

Contest = tuple[int, int]
"""The seats of a winner and of another player."""

Stretch = tuple[Corridors, Corridors]
"""How far each corridor could shrink and grow beyond what the guesses give."""


@dataclass(frozen=True)
class Standings:
    """Every sequence here is by seat."""

    game: Game
    sheet: ScoreSheet
    rescored: Sequence[Mapping[Guesses, OwnPoints]]
    nature: Sequence[range]
    leeway: Sequence[tuple[int, int]]
    """For what else is open."""
    stretches: Sequence[Stretch]
    _bonuses: dict[tuple[int, tuple[int, ...]], int] = field(default_factory=dict)

    @cached_property
    def bounds(self) -> list[tuple[int, int]]:
        """Each player's lowest and highest total, on the cards as they stand."""
        # A bonus never grows with a rival's corridor, so the rivals' extremes give a player's.
        seated = list(zip(self.rescored, self.stretches, strict=True))
        shrunk = [[_stretched(it, by) for it in set(own.values())] for own, (by, _) in seated]
        grown = [[_stretched(it, by) for it in set(own.values())] for own, (_, by) in seated]
        shortest = [_extreme(min, each) for each in shrunk]
        longest = [_extreme(max, each) for each in grown]
        return [
            (
                min(self._total(seat, it, longest) for it in shrunk[seat]) + nature[0] + fall,
                max(self._total(seat, it, shortest) for it in grown[seat]) + nature[-1] + rise,
            )
            for seat, (nature, (fall, rise)) in enumerate(
                zip(self.nature, self.leeway, strict=True)
            )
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

    def stretch_shifts(self, seat: int) -> list[list[int]]:
        """How every total moves when one of this player's corridors shrinks or grows."""
        as_read = self.rescored[seat][Guesses()]
        now = self._totals(seat, as_read)
        changes = (
            tuple(by * (it == habitat) for it in range(len(each)))
            for each in self.stretches[seat]
            for habitat, by in enumerate(each)
        )
        others = (self._totals(seat, _stretched(as_read, it)) for it in changes)
        return [[new - old for new, old in zip(it, now, strict=True)] for it in others]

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


def _stretched(alone: OwnPoints, by: Corridors) -> OwnPoints:
    sizes = tuple(max(0, size + more) for size, more in zip(alone.corridors, by, strict=True))
    return OwnPoints(alone.points + sum(sizes) - sum(alone.corridors), sizes)


def _extreme(pick: Callable[[Iterable[int]], int], rescored: Iterable[OwnPoints]) -> Corridors:
    return tuple(map(pick, zip(*(it.corridors for it in rescored), strict=True)))
