"""The score sheet: every player's points and rank."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from models.game import Game
from models.messages import Message, say
from models.table import TotalRange
from models.tiles import Habitat
from scoring.majorities import score_bonus
from scoring.player_sheet import PlayerSheet, score_alone
from scoring.points import Score

__all__ = ["PlayerSheet", "ScoreSheet", "is_rating_open", "score_game", "solo_rating"]

_SOLO_RATINGS = {
    110: say("solo.rating", "Ascended"),
    100: say("solo.rating", "Elite"),
    90: say("solo.rating", "Excellent"),
    80: say("solo.rating", "Very good"),
    70: say("solo.rating", "Getting there"),
    60: say("solo.rating", "Good start"),
}

ScoreSheet = tuple[PlayerSheet, ...]
"""In seating order."""


def score_game(game: Game) -> ScoreSheet:
    return _compared(game, [score_alone(game, player) for player in game.players])


def solo_rating(total: int) -> Message | None:
    return next((label for least, label in _SOLO_RATINGS.items() if total >= least), None)


def is_rating_open(total_range: TotalRange) -> bool:
    """Whether a solo total in this range could have more than one rating."""
    return not total_range or len({*map(solo_rating, total_range)}) > 1


def _compared(game: Game, sheets: Sequence[PlayerSheet]) -> ScoreSheet:
    sizes = {habitat: [sheet.corridors[habitat].points for sheet in sheets] for habitat in Habitat}

    def bonus(seat: int, habitat: Habitat) -> Score:
        rivals = sizes[habitat][:seat] + sizes[habitat][seat + 1 :]
        return score_bonus(game, sheets[seat].corridors[habitat], rivals)

    sheets = [
        replace(sheet, bonuses={habitat: bonus(seat, habitat) for habitat in Habitat})
        for seat, sheet in enumerate(sheets)
    ]
    standings = [(sheet.total, sheet.nature.points) for sheet in sheets]
    return tuple(
        replace(sheet, rank=1 + sum(other > standing for other in standings))
        for sheet, standing in zip(sheets, standings, strict=True)
    )
