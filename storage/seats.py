"""The players of a saved game."""

from __future__ import annotations

from itertools import count

from models.table import Seat
from storage.database import Database, new_id
from storage.holdings import STEP_COLUMNS, STEP_JOINS, holding_in


def load_seats(db: Database, game_id: str, *, removed: bool = False) -> tuple[Seat, ...]:
    rows = db.run(
        f"""SELECT seats.*, {STEP_COLUMNS} FROM seats
        JOIN holdings ON holdings.id = seats.holding_id
        LEFT JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
        {STEP_JOINS} WHERE seats.game_id = ? AND is_removed = ? ORDER BY position""",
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
            holding_in(row),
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
        db.run("UPDATE holdings SET game_id = ? WHERE id = ?", game_id, holding_id)
    return seat_id


def name_seat(db: Database, seat_id: str, name: str, regular_id: str | None) -> None:
    db.run("UPDATE seats SET name = ?, regular_id = ? WHERE id = ?", name, regular_id, seat_id)


def renew_id(db: Database, seat_id: str) -> str:
    """Returns the new one."""
    return str(db.value("UPDATE seats SET id = ? WHERE id = ? RETURNING id", new_id(), seat_id))


def hand_holding(db: Database, seat_id: str, holding_id: str) -> None:
    """What the player claimed about the earlier holding goes with it."""
    statement = "UPDATE seats SET holding_id = ?, vouched = '', pick = NULL WHERE id = ?"
    db.run(statement, holding_id, seat_id)


def expect_seat(db: Database, seat_id: str) -> None:
    db.run("UPDATE seats SET is_expected = 1 WHERE id = ?", seat_id)


def save_claims(db: Database, seat: Seat) -> None:
    vouched = " ".join(sorted(seat.vouched))
    db.run("UPDATE seats SET vouched = ?, pick = ? WHERE id = ?", vouched, seat.pick, seat.id)


def remove_seat(db: Database, seat_id: str) -> None:
    """It keeps its holding, so that `restore_seat` can bring both back."""
    db.run("UPDATE seats SET is_removed = 1 WHERE id = ?", seat_id)


def restore_seat(db: Database, game_id: str, seat_id: str) -> None:
    number = _free_number(db, game_id)
    db.run("UPDATE seats SET is_removed = 0, number = ? WHERE id = ?", number, seat_id)


def delete_seat(db: Database, seat_id: str) -> None:
    db.run("DELETE FROM seats WHERE id = ?", seat_id)


def _free_number(db: Database, game_id: str) -> int:
    rows = db.run("SELECT number FROM seats WHERE game_id = ? AND NOT is_removed", game_id)
    taken = {number for (number,) in rows}
    return next(number for number in count(1) if number not in taken)
