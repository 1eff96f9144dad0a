"""What players hold. Each holding has steps of its own to undo and redo."""

from __future__ import annotations

import sqlite3
from dataclasses import replace
from typing import NamedTuple

from models.holding import Holding
from storage.database import Database, new_id
from storage.formats.holdings import dump_holding, parse_holding
from storage.photos import SIGHTING_COLUMNS, sighting_in

STEP_COLUMNS = f"state, width, height, {SIGHTING_COLUMNS}"
STEP_JOINS = """LEFT JOIN sightings ON sightings.id = steps.sighting_id
    LEFT JOIN photos ON photos.id = photo_id"""


class Holder(NamedTuple):
    game: str
    seat: str


def holding_in(row: sqlite3.Row) -> Holding:
    """From `STEP_COLUMNS`."""
    holding = parse_holding(row["state"] or "")
    return replace(holding, sighting=sighting_in(row)) if row["sighting_id"] else holding


def add_holding(db: Database, game_id: str, holding: Holding, phone: str) -> str:
    holding_id = new_id()
    with db.transaction():
        db.run("INSERT INTO holdings VALUES (?, ?, -1)", holding_id, game_id)
        save_step(db, holding_id, holding, phone)
    return holding_id


def save_step(db: Database, holding_id: str, holding: Holding, phone: str) -> None:
    """Make this the newest step. Steps that were undone can no longer be redone."""
    with db.transaction():
        step = db.value(
            "UPDATE holdings SET step = step + 1 WHERE id = ? RETURNING step", holding_id
        )
        db.run("DELETE FROM steps WHERE holding_id = ? AND step >= ?", holding_id, step)
        db.run(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
            *(holding_id, step, holding.sighting_id, phone, dump_holding(holding)),
        )


def step_at(db: Database, holding_id: str, offset: int) -> Holding | None:
    """The step that Undo leads to (`offset` -1), or Redo (1)."""
    for row in db.run(
        f"""SELECT {STEP_COLUMNS} FROM holdings
        JOIN steps ON holding_id = holdings.id AND steps.step = holdings.step + ? {STEP_JOINS}
        WHERE holdings.id = ?""",
        offset,
        holding_id,
    ):
        return holding_in(row)
    return None


def has_step(db: Database, holding_id: str, offset: int) -> bool:
    return step_phone(db, holding_id, offset) is not None


def step_phone(db: Database, holding_id: str, offset: int = 0) -> str | None:
    """The phone that made a step; empty if that is not known."""
    phone: str | None = db.value(
        """SELECT phone FROM holdings
        JOIN steps ON holding_id = id AND steps.step = holdings.step + ? WHERE id = ?""",
        offset,
        holding_id,
    )
    return phone


def move_step(db: Database, holding_id: str, offset: int) -> None:
    db.run("UPDATE holdings SET step = step + ? WHERE id = ?", offset, holding_id)


def holder_of(db: Database, photo_id: str, number: int) -> Holder | None:
    """Who, in whichever game, has this landscape now."""
    rows = db.run(
        """SELECT seats.game_id, seats.id FROM sightings JOIN steps ON sighting_id = sightings.id
        JOIN holdings ON holdings.id = steps.holding_id AND holdings.step = steps.step
        JOIN seats ON seats.holding_id = holdings.id
        WHERE photo_id = ? AND sightings.number = ? AND NOT is_removed""",
        photo_id,
        number,
    )
    return Holder(*rows[0]) if rows else None
