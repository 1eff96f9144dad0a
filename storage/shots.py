"""Photos and their readings."""

from __future__ import annotations

import io
import time
from functools import lru_cache

from PIL import Image
from pydantic import TypeAdapter

from models.errors import InputError
from models.reading import PhotoReading
from models.table import Shot
from storage.database import Database, new_id

STORED_LONG_SIDE = 1600

_READING = TypeAdapter(PhotoReading)
_UNUSED_PHOTOS_KEPT_SECONDS = 24 * 3600
_GONE = "That photo has been deleted. Choose it again."


def shrunk_jpeg(image: Image.Image) -> bytes:
    """Pixels only: no location, camera or time goes with them."""
    small, jpeg = image.convert("RGB"), io.BytesIO()
    small.thumbnail((STORED_LONG_SIDE, STORED_LONG_SIDE), Image.Resampling.BILINEAR)
    small.info.clear()
    small.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def add_photo(db: Database, jpeg: bytes) -> str:
    photo_id = new_id()
    db.run("INSERT INTO photos VALUES (?, ?, ?)", photo_id, time.time(), jpeg)
    return photo_id


def load_photo(db: Database, photo_id: str) -> bytes:
    for (jpeg,) in db.run("SELECT jpeg FROM photos WHERE id = ?", photo_id):
        return bytes(jpeg)
    raise InputError(_GONE)


def add_shot(db: Database, photo_id: str, reading: PhotoReading) -> Shot:
    shot = Shot(new_id(), photo_id, reading)
    db.run(
        "INSERT INTO shots VALUES (?, ?, ?)",
        shot.id,
        photo_id,
        _READING.dump_json(reading).decode(),
    )
    return shot


def load_shot(db: Database, shot_id: str) -> Shot:
    with db.reading():
        for photo_id, reading in db.run(
            "SELECT photo_id, reading FROM shots WHERE id = ?", shot_id
        ):
            return Shot(shot_id, photo_id, _parse_reading(reading))
    raise InputError(_GONE)


@lru_cache(maxsize=32)  # Every tap loads the same few again.
def _parse_reading(text: str) -> PhotoReading:
    return _READING.validate_json(text)


def delete_if_unused(db: Database, photo_ids: list[str]) -> None:
    for photo_id in photo_ids:
        db.run(
            """DELETE FROM photos WHERE id = ?1 AND NOT EXISTS (
                SELECT 1 FROM shots JOIN steps ON steps.shot_id = shots.id WHERE photo_id = ?1)""",
            photo_id,
        )


def delete_abandoned_photos(db: Database) -> None:
    """Those that never joined a game. A recent one may still be on someone's screen."""
    old = db.run("SELECT id FROM photos WHERE added < ?", time.time() - _UNUSED_PHOTOS_KEPT_SECONDS)
    with db.transaction():
        delete_if_unused(db, [photo_id for (photo_id,) in old])
