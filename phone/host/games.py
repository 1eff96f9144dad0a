"""The phone's one group of games, and the requests that reach it."""

from __future__ import annotations

import io
from datetime import UTC, tzinfo
from pathlib import Path
from typing import BinaryIO

from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.database import HOME_GROUP, Database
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
