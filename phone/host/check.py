"""Check this phone: reads the sample, and saves and reloads a game, apart from the real games."""

from __future__ import annotations

import io
import json
import time
from contextlib import closing
from pathlib import Path

from phone.host import known_answers
from phone.host.games import Games
from phone.host.waiting import patiently


class Check:
    """The worker closes the files and opens them afresh between the two steps."""

    async def read_and_save(self, folder: str) -> str:
        """JSON: the tiles that are right, their number, and the seconds that reading took."""
        games, photo = Games(Path(folder)), known_answers.sample()

        def work() -> tuple[int, int]:
            _, reading = games.reader.read(photo)
            self._seconds = time.perf_counter() - started
            reply = _json(games, "photos?id=check", photo)
            self._screen = f"screen{reply['go']}"
            self._shown = _json(games, self._screen)["html"]
            return known_answers.tiles_right(reading)

        with closing(games.db):
            started = time.perf_counter()
            right, tiles = await patiently(work)
        return json.dumps({"right": right, "tiles": tiles, "seconds": self._seconds})

    def is_reloaded(self, folder: str) -> bool:
        games = Games(Path(folder))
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
