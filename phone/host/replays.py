"""A command that could not be saved is sent again at the next start, as are those after it."""

from __future__ import annotations

import hashlib
import itertools
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO
from urllib.parse import parse_qsl, urlsplit

from cascadia_scorer.storage.database import Database, id_source


def envelope_of(route: str, body: BinaryIO) -> dict[str, Any]:
    """What the outbox sent: its `id`, and for a tap its `command`."""
    parts = urlsplit(route)
    if parts.path != "commands":
        return dict(parse_qsl(parts.query))
    with suppress(ValueError, TypeError):  # The API will say what is wrong.
        return dict(json.load(body))
    return {}


@contextmanager
def ids_from(envelope: dict[str, Any]) -> Iterator[None]:
    """Makes the same new ids each time, since later commands name the game and its players."""
    token = id_source.set(_sequence(envelope["id"]) if "id" in envelope else id_source.get())
    try:
        yield
    finally:
        id_source.reset(token)


def corrects_another_reading(db: Database, envelope: dict[str, Any], updated: float) -> bool:
    """Whether a tile was corrected before the app was `updated`, and its photo read again since.

    Another reader numbers the places differently, so the correction could land on the wrong tile.
    """
    match envelope:
        case {"id": str(made), "command": {"sighting": str(sighting)}}:
            milliseconds = made.partition("-")[0]
            read = db.value(
                "SELECT added FROM photos JOIN sightings ON photo_id = photos.id "
                "WHERE sightings.id = ?",
                sighting,
            )
            return milliseconds.isdecimal() and int(milliseconds) / 1000 < updated <= (read or 0)
    return False


def _sequence(seed: str) -> Callable[[], str]:
    numbers = itertools.count()
    return lambda: hashlib.sha256(f"{seed} {next(numbers)}".encode()).hexdigest()[:16]
