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
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.requests import Request, Response
from phone.host.screens import HOST

_PHONE = "this phone"
"""No other phone ever sees these games."""


class Games:
    def __init__(self, folder: Path, reader: Reader, host: Host = HOST) -> None:
        # Only the database's own files are on the disk. A copy would have to fit in memory.
        self.db = Database(folder, copies_before_upgrade=False)
        self.reader = reader
        self._host = host

    def visit(self, zone: tzinfo = UTC) -> Visit:
        return Visit(self.db, HOME_GROUP, _PHONE, self.reader, zone=zone)

    def answer(
        self, route: str, body: BinaryIO | None = None, languages: str = "en", zone: tzinfo = UTC
    ) -> Response:
        body = body or io.BytesIO()
        body.seek(0)
        return answer(Request(route, self.visit(zone), body, languages, self._host))


def _command_id(route: str, body: BinaryIO) -> str | None:
    parts = urlsplit(route)
    if parts.path == "commands":
        body.seek(0)
        with suppress(ValueError, LookupError, TypeError):  # The API will say what is wrong.
            return str(json.load(body)["id"])
    return next(iter(parse_qs(parts.query).get("id", ())), None)


@contextmanager
def ids_from(route: str, body: BinaryIO) -> Iterator[None]:
    """Makes new ids follow from that of the command in this request.

    A command that could not be saved is sent again at the next start, as are those after it.
    They name the game and the players that it made, so it must make the same ids again.
    """
    command_id = _command_id(route, body)
    token = id_source.set(_sequence(command_id) if command_id else id_source.get())
    try:
        yield
    finally:
        id_source.reset(token)


def _sequence(seed: str) -> Callable[[], str]:
    numbers = itertools.count()
    return lambda: hashlib.sha256(f"{seed} {next(numbers)}".encode()).hexdigest()[:16]
