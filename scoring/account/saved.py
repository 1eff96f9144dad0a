"""The account of a game that comes as a file, with no photo to look at."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from models.game import Game
from models.holding import NO_LEEWAY, Holding, Leeway
from models.table import Caveat
from scoring.account import Account, Kind
from scoring.sheet import ScoreSheet


def saved_leeway(caveat: Caveat | None, totals: Sequence[int]) -> list[Leeway]:
    """By seat, how far a caveat lets each of these totals move."""
    if not caveat:
        return [NO_LEEWAY] * len(totals)
    return [
        it and (min(it[0] - total, 0), max(it[1] - total, 0))
        for it, total in zip(caveat.ranges, totals, strict=True)
    ]


def caveat_for_file(game: Game, sheet: ScoreSheet, given: Caveat | None) -> Caveat | None:
    """The caveat that a file gives, or the one that it needs if it gives none.

    It needs one for a wrong number of tiles or a missing number. Smaller faults are let pass:
    nobody was asked about them, and they would empty the statistics of older games.
    """
    if given:
        ranges = tuple(
            it and (min(it[0], player.total), max(it[1], player.total))
            for it, player in zip(given.ranges, sheet, strict=True)
        )
        return replace(given, ranges=ranges)
    account = Account(game, sheet, [Holding.of(player) for player in game.players])
    is_unfit = any(it.kind is Kind.NUMBERS or it.is_miscount for it in account.points)
    return account.caveat if is_unfit else None
