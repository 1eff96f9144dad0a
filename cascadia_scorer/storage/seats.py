"""The players of a saved game."""

from __future__ import annotations

import sqlite3
from itertools import count

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.formats.parsing import or_damaged
from cascadia_scorer.storage.formats.reseatings import SeatRow
from cascadia_scorer.storage.holdings import STEP_COLUMNS, STEP_JOINS, holding_in
from models.table import Seat


def load_seats(db: Database, game_id: str, *, removed: bool = False) -> tuple[Seat, ...]:
    rows = db.run(
        f"""SELECT seats.*, {STEP_COLUMNS} FROM seats
        JOIN holdings ON holdings.id = seats.holding_id
        LEFT JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
        {STEP_JOINS} WHERE seats.game_id = ? AND is_removed = ? ORDER BY position, seats.id""",
        game_id,
        removed,
    )
    return tuple(
        Seat(
            row["id"],
            row["name"],
            row["number"],
            row["regular_id"],
            row["holding_id"],
            holding_in(db, row),
            bool(row["is_expected"]),
            frozenset(row["vouched"].split()),
            row["pick"],
        )
        for row in rows
    )


def add_seat(db: Database, game_id: str, holding_id: str, *, is_expected: bool) -> str:
    """The last at the table, with no name yet."""
    seat_id = new_id()
    with db.transaction():
        db.run(
            """INSERT INTO seats (id, game_id, position, number, name, holding_id, is_expected)
            SELECT ?1, ?2, coalesce(max(position) + 1, 0), ?3, '', ?4, ?5
            FROM seats WHERE game_id = ?2""",
            *(seat_id, game_id, _free_number(db, game_id), holding_id, is_expected),
        )
        _keep_in_game(db, holding_id, game_id)
    return seat_id


def name_seat(db: Database, seat_id: str, name: str, regular_id: str | None) -> None:
    db.run("UPDATE seats SET name = ?, regular_id = ? WHERE id = ?", name, regular_id, seat_id)


def renew_id(db: Database, seat_id: str) -> str:
    """Makes the seat another person's, and returns its new id."""
    statement = "UPDATE seats SET id = ?, rematch_id = NULL WHERE id = ? RETURNING id"
    return str(db.value(statement, new_id(), seat_id))


def move_seat(db: Database, seat_id: str, game_id: str) -> None:
    """Moves a player, with their holding, to the last place at another table."""
    holding_id = db.value(
        """UPDATE seats SET game_id = ?2, number = ?3,
            position = (SELECT coalesce(max(position) + 1, 0) FROM seats WHERE game_id = ?2)
        WHERE id = ?1 RETURNING holding_id""",
        *(seat_id, game_id, _free_number(db, game_id)),
    )
    _keep_in_game(db, holding_id, game_id)


def invite_seat(db: Database, seat_id: str, rematch_id: str) -> bool:
    """False if the player has been invited to this rematch before."""
    statement = (
        "UPDATE seats SET rematch_id = ?2 WHERE id = ?1 AND rematch_id IS NOT ?2 RETURNING 1"
    )
    return bool(db.run(statement, seat_id, rematch_id))


def hand_holding(db: Database, seat_id: str, holding_id: str) -> None:
    """What the player claimed about the earlier holding goes with it."""
    statement = "UPDATE seats SET holding_id = ?, vouched = '', pick = NULL WHERE id = ?"
    _keep_in_game(db, holding_id, db.value(f"{statement} RETURNING game_id", holding_id, seat_id))


def expect_seat(db: Database, seat_id: str) -> None:
    db.run("UPDATE seats SET is_expected = 1 WHERE id = ?", seat_id)


def save_claims(db: Database, seat: Seat) -> None:
    vouched = " ".join(sorted(seat.vouched))
    db.run("UPDATE seats SET vouched = ?, pick = ? WHERE id = ?", vouched, seat.pick, seat.id)


def remove_seat(db: Database, seat_id: str) -> None:
    """Takes a player out. They keep their holding, so `restore_seat` can bring both back."""
    db.run("UPDATE seats SET is_removed = 1 WHERE id = ?", seat_id)


def give_way(db: Database, seat_id: str) -> None:
    """Takes an awaited player out until there is room again."""
    db.run("UPDATE seats SET is_removed = 1, has_given_way = 1 WHERE id = ?", seat_id)


def seats_that_gave_way(db: Database, game_id: str) -> set[str]:
    rows = db.run("SELECT id FROM seats WHERE game_id = ? AND has_given_way", game_id)
    return {seat_id for (seat_id,) in rows}


def restore_seat(db: Database, game_id: str, seat_id: str) -> None:
    statement = "UPDATE seats SET is_removed = 0, has_given_way = 0, number = ? WHERE id = ?"
    db.run(statement, _free_number(db, game_id), seat_id)


def delete_seat(db: Database, seat_id: str) -> None:
    db.run("DELETE FROM seats WHERE id = ?", seat_id)


def seat_rows(db: Database, *game_ids: str) -> dict[str, SeatRow]:
    """The game's rows of `seats`, by holding."""
    statement = "SELECT * FROM seats WHERE game_id = ? ORDER BY position"
    rows = (_seat_row(row) for game_id in game_ids for row in db.run(statement, game_id))
    return {row.holding_id: row for row in rows}


def seat_with(db: Database, holding_id: str) -> SeatRow | None:
    return next(
        map(_seat_row, db.run("SELECT * FROM seats WHERE holding_id = ?", holding_id)), None
    )


def take_out(db: Database, holding_id: str) -> SeatRow | None:
    """Deletes the seat that has this holding, and returns it for `put_back`."""
    if row := seat_with(db, holding_id):
        delete_seat(db, row.id)
    return row


def put_back(db: Database, row: SeatRow) -> None:
    """Under another number, if a newcomer has taken its own."""
    values = {**row.model_dump(), "number": _free_number(db, row.game_id, row.number)}
    marks = ", ".join("?" * len(values))
    db.run(f"INSERT INTO seats ({', '.join(values)}) VALUES ({marks})", *values.values())
    _keep_in_game(db, row.holding_id, row.game_id)


def _seat_row(row: sqlite3.Row) -> SeatRow:
    with or_damaged():
        return SeatRow.model_validate(dict(row))


def _keep_in_game(db: Database, holding_id: str, game_id: str) -> None:
    """A holding is deleted with the game that it is in."""
    db.run("UPDATE holdings SET game_id = ? WHERE id = ?", game_id, holding_id)


def _free_number(db: Database, game_id: str, first: int = 1) -> int:
    rows = db.run("SELECT number FROM seats WHERE game_id = ? AND NOT is_removed", game_id)
    taken = {number for (number,) in rows}
    return next(number for number in count(first) if number not in taken)
