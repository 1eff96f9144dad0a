"""What `worker/worker.js` calls. Arguments that are typed `Any` are JavaScript's objects."""

from __future__ import annotations

import io
import json
from datetime import timedelta, timezone, tzinfo
from pathlib import Path
from typing import Any, BinaryIO
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cascadia_scorer.storage.errors import StorageError
from models.messages import Message
from phone.host import known_answers
from phone.host.engine import BrowserEngine
from phone.host.games import Games
from phone.host.waiting import patiently
from vision.engine import use_engine

_IN_MEMORY = Path("/memory")
_TROUBLES = {"storage.newer": "newer", "storage.damaged": "damaged"}


class Bridge:
    def __init__(self, browser: Any, folder: str) -> None:
        use_engine(BrowserEngine(browser))
        self.trouble: str | None = None
        """Why the saved games are not in use, as a key of `screens.words`."""
        try:
            self.games = Games(Path(folder))
        except StorageError as error:  # They are left as they are, and a game can still be scored.
            self.trouble = _trouble(error)
            self.games = Games(_IN_MEMORY)

    def engine_is_sound(self) -> bool:
        return known_answers.engine_is_sound()

    async def answer(self, request: Any, write: Any) -> str:
        """Gives the body to `write`, piece by piece. Returns the status and headers as JSON."""
        self.games.reader.hindrance = request.hindrance
        body, zone = _file(request.body), _zone(request.zone, request.offset)
        response = await patiently(
            lambda: self.games.answer(request.route, body, request.languages, zone)
        )
        for piece in [response.body] if isinstance(response.body, bytes) else response.body:
            write(piece)
        try:
            self.games.db.value("SELECT 1")
        except StorageError as error:
            self.trouble = _trouble(error)
        return json.dumps({"status": response.status, "headers": response.headers})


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
        piece = self._body.read(self._position, self._position + len(buffer)).to_bytes()
        buffer[: len(piece)] = piece
        self._position += len(piece)
        return len(piece)

    def readall(self) -> bytes:
        rest = bytearray(max(0, self._body.size - self._position))
        self.readinto(rest)
        return bytes(rest)
