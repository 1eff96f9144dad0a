"""Scoring a saved game, and the results that are kept for it. Never score under the lock."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from models.box import TILES_IN_A_LANDSCAPE
from models.errors import InputError
from models.game import Game
from models.table import Seat, Table
from models.tiles import Habitat
from scoring.achievements import earned
from scoring.scored_game import RULES_VERSION, ScoredGame, score_table
from storage import games, results
from storage.database import Database
from storage.formats.breakdowns import Breakdown
from storage.results import Result

# Fewer tiles than this are a trial or a fragment, which would spoil a player's averages.
_FEWEST_COUNTED_TILES = TILES_IN_A_LANDSCAPE // 2


def score(table: Table) -> ScoredGame:
    return score_as(table.game, finished=table.is_finished)


def score_as(game: Game, *, finished: bool) -> ScoredGame:
    """Every phone at a table asks for the same score, so it is remembered, as is a refusal."""
    scored = _scored_or_refusal(game, finished)
    if isinstance(scored, str):
        raise InputError(scored)
    return scored


@lru_cache(maxsize=128)
def _scored_or_refusal(game: Game, finished: bool) -> ScoredGame | str:
    try:
        return score_table(game, finished=finished)
    except InputError as error:
        return error.message


def is_counted(table: Table) -> bool:
    """Whether the game, once finished, belongs in the statistics."""
    return not table.is_sample and all(
        len(held.landscape) >= _FEWEST_COUNTED_TILES or held.typed.wildlife or held.typed.corridors
        for held in (seat.holding for seat in table.seats)
    )


def work_out_results(game: Game, seats: Sequence[Seat] = ()) -> list[Result]:
    """By seat, as they stand when the game is finished. `seats` give the players' claims."""
    scored = score_as(game, finished=True)
    return [
        Result(
            sheet.total,
            sheet.rank,
            index in scored.winners,
            _achievement(scored, index, seats[index] if seats else None),
            Breakdown(
                sheet.cards,
                {animal: cell.points for animal, cell in sheet.wildlife.items()},
                {it: sheet.corridors[it].points + sheet.bonuses[it].points for it in Habitat},
                sheet.nature.points,
                sheet.landmark_total,
                sheet.extra,
            ),
        )
        for index, sheet in enumerate(scored.sheet)
    ]


def keep_results(db: Database, table: Table, worked_out: list[Result]) -> None:
    by_seat = dict(zip((seat.id for seat in table.seats), worked_out, strict=True))
    results.save_results(db, table.id, by_seat, rules=RULES_VERSION, is_counted=is_counted(table))


def renew_old_results(db: Database) -> None:
    """Score again the games whose results come from older rules. Phones may play meanwhile."""
    for group, game_id in results.scored_before(db, RULES_VERSION):
        with suppress(InputError):  # Deleted since, or damaged.
            table = games.load_table(db, group, game_id)
            if not table.is_finished:
                continue
            worked_out = work_out_results(table.game, table.seats)
            with db.transaction():
                if games.revision(db, group, game_id) == table.revision:
                    keep_results(db, table, worked_out)


def _achievement(scored: ScoredGame, index: int, seat: Seat | None) -> str | None:
    """A challenge's is ticked when it is met; of a normal game's, only the one picked."""
    met = earned(scored, index, seat.vouched if seat else frozenset())
    if scored.game.challenge:
        return next(iter(met), None)
    return seat.pick if seat and seat.pick in met else None
