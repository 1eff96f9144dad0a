"""Readings of landscapes: those of one photo, and those joined from several looks."""

from __future__ import annotations

import sqlite3

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.joinings import dump_joining, parse_joining
from cascadia_scorer.storage.formats.parsing import or_damaged
from cascadia_scorer.storage.formats.readings import dump_reading, parse_reading
from models.photos import Sighting
from models.reading import LandscapeReading

SIGHTING_COLUMNS = """sightings.id AS sighting_id, photo_id, sightings.number AS spot, reading,
    joining, width, height"""
"""Of `sightings` and `photos`."""


def drawing_on(condition: str) -> str:
    """SQL for the ids of the sightings that meet the condition, or have a look that does."""
    return f"""SELECT id FROM sightings WHERE {condition}
        UNION SELECT joined_id FROM sightings JOIN looks ON sighting_id = id WHERE {condition}"""


def add_sighting(db: Database, photo_id: str, number: int, reading: LandscapeReading) -> str:
    sighting_id = new_id()
    statement = "INSERT INTO sightings (id, photo_id, number, reading) VALUES (?, ?, ?, ?)"
    db.run(statement, sighting_id, photo_id, number, dump_reading(reading))
    return sighting_id


def keep_joined(db: Database, sighting: Sighting | None) -> None:
    """Stores a joined sighting that is new. That of one photo came with its photo."""
    if not (sighting and sighting.joining):
        return
    if db.value("SELECT 1 FROM sightings WHERE id = ?", sighting.id):
        return
    db.run(
        "INSERT INTO sightings (id, photo_id, number, reading, joining) VALUES (?, ?, ?, ?, ?)",
        *(sighting.id, sighting.photo_id, sighting.number),
        *(dump_reading(sighting.reading), dump_joining(sighting.joining)),
    )
    for position, look in enumerate(sighting.looks):
        db.run("INSERT INTO looks VALUES (?, ?, ?)", sighting.id, position, look.sighting_id)


def drop_if_unused(db: Database, sighting_id: str | None) -> None:
    """Deletes a joined sighting that no step shows any more."""
    db.run(
        """DELETE FROM sightings WHERE id = ?1 AND joining IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM steps WHERE sighting_id = ?1)""",
        sighting_id,
    )


def mark_placed(db: Database, sighting_id: str) -> None:
    db.run("UPDATE sightings SET is_placed = 1 WHERE id = ?", sighting_id)


def sighting_in(db: Database, row: sqlite3.Row) -> Sighting:
    """The sighting in a row of `SIGHTING_COLUMNS`."""
    with or_damaged():
        number, size = int(row["spot"]), (int(row["width"]), int(row["height"]))
    reading, joining = parse_reading(row["reading"]), None
    if row["joining"] is not None:
        rows = db.run(
            f"""SELECT {SIGHTING_COLUMNS} FROM looks
            JOIN sightings ON sightings.id = looks.sighting_id JOIN photos ON photos.id = photo_id
            WHERE joined_id = ? ORDER BY position""",
            row["sighting_id"],
        )
        if any(it["joining"] is not None for it in rows):
            raise DamagedGame
        looks = [look for it in rows for look in sighting_in(db, it).looks]
        joining = parse_joining(row["joining"], reading, looks)
    return Sighting(row["sighting_id"], row["photo_id"], number, size, reading, joining)
