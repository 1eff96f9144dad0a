"""Check this phone: reads the sample, and saves and reloads a game, apart from the real games."""

from __future__ import annotations

import io
import json
import time
from contextlib import closing
from pathlib import Path

from cascadia_scorer.play.reading import Reader
from phone.host import known_answers
from phone.host.games import Games
from phone.host.waiting import patiently


class Check:
    """The worker closes the files and opens them afresh between the two steps."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    async def read_and_save(self, folder: str) -> str:
        """JSON for `Checked`, in messages.d.ts."""
        games, photo = Games(Path(folder), self._reader), known_answers.sample()
        await patiently(lambda: games.reader.read(photo))  # The first read is slower than the rest.

        def work() -> dict[str, float]:
            _, reading = games.reader.read(photo)
            read = time.perf_counter()
            reply = _json(games, "photos?id=check", photo)
            times = {"readSeconds": read - started, "saveSeconds": time.perf_counter() - read}
            self._screen = f"screen{reply['go']}"
            self._shown = _json(games, self._screen)["html"]
            right, tiles = known_answers.tiles_right(reading)
            return {"right": right, "tiles": tiles, **times}

        with closing(games.db):
            started = time.perf_counter()
            return json.dumps(await patiently(work))

    def is_reloaded(self, folder: str) -> bool:
        games = Games(Path(folder), self._reader)
        with closing(games.db):
            is_sound = games.db.value("PRAGMA integrity_check") == "ok"
            has_game = bool(games.db.value("SELECT count(*) FROM games"))
            return is_sound and has_game and _json(games, self._screen)["html"] == self._shown


def _json(games: Games, route: str, body: bytes = b"") -> dict[str, object]:
    content = games.answer(route, io.BytesIO(body)).body
    parsed: dict[str, object] = json.loads(
        content if isinstance(content, bytes) else b"".join(content)
    )
    return parsed
