"""Signs that a game was misread or miscounted. They warn and never block."""

from __future__ import annotations

from collections.abc import Mapping

from models.game import Game
from models.tiles import Animal
from scoring.box_in_play import box_in_play
from scoring.checks.finding import Finding, Spot
from scoring.checks.landmarks import check_landmarks
from scoring.checks.layout import check_layout
from scoring.checks.supply import check_supply, check_tokens
from scoring.checks.typed import check_typed

__all__ = ["Finding", "Spot", "check_game"]


def check_game(game: Game, open_cards: Mapping[Animal, str] | None = None) -> list[Finding]:
    """Signs of a misread. `open_cards` has the letters that each unchosen card could be."""
    in_play = box_in_play(game)
    findings = [
        Finding(message, frozenset([seat]), frozenset((seat, place) for place in places))
        for seat, player in enumerate(game.players)
        for message, places in (
            *check_layout(game, player, in_play),
            *check_tokens(player, in_play.supply),
            *check_landmarks(player),
            *check_typed(game, player, in_play, open_cards or {}),
        )
    ]
    return [*findings, *check_supply(game, in_play.supply)]
