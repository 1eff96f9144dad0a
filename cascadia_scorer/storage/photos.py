"""Photos: their pictures, their games, and whether anybody must still be asked about them."""

from __future__ import annotations

import time
from datetime import date

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.days import day_in
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from cascadia_scorer.storage.formats.parsing import or_damaged
from cascadia_scorer.storage.formats.readings import dump_notes, parse_notes
from cascadia_scorer.storage.sightings import (
    SIGHTING_COLUMNS,
    add_sighting,
    drawing_on,
    sighting_in,
)
from models.messages import say
from models.photos import SavedPhoto
from models.reading import PhotoReading

_GONE = say("photo.gone", "That photo is not here. Choose it again.")


def add_photo(
    db: Database,
    group: str,
    jpeg: bytes,
    reading: PhotoReading,
    *,
    phone: str,
    batch: str,
    digest: str,
    taken: date | None = None,
) -> str:
    """Stores a photo and its reading, as pending and in no game."""
    photo_id = new_id()
    notes = dump_notes(reading.cards, reading.advice)
    with db.transaction():
        db.run(
            """INSERT INTO photos (id, group_id, added, phone, batch, digest, bytes, width, height,
            notes, taken, is_pending) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)""",
            *(photo_id, group, time.time(), phone, batch, digest, len(jpeg), *reading.size, notes),
            taken.isoformat() if taken else None,
        )
        db.run("INSERT INTO pictures VALUES (?, ?)", photo_id, jpeg)
        for number, landscape in enumerate(reading.landscapes, 1):
            add_sighting(db, photo_id, number, landscape)
    return photo_id


def load_photo(db: Database, group: str, photo_id: str) -> SavedPhoto:
    with db.reading():
        found = db.run("SELECT * FROM photos WHERE id = ? AND group_id = ?", photo_id, group)
        sightings = db.run(
            f"""SELECT {SIGHTING_COLUMNS}, is_placed, max(sightings.rowid) FROM sightings
            JOIN photos ON photos.id = photo_id WHERE photo_id = ? AND joining IS NULL
            GROUP BY spot ORDER BY spot""",
            photo_id,
        )
    if not found:
        raise NotFound(_GONE)
    [row] = found
    with or_damaged():
        size, added = (int(row["width"]), int(row["height"])), float(row["added"])
    return SavedPhoto(
        photo_id,
        size,
        tuple(sighting_in(db, it) for it in sightings),
        *parse_notes(row["notes"]),
        row["game_id"],
        row["phone"],
        row["batch"],
        bool(row["is_pending"]),
        added,
        frozenset(it["spot"] for it in sightings if it["is_placed"]),
    )


def load_picture(db: Database, group: str, photo_id: str) -> bytes:
    jpeg = db.value(
        "SELECT jpeg FROM pictures JOIN photos ON id = photo_id WHERE id = ? AND group_id = ?",
        photo_id,
        group,
    )
    if jpeg is None:
        raise NotFound(_GONE)
    if not isinstance(jpeg, bytes):
        raise DamagedGame
    return jpeg


def file_photo(db: Database, photo_id: str, game_id: str) -> None:
    db.run("UPDATE photos SET game_id = ? WHERE id = ?", game_id, photo_id)


def move_photos(db: Database, game_id: str, to_game_id: str) -> list[str]:
    """Files all of a game's photos in another, and returns their ids."""
    statement = "UPDATE photos SET game_id = ? WHERE game_id = ? RETURNING id"
    return [photo_id for (photo_id,) in db.run(statement, to_game_id, game_id)]


def ask_about(db: Database, photo_id: str, sighting_ids: list[str]) -> None:
    """Makes the photo pending, until these landscapes of it have been placed."""
    db.run("UPDATE photos SET is_pending = 1 WHERE id = ?", photo_id)
    for sighting_id in sighting_ids:
        db.run("UPDATE sightings SET is_placed = 0 WHERE id = ?", sighting_id)


