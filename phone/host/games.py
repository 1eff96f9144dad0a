"""The phone's one group of games, and the requests that reach it."""

from __future__ import annotations

import hashlib
import io
import itertools
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, tzinfo
from pathlib import Path
from typing import BinaryIO
from urllib.parse import parse_qs, urlsplit

from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.database import HOME_GROUP, Database, id_source
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.requests import Request, Response
from models.reading import PhotoReading
from phone.host.screens import HOST
from phone.host.waiting import once

_PHONE = "this phone"
"""No other phone ever sees these games."""


class PhoneReader(Reader):
    hindrance: str | None = None
    """Why no photo can be read just now. It is our fault, so the photo stays in the outbox."""

    def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        if self.hindrance:
            raise RuntimeError(self.hindrance)
        read = super().read
        return once(("read", hashlib.sha256(data).digest()), lambda: read(data))


class Games:
    def __init__(self, folder: Path) -> None:
        self.db = Database(folder)
        self.reader = PhoneReader()

    def answer(
        self, route: str, body: BinaryIO | None = None, languages: str = "en", zone: tzinfo = UTC
    ) -> Response:
        body = body or io.BytesIO()
        visit = Visit(self.db, HOME_GROUP, _PHONE, self.reader, zone=zone)
        with _ids_from(_command_id(route, body)):
            body.seek(0)
            return answer(
                Request(route=route, visit=visit, body=body, languages=languages, host=HOST)
            )


def _command_id(route: str, body: BinaryIO) -> str | None:
    parts = urlsplit(route)
    if parts.path == "commands":
        body.seek(0)
        with suppress(ValueError, LookupError, TypeError):  # The API will say what is wrong.
            return str(json.load(body)["id"])
    return next(iter(parse_qs(parts.query).get("id", ())), None)


@contextmanager
def _ids_from(command_id: str | None) -> Iterator[None]:
    """A command that could not be saved is sent again at the next start, as are those after it.

    They name the game and the players that it made, so it must make the same ids again.
    """
    token = id_source.set(_sequence(command_id) if command_id else id_source.get())
    try:
        yield
    finally:
        id_source.reset(token)


def _sequence(seed: str) -> Callable[[], str]:
    numbers = itertools.count()
    return lambda: hashlib.sha256(f"{seed} {next(numbers)}".encode()).hexdigest()[:16]
