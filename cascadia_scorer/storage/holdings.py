"""What players hold. A holding's state is its current row in `steps`."""

from __future__ import annotations

import sqlite3
from dataclasses import replace
from typing import NamedTuple

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.formats.holdings import dump_holding, parse_holding
from cascadia_scorer.storage.sightings import SIGHTING_COLUMNS, drawing_on, keep_joined, sighting_in
from models.holding import Holding

STEP_COLUMNS = f"state, {SIGHTING_COLUMNS}"
STEP_JOINS = """LEFT JOIN sightings ON sightings.id = steps.sighting_id
    LEFT JOIN photos ON photos.id = photo_id"""
_CURRENT_STEP = "steps.holding_id = holdings.id AND steps.step = holdings.step"


class Holder(NamedTuple):
    game: str
    seat: str


def holding_in(db: Database, row: sqlite3.Row) -> Holding:
    """The holding in a row of `STEP_COLUMNS`."""
    holding = parse_holding(row["state"] or "")
    return replace(holding, sighting=sighting_in(db, row)) if row["sighting_id"] else holding


def add_holding(db: Database, game_id: str, holding: Holding, phone: str) -> str:
    """Returns its id. Its first state is no step, so Undo stops there."""
    holding_id = new_id()
    with db.transaction():
        keep_joined(db, holding.sighting)
        db.run("INSERT INTO holdings VALUES (?, ?, 0)", holding_id, game_id)
        db.run(
            """INSERT INTO steps (holding_id, step, sighting_id, phone, state, id)
            VALUES (?, 0, ?, ?, ?, ?)""",
            *(holding_id, holding.sighting_id, phone, dump_holding(holding), new_id()),
        )
    return holding_id


def amend_arrival(db: Database, holding_id: str, holding: Holding) -> None:
    """Rewrites a holding that came from elsewhere, unless a phone has changed it since."""
    db.run(
        """UPDATE steps SET state = ?2 WHERE holding_id = ?1 AND phone = ''
        AND step = (SELECT step FROM holdings WHERE id = ?1)""",
        *(holding_id, dump_holding(holding)),
    )


def last_phone(db: Database, holding_id: str) -> str:
    """The phone that last changed the holding; empty if none did, or it is not known."""
    statement = f"SELECT phone FROM holdings JOIN steps ON {_CURRENT_STEP} WHERE holdings.id = ?"
    return str(db.value(statement, holding_id) or "")


def claim(db: Database, holding_id: str, phone: str) -> bool:
    """Reserves the holding for this phone. False if it is another's."""
    return bool(
        db.run(
            """UPDATE steps SET phone = ?2 WHERE holding_id = ?1 AND phone IN ('', ?2)
            AND step = (SELECT step FROM holdings WHERE id = ?1) RETURNING 1""",
            holding_id,
            phone,
        )
    )


def holders_of(db: Database, photo_id: str, number: int) -> list[Holder]:
    """Who, in whichever game, has this look now. Between commands it is one at most."""
    rows = db.run(
        f"""SELECT seats.game_id, seats.id FROM steps
        JOIN holdings ON {_CURRENT_STEP} JOIN seats ON seats.holding_id = holdings.id
        WHERE sighting_id IN ({drawing_on("photo_id = ?1 AND number = ?2")}) AND NOT is_removed""",
        photo_id,
        number,
    )
    return [Holder(*row) for row in rows]


def holder_of(db: Database, photo_id: str, number: int) -> Holder | None:
    return next(iter(holders_of(db, photo_id, number)), None)


def has_shared_photo(db: Database, game_id: str) -> bool:
    """Whether one photo has given landscapes to several of the game's players."""
    return bool(
        db.value(
            """SELECT 1 FROM holdings
            JOIN steps ON holding_id = holdings.id AND steps.step <= holdings.step
            JOIN sightings ON sightings.id = sighting_id WHERE game_id = ?
            GROUP BY photo_id HAVING min(count(DISTINCT holding_id), count(DISTINCT number)) > 1""",
            game_id,
        )
    )