def settle_photo(db: Database, photo_id: str) -> None:
    db.run("UPDATE photos SET is_pending = 0 WHERE id = ?", photo_id)


def pending_photos(db: Database, group: str) -> list[tuple[str, str | None, str]]:
    """The id, game and phone of each, oldest first."""
    statement = "SELECT id, game_id, phone FROM photos WHERE group_id = ? AND is_pending"
    return [tuple(row) for row in db.run(f"{statement} ORDER BY added", group)]


def unplaced_photo(db: Database, game_id: str) -> str | None:
    photo_id: str | None = db.value(
        """SELECT id FROM photos INDEXED BY photos_by_game WHERE game_id = ? AND is_pending
        AND EXISTS (SELECT 1 FROM sightings WHERE photo_id = photos.id)""",
        game_id,
    )
    return photo_id


def has_landscape(db: Database, photo_id: str) -> bool:
    return bool(db.value("SELECT 1 FROM sightings WHERE photo_id = ?", photo_id))


def days_taken(db: Database, game_id: str) -> list[date]:
    """The days on which the game's photos were taken, as far as their files said. Oldest first."""
    rows = db.run("SELECT taken FROM photos WHERE game_id = ?", game_id)
    return sorted({day for (text,) in rows if (day := day_in(text))})


def photos_without_looks(db: Database, game_id: str) -> set[str]:
    """The game's photos that no step shows, such as those of its cards."""
    rows = db.run(
        f"""SELECT id FROM photos WHERE game_id = ? AND NOT EXISTS
        (SELECT 1 FROM steps WHERE sighting_id IN ({drawing_on("photo_id = photos.id")}))""",
        game_id,
    )
    return {photo_id for (photo_id,) in rows}


def batch_photos(db: Database, group: str, batch: str) -> list[str]:
    statement = "SELECT id FROM photos WHERE group_id = ? AND batch = ? ORDER BY rowid"
    return [photo_id for (photo_id,) in db.run(statement, group, batch)]


def live_copy(db: Database, group: str, digest: str) -> str | None:
    """The photo that this file gave before, unless its game is over."""
    photo_id: str | None = db.value(
        """SELECT photos.id FROM photos LEFT JOIN games ON games.id = game_id
        WHERE photos.group_id = ? AND digest = ? AND (is_pending OR NOT is_finished)""",
        group,
        digest,
    )
    return photo_id


def earlier_use(db: Database, photo_id: str) -> str | None:
    """The latest finished game that was scored from the same file."""
    game_id: str | None = db.value(
        """SELECT games.id FROM photos AS this
        JOIN photos AS same ON (same.group_id, same.digest) = (this.group_id, this.digest)
        JOIN games ON games.id = same.game_id
        WHERE this.id = ? AND this.digest != '' AND NOT same.is_pending AND is_finished
        ORDER BY played DESC""",
        photo_id,
    )
    return game_id


def discard_photo(db: Database, group: str, photo_id: str) -> str | None:
    """Returns the game that it was for. It parses no row, so a damaged photo goes too."""
    statement = "SELECT game_id FROM photos WHERE id = ? AND group_id = ?"
    for (game_id,) in db.run(statement, photo_id, group):
        release_photo(db, photo_id)
        return str(game_id) if game_id else None
    return None


def release_photo(db: Database, photo_id: str) -> None:
    """Delete it, unless some player's step, done or undone, shows it: then it is that game's."""
    user = db.value(
        f"""SELECT game_id FROM steps JOIN holdings ON holdings.id = holding_id
        WHERE sighting_id IN ({drawing_on("photo_id = ?1")})""",
        photo_id,
    )
    if user:
        statement = "UPDATE photos SET game_id = coalesce(game_id, ?), is_pending = 0 WHERE id = ?"
        db.run(statement, user, photo_id)
    else:
        db.run("DELETE FROM photos WHERE id = ?", photo_id)
        db.scrub_after_commit()
