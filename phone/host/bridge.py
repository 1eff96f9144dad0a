"""What `worker/worker.js` calls. Arguments that are typed `Any` are JavaScript's objects."""

from __future__ import annotations

import io
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta, timezone, tzinfo
from http import HTTPStatus
from pathlib import Path
from typing import Any, BinaryIO
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cascadia_scorer.languages import _, best_language, speaking
from cascadia_scorer.play.scores import renew_old_results
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.ui.api import Work, failure, route_of
from cascadia_scorer.ui.requests import Declined, Response
from models.errors import InputError
from models.messages import Message
from phone.host import known_answers
from phone.host.engine import BrowserEngine
from phone.host.games import Games
from phone.host.reader import PhoneReader
from phone.host.replays import corrects_another_reading, envelope_of, ids_from
from phone.host.screens import HOST, words
from phone.host.waiting import patiently
from vision.engine import use_engine

_IN_MEMORY = Path("/memory")
_TROUBLES = {"storage.newer": "newer", "storage.damaged": "damaged"}


class Bridge:
    def __init__(self, browser: Any, disk: Any, folder: str, start: Any) -> None:
        engine = BrowserEngine(browser)
        use_engine(engine)
        self.reader = PhoneReader(engine)
        self._disk, host = disk, replace(HOST, address=start.address)
        self._updated = float(start.updated) / 1000
        self._unopened: str | None = None
        try:
            self.games = Games(Path(folder), self.reader, host)
        except StorageError as error:  # They are left as they are, and a game can still be scored.
            self._unopened = _trouble(error)
            self.games = Games(_IN_MEMORY, self.reader, host)
        with suppress(StorageError):  # `trouble` will say so.
            renew_old_results(self.games.db)

    @property
    def trouble(self) -> str | None:
        """Why nothing is being saved, as a key of `screens.words`."""
        return self._why_games_are_missing() or self._disk.trouble or None

    async def warm(self) -> None:
        """Reads the sample, since a browser compiles and tunes code the first time that it runs."""
        if not self.reader.is_warm:
            with suppress(Exception):  # A real photo will meet the same fault, and say so.
                await patiently(lambda: self.reader.read(known_answers.sample()))

    async def answer(self, request: Any, body: Any) -> str:
        """Writes the answer's body. Returns the status and headers as JSON."""
        with speaking(best_language(request.languages.split(","))):
            try:
                response = await self._response(request)
                if not isinstance(response.body, bytes):
                    await body.useDisk()
                _write(response, body.write)
            except Exception as error:
                body.clear()
                response = failure(error, HOST)
                _write(response, body.write)
        return json.dumps({"status": response.status, "headers": response.headers})

    async def _response(self, request: Any) -> Response:
        route = route_of(request.route)
        saves_all, opens = (
            bool(route and route.work is it) for it in (Work.WHOLE_GROUP, Work.BACKUP)
        )
        if saves_all and (why := self._why_games_are_missing()):
            raise _refusal(words()[why], _("No file was made, since it would lack your games."))
        if opens and (why := self.trouble):
            raise _refusal(words()[why], _("The file was not opened."))
        body, zone = _file(request.body), _zone(request.zone, request.offset)
        envelope = envelope_of(request.route, body)
        if corrects_another_reading(self.games.db, envelope, self._updated):
            raise _refusal(
                _(
                    "A photo that could not be saved was read again after the update. "
                    "Check its tiles, and make your corrections again."
                )
            )
        # A backup is too large to wait in memory for room, and the outbox cannot replay it.
        self._disk.isStrict = opens
        try:
            with ids_from(envelope):
                response = await patiently(
                    lambda: self.games.answer(request.route, body, request.languages, zone)
                )
        finally:
            self._disk.isStrict = False
        if opens and response.status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise _refusal(_("There is no room on this phone for all that the file holds."))
        return response

    def _why_games_are_missing(self) -> str | None:
        if not self._disk.isOnDisk:
            return str(self._disk.trouble)
        try:
            self.games.db.value("SELECT 1")
        except StorageError as error:
            return _trouble(error)
        return self._unopened


def _write(response: Response, write: Callable[[bytes], None]) -> None:
    for piece in [response.body] if isinstance(response.body, bytes) else response.body:
        write(piece)


def _refusal(*sentences: str) -> Declined:
    return Declined(HTTPStatus.UNPROCESSABLE_ENTITY, " ".join(sentences))


def _trouble(error: StorageError) -> str:
    kind = error.message.kind if isinstance(error.message, Message) else ""
    return _TROUBLES.get(kind, "refused")


def _zone(name: str, offset_minutes: int) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError):
        return timezone(timedelta(minutes=offset_minutes))


def _file(body: Any) -> BinaryIO:
    return io.BufferedReader(_BrowserFile(body), 2**18)


class _BrowserFile(io.RawIOBase):
    """Read as it is needed, since a backup may be larger than a phone lets Python's memory grow."""

    def __init__(self, body: Any) -> None:
        self._body, self._position = body, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, (0, self._position, self._body.size)[whence] + offset)
        return self._position

    def readinto(self, buffer: Any) -> int:
        piece = self._body.read(self._position, self._position + len(buffer))
        if piece is None:
            raise InputError(_("The file can no longer be read. Copy it to this phone first."))
        count: int = piece.byteLength
        piece.assign_to(memoryview(buffer)[:count])
        self._position += count
        return count

    def readall(self) -> bytes:
        rest = bytearray(max(0, self._body.size - self._position))
        self.readinto(rest)
        return bytes(rest)
