"""One scored game: who won, how surely, and under which rules. Everything else draws this."""

from __future__ import annotations

from dataclasses import dataclass

from models.game import Game, Restriction, Scenario, Variant
from models.messages import Message, say
from models.table import Caveat, TotalRange
from scoring.account.gaps import awaited
from scoring.cards import VARIANT_CARDS
from scoring.outcome import outcome
from scoring.rulings import changed_rulings
from scoring.sheet import ScoreSheet, score_game, solo_rating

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
        """The seats with neither a landscape nor a typed score."""
        return awaited(self.game)

    @property
    def is_provisional(self) -> bool:
        return not self.is_finished or bool(self.waiting)

    @property
    def is_solo(self) -> bool:
        return len(self.sheet) == 1

    @property
    def ranks(self) -> tuple[int, ...] | None:
        """By seat."""
        return None if self.is_provisional else tuple(player.rank for player in self.sheet)

    @property
    def winners(self) -> tuple[int, ...]:
        """Their seats. A solo game has none."""
        if self.is_provisional or self.is_solo:
            return ()
        return tuple(seat for seat, player in enumerate(self.sheet) if player.winner)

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
        """It is impossible or incomplete, so it makes no record or achievement yet."""
        return bool(self.caveat and self.caveat.needs_confirming)

    def total_range(self, seat: int) -> TotalRange:
        total = self.sheet[seat].total
        return self.caveat.ranges[seat] if self.caveat else (total, total)

    @property
    def margin(self) -> int | None:
        """Points between the first two totals, when there is a winner."""
        if not self.winners:
            return None
        first, second, *_ = sorted((player.total for player in self.sheet), reverse=True)
        return first - second

    @property
    def rating(self) -> Message | None:
        if self.is_solo and not self.is_provisional:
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
        return outcome(self.sheet)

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


def score_table(game: Game, *, finished: bool) -> ScoredGame:
    return ScoredGame(game, score_game(game), finished)
