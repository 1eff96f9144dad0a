"""The players of a saved game. Each has steps of their own to undo and redo."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from pydantic import TypeAdapter

from models.errors import InputError
from models.game import MAX_PLAYERS, Player, default_name
from models.hexes import Hex
from models.landscape import Landscape
from models.table import Seat
from models.tiles import Tile
from storage.database import Database, new_id
from storage.shots import load_shot


@dataclass(frozen=True)
class _State:
    tiles: list[tuple[Hex, Tile]]
    nature_tokens: int
    nature_confirmed: bool
    landscape_index: int
    settled: list[Hex]


_STATE = TypeAdapter(_State)
_parse_state = lru_cache(maxsize=32)(_STATE.validate_json)


def load_seats(db: Database, game_id: str) -> tuple[Seat, ...]:
    seats = []
    with db.reading():
        for seat_id, name, shot_id, text in db.run(
            """SELECT id, name, shot_id, state FROM seats
            JOIN steps ON steps.seat_id = id AND steps.step = seats.step
            WHERE game_id = ? AND NOT is_removed ORDER BY position""",
            game_id,
        ):
            state = _parse_state(text)
            player = Player(name, Landscape(state.tiles), state.nature_tokens)
            shot = load_shot(db, shot_id) if shot_id else None
            settled = frozenset(state.settled)
            seats.append(
                Seat(seat_id, player, shot, state.landscape_index, settled, state.nature_confirmed)
            )
    return tuple(seats)


def add_seat(db: Database, game_id: str, player: Player | None = None) -> Seat:
    with db.transaction():
        taken = _names_if_there_is_room(db, game_id)
        name = next(name for name in map(default_name, count(len(taken))) if name not in taken)
        seat = Seat(new_id(), player or Player(name))
        db.run(
            """INSERT INTO seats (id, game_id, position, name)
            SELECT ?1, ?2, count(*), ?3 FROM seats WHERE game_id = ?2""",
            seat.id,
            game_id,
            seat.player.name,
        )
        _write_step(db, seat)
    return seat


def save_step(db: Database, seat: Seat) -> None:
    """Make this the seat's newest step. Steps that were undone can no longer be redone."""
    with db.transaction():
        db.run("UPDATE seats SET step = step + 1 WHERE id = ?", seat.id)
        db.run(
            """DELETE FROM steps
            WHERE seat_id = ?1 AND step >= (SELECT step FROM seats WHERE id = ?1)""",
            seat.id,
        )
        _write_step(db, seat)


def has_step(db: Database, seat_id: str, by: int) -> bool:
    """Whether there is a step to undo (`by` is -1) or to redo (1)."""
    statement = """SELECT 1 FROM seats JOIN steps ON seat_id = id
        WHERE id = ? AND steps.step = seats.step + ?"""
    return bool(db.run(statement, seat_id, by))


def move_step(db: Database, seat_id: str, by: int) -> None:
    with db.transaction():
        if has_step(db, seat_id, by):
            db.run("UPDATE seats SET step = step + ? WHERE id = ?", by, seat_id)


def rename_seat(db: Database, seat_id: str, name: str) -> None:
    if tidy := Player(name).name.strip():
        db.run("UPDATE seats SET name = ? WHERE id = ?", tidy, seat_id)


def remove_seat(db: Database, game_id: str, seat_id: str) -> None:
    """The seat keeps its steps, so that `restore_seat` can bring it back."""
    with db.transaction():
        db.run("UPDATE seats SET is_removed = 1 WHERE id = ?", seat_id)
        if not _names(db, game_id):
            raise InputError(
                "A game needs a player. To start over, delete the game or retake the photo."
            )


def restore_seat(db: Database, game_id: str, seat_id: str) -> None:
    with db.transaction():
        if seat_id in removed_seats(db, game_id):
            _names_if_there_is_room(db, game_id)
            db.run("UPDATE seats SET is_removed = 0 WHERE id = ?", seat_id)


def removed_seats(db: Database, game_id: str) -> dict[str, str]:
    """Their names, by id."""
    return dict(db.run("SELECT id, name FROM seats WHERE game_id = ? AND is_removed", game_id))


def _names(db: Database, game_id: str) -> list[str]:
    rows = db.run("SELECT name FROM seats WHERE game_id = ? AND NOT is_removed", game_id)
    return [name for (name,) in rows]


def _names_if_there_is_room(db: Database, game_id: str) -> list[str]:
    names = _names(db, game_id)
    if len(names) >= MAX_PLAYERS:
        raise InputError(f"This game already has {MAX_PLAYERS} players. Remove one first.")
    return names


def _write_step(db: Database, seat: Seat) -> None:
    tiles, nature = sorted(seat.player.landscape.items()), seat.player.nature_tokens
    state = _State(tiles, nature, seat.nature_confirmed, seat.landscape_index, sorted(seat.settled))
    db.run(
        "INSERT INTO steps SELECT id, step, ?, ? FROM seats WHERE id = ?",
        seat.shot.id if seat.shot else None,
        _STATE.dump_json(state).decode(),
        seat.id,
    )
