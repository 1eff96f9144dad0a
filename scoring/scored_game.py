"""One scored game: who won, how surely, and under which rules. Everything else draws this."""

from __future__ import annotations

from dataclasses import dataclass

from models.game import Game, Restriction, Scenario, Variant
from models.messages import Message, say
from models.table import Caveat, TotalRange
from scoring.cards import VARIANT_CARDS
from scoring.caveats import open_totals, total_text
from scoring.outcome import is_ahead, outcome, solo_outcome, win_in_doubt
from scoring.rulings import changed_rulings
from scoring.sheet import ScoreSheet, is_rating_open, score_game, solo_rating

RULES_VERSION = 3
"""Raised whenever a game could score differently, so that stored results can be made anew."""


@dataclass(frozen=True, slots=True)
class ScoredGame:
    game: Game
    sheet: ScoreSheet
    is_finished: bool
    caveat: Caveat | None = None
    """What was still open when it was finished."""

    @property
    def waiting(self) -> tuple[int, ...]:
        return awaited(self.game)

    @property
    def is_provisional(self) -> bool:
        return not self.is_finished or bool(self.waiting)

    @property
    def is_solo(self) -> bool:
        return len(self.sheet) == 1

    @property
    def order(self) -> list[int]:
        """The seats by their totals as read; in a provisional game, as they sit."""
        seats = range(len(self.sheet))
        return (
            [*seats] if self.is_provisional else sorted(seats, key=lambda it: self.sheet[it].rank)
        )

    @property
    def ranks(self) -> tuple[int | None, ...] | None:
        """Each seat's rank, or None if a doubt could change it. A provisional game has none."""
        if self.is_provisional:
            return None
        seats = range(len(self.sheet))
        return tuple(
            player.rank
            if all(self._is_order_sure(seat, it) for it in seats if it != seat)
            else None
            for seat, player in enumerate(self.sheet)
        )

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that come first as read. A solo game has none."""
        if self.is_provisional or self.is_solo:
            return ()
        return tuple(seat for seat, player in enumerate(self.sheet) if player.winner)

    @property
    def winners(self) -> tuple[int, ...]:
        """The leaders, once nothing open could change them."""
        return () if self.is_winner_open else self.leaders

    @property
    def is_winner_open(self) -> bool:
        """Something that nobody has settled could make another player the winner."""
        return bool(self.caveat and self.caveat.could_change_winner)

    @property
    def is_settled(self) -> bool:
        """Nothing open could change the winner, and every total has a range."""
        return not self.caveat or not (self.is_winner_open or None in self.caveat.ranges)

    @property
    def needs_confirming(self) -> bool:
        """Whether it is impossible or incomplete, and so makes no record or achievement yet."""
        return bool(self.caveat and self.caveat.needs_confirming)

    def total_range(self, seat: int) -> TotalRange:
        total = self.sheet[seat].total
        return self.caveat.ranges[seat] if self.caveat else (total, total)

    def is_exact(self, *seats: int) -> bool:
        """Whether these players' totals are beyond doubt."""
        return all(self.total_range(it) == (self.sheet[it].total,) * 2 for it in seats)

    def total_text(self, seat: int) -> str:
        return total_text(self.sheet[seat].total, self.total_range(seat))

    @property
    def is_outcome_exact(self) -> bool:
        """Whether the winner is sure, and so are the best two totals and who has them."""
        if self.is_provisional or self.is_winner_open:
            return False
        second = self.sheet[self.order[:2][-1]].total
        top = [seat for seat, player in enumerate(self.sheet) if player.total >= second]
        others = (self.total_range(seat) for seat in self.order[len(top) :])
        return self.is_exact(*top) and all(it and it[1] < second for it in others)

    @property
    def margin(self) -> int | None:
        """Points between the first two totals, when that is exact."""
        return self.least_margin if self.is_outcome_exact else None

    @property
    def least_margin(self) -> int | None:
        """The winner's lowest total less the highest that another could have, and at least 0."""
        ranges = [it for it in map(self.total_range, self.order) if it]
        if not self.winners or len(ranges) < len(self.sheet):
            return None
        (lowest, _), *others = ranges
        return max(0, lowest - max(high for _, high in others))

    @property
    def is_rating_open(self) -> bool:
        return self.is_solo and is_rating_open(self.total_range(0))

    @property
    def rating(self) -> Message | None:
        if self.is_solo and not (self.is_provisional or self.is_rating_open):
            return solo_rating(self.sheet[0].total)
        return None

    @property
    def outcome(self) -> Message:
        if self.waiting:
            names = tuple(self.sheet[seat].name for seat in self.waiting)
            return say(
                "outcome.waiting", "Waiting for {names}. The scores are provisional.", names=names
            )
        if not self.is_finished:
            return say("outcome.open", "The game is still open. The scores are provisional.")
        return outcome(self.sheet) if self.is_outcome_exact else self._outcome_in_doubt()

    @property
    def rules(self) -> tuple[Message, ...]:
        """Short labels for the variant, the challenge and each house rule off its default."""
        labels = []
        if isinstance(self.game.cards, Variant):
            name = VARIANT_CARDS[self.game.cards].name
            labels.append(say("rules.variant", "{name} variant", name=name))
        match self.game.challenge:
            case Scenario(number):
                labels.append(say("rules.scenario", "Scenario {number}", number=number))
            case Restriction(number):
                labels.append(say("rules.restriction", "Restriction {number}", number=number))
        return (*labels, *changed_rulings(self.game.rulings))

    def _is_order_sure(self, seat: int, other: int) -> bool:
        if self.is_winner_open:
            return False
        if self.sheet[seat].winner or self.sheet[other].winner or self.is_exact(seat, other):
            return True
        own, theirs = self.total_range(seat), self.total_range(other)
        return bool(own and theirs and (own[0] > theirs[1] or theirs[0] > own[1]))

    def _outcome_in_doubt(self) -> Message:
        names = tuple(self.sheet[seat].name for seat in self.leaders)
        if self.is_solo and not self.total_range(0):
            return open_totals(self.caveat, self.sheet)[0]
        if self.is_solo:
            return solo_outcome(self.sheet[0].name, self.total_text(0), self.rating)
        if self.is_winner_open:
            return is_ahead(names)
        return win_in_doubt(names, self.total_text(self.leaders[0]), self.least_margin)


def awaited(game: Game) -> tuple[int, ...]:
    """The seats with neither a landscape nor a typed score."""
    return tuple(seat for seat, player in enumerate(game.players) if player.is_waiting)


def score_table(game: Game, *, finished: bool) -> ScoredGame:
    return ScoredGame(game, score_game(game), finished)
