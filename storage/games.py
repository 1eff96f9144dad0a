"""Saved games: starting, loading, changing the rules, deleting."""

from __future__ import annotations

import time
from datetime import UTC, datetime

from pydantic import TypeAdapter

from models.errors import InputError
from models.game import Cards, Rulings, Variant, format_cards, parse_cards
from models.table import Table
from storage.database import Database, new_id
from storage.seats import load_seats
from storage.shots import delete_if_unused

_RULINGS = TypeAdapter(Rulings)


def add_game(db: Database, *, is_sample: bool = False) -> str:
    """A game with the default rules and no seats yet."""
    game_id = new_id()
    with db.transaction():
        db.run(
            """INSERT INTO games (id, started, changed, is_sample, cards, rulings)
            VALUES (?1, ?2, ?2, ?3, '', '')""",
            game_id,
            time.time(),
            is_sample,
        )
        set_rules(db, game_id, Cards(), Rulings())
    return game_id


def set_rules(db: Database, game_id: str, cards: Cards | Variant, rulings: Rulings) -> None:
    stored = format_cards(cards), _RULINGS.dump_json(rulings).decode()
    db.run("UPDATE games SET cards = ?, rulings = ? WHERE id = ?", *stored, game_id)


def load_table(db: Database, game_id: str) -> Table:
    with db.reading():
        for row in db.run("SELECT * FROM games WHERE id = ?", game_id):
            return Table(
                game_id,
                datetime.fromtimestamp(row["started"], UTC),
                load_seats(db, game_id),
                parse_cards(row["cards"]),
                _RULINGS.validate_json(row["rulings"]),
                bool(row["is_sample"]),
            )
    raise InputError("That game has been deleted.")


def delete_game(db: Database, game_id: str) -> None:
    """With its photos."""
    with db.transaction():
        photos = db.run(
            """SELECT DISTINCT photo_id FROM seats JOIN steps ON seat_id = seats.id
            JOIN shots ON shots.id = shot_id WHERE game_id = ?""",
            game_id,
        )
        db.run("DELETE FROM games WHERE id = ?", game_id)
        delete_if_unused(db, [photo_id for (photo_id,) in photos])
