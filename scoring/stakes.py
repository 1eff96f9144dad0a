"""How much it would matter if a tile were misread."""

from __future__ import annotations

from enum import IntEnum

from models.game import Game
from models.hexes import Hex
from models.tiles import Tile
from scoring.sheet import ScoreSheet, rescore


class Stakes(IntEnum):
    NOTHING = 0
    A_TOTAL = 1
    THE_WINNER = 2


def stakes(game: Game, sheet: ScoreSheet, seat: int, place: Hex, instead: Tile | None) -> Stakes:
    """What changes if this player has `instead` at `place`."""
    other = rescore(game, sheet, seat, game.players[seat].landscape.with_tile(place, instead))
    if [player.winner for player in other] != [player.winner for player in sheet]:
        return Stakes.THE_WINNER
    if [player.total for player in other] != [player.total for player in sheet]:
        return Stakes.A_TOTAL
    return Stakes.NOTHING
