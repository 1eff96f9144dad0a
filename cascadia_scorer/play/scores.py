"""Scoring a saved game, and the results that are kept for it. Never score under the lock."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cascadia_scorer.storage import games, results
from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.formats.breakdowns import Breakdown
from cascadia_scorer.storage.results import Result
from models.box import TILES_IN_A_LANDSCAPE
from models.errors import InputError
from models.game import Game
from models.table import Caveat, Seat, Table
from models.tiles import Habitat
from scoring.account import Account
from scoring.account.saved import caveat_for_file
from scoring.achievements import earned
from scoring.rulings import DISPUTED
from scoring.scored_game import RULES_VERSION, ScoredGame, score_table

# Fewer tiles than this are a trial or a fragment, which would spoil a player's averages.
_FEWEST_COUNTED_TILES = TILES_IN_A_LANDSCAPE // 2


def score(table: Table) -> ScoredGame:
    scored = score_as(table.game, finished=table.is_finished)
    return replace(scored, caveat=table.caveat) if table.is_finished else scored


@lru_cache(maxsize=64)  # Every phone at a table asks for the same one.
def account_of(table: Table) -> Account:
    """What is open in a game that has players."""
    sheet = None
    with suppress(InputError):
        sheet = score(table).sheet
    return Account(
        table.game,
        sheet,
        [seat.holding for seat in table.seats],
        table.setup.open_cards,
        has_unknown_cards=bool(table.setup.open_second_cards),
        has_waiting_photo=bool(table.unplaced_photo),
        open_rulings=DISPUTED - table.setup.agreed - {*table.setup.changed_rules},
    )


def caveat_of_file(game: Game, given: Caveat | None) -> Caveat | None:
    """The caveat with which a game file's game is kept."""
    return caveat_for_file(game, score_as(game, finished=True).sheet, given)


def caveat_to_save(table: Table) -> Caveat | None:
    """The caveat for a game's file. An odd game that has none says so, or it would be given one."""
    if not table.is_finished:
        return replace(
            account_of(table), open_cards={}, open_rulings=(), has_waiting_photo=False
        ).caveat
    with suppress(InputError):
        if not table.caveat and caveat_of_file(table.game, None):
            return Caveat(tuple((it.total, it.total) for it in score(table).sheet))
    return table.caveat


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
    is_held_back = table.is_left_out or bool(table.caveat and table.caveat.needs_confirming)
    return not (table.is_sample or is_held_back or has_fragment(table))


def has_fragment(table: Table) -> bool:
    """Whether somebody has only a few tiles, and no typed score."""
    return not all(
        len(held.landscape) >= _FEWEST_COUNTED_TILES or held.typed.wildlife or held.typed.corridors
        for held in (seat.holding for seat in table.seats)
    )


def work_out_results(game: Game, caveat: Caveat | None, seats: Sequence[Seat] = ()) -> list[Result]:
    """Each seat's result as read, with only a sure achievement. `seats` give the claims."""
    scored = replace(score_as(game, finished=True), caveat=caveat)
    return [
        Result(
            sheet.total,
            sheet.rank,
            index in scored.leaders,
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
    results.save_results(
        db,
        table.id,
        by_seat,
        rules=RULES_VERSION,
        is_counted=is_counted(table),
        caveat=table.caveat and replace(table.caveat, totals=tuple(it.total for it in worked_out)),
    )


def renew_old_results(db: Database) -> None:
    """Score again the games whose results come from older rules. Phones may play meanwhile."""
    for group, game_id in results.scored_before(db, RULES_VERSION):
        with suppress(InputError):  # Deleted since, or damaged.
            table = games.load_table(db, group, game_id)
            if not table.is_finished:
                continue
            worked_out = work_out_results(table.game, table.caveat, table.seats)
            with db.transaction():
                if games.revision(db, group, game_id) == table.revision:
                    keep_results(db, table, worked_out)


def _achievement(scored: ScoredGame, index: int, seat: Seat | None) -> str | None:
    """A challenge's is ticked when it is met; of a normal game's, only the one picked."""
    met = earned(scored, index, seat.vouched if seat else frozenset())
    if scored.game.challenge:
        return next(iter(met), None)
    return seat.pick if seat and seat.pick in met else None
