"""Phones without a browser. Each holds a long poll, as the page does."""

from __future__ import annotations

import asyncio
import html
import io
import json
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from urllib.parse import parse_qsl

import httpx
import psutil
from PIL import Image

from cascadia_scorer.ui.browser.board_views import BoardView
from cascadia_scorer.ui.browser.views import NewKey, Page, Reply, Trouble
from models.tiles import Animal
from sample_photos import sample_photo

_SENT_LONG_SIDE = 2400
"""As ui/web/camera.js shrinks a photo."""


@cache
def sent_photo(name: str) -> bytes:
    image, file = Image.open(io.BytesIO(sample_photo(name))), io.BytesIO()
    scale = _SENT_LONG_SIDE / max(image.size)
    image.resize((int(image.width * scale), int(image.height * scale))).save(
        file, "JPEG", quality=95
    )
    return file.getvalue()


class ScriptedPhone:
    def __init__(self, client: httpx.AsyncClient) -> None:
        self.client = client
        self.location: dict[str, str] = {}
        self.page: Page | None = None
        self.groups_seen: set[str] = set()
        self.retries = 0
        self._is_sending = False
        self._watching: asyncio.Task[None] | None = None

    def use_key(self, key: str) -> None:
        self.client.headers["Authorization"] = f"Bearer {key}"

    async def create_group(self) -> NewKey:
        return NewKey.model_validate_json(await self._post("groups", {}, b""))

    async def look(self, **location: str) -> None:
        self.location = location
        self._show(Page.model_validate_json(await self._call("GET", "screen", location)))

    async def upload(self, photo: bytes, **destination: str) -> Reply:
        query = {"id": secrets.token_hex(8), **self.location, **destination}
        return self._follow(await self._post("photos", query, photo))

    async def send(self, then: str | None = None, **command: object) -> Reply:
        envelope = {"id": secrets.token_hex(8), "command": command, "then": then}
        body = json.dumps(envelope).encode()
        return self._follow(await self._post("commands", self.location, body))

    async def correct(self, tile: int, animal: Animal) -> float:
        """Puts an animal on a tile of the landscape that shows. Returns the milliseconds."""
        board, started = self.board, time.perf_counter()
        named = board.model_dump(include={"game", "holding", "sighting"})
        reply = await self.send(
            None, type="set_piece", place=board.tiles[tile].place, piece=animal, **named
        )
        assert not reply.is_refusal, reply.notice
        return (time.perf_counter() - started) * 1000

    @property
    def board(self) -> BoardView:
        found = re.search('data-view="([^"]*)"', self.page.html if self.page else "")
        assert found, f"no landscape shows at {self.location}"
        return BoardView.model_validate_json(html.unescape(found[1]))

    def stop_watching(self) -> None:
        if task := self._watching:
            self._watching = None
            if not task.cancel():
                task.result()  # It failed.

    async def _post(self, route: str, query: dict[str, str], body: bytes) -> bytes:
        self._is_sending = True
        try:
            return await self._call("POST", route, query, body)
        finally:
            self._is_sending = False

    async def _call(
        self, method: str, route: str, query: dict[str, str], body: bytes = b""
    ) -> bytes:
        """Past a limit, or when the line drops, it waits and tries again, as the page does."""
        while True:
            try:
                answer = await self.client.request(
                    method, f"api/{route}", params=query, content=body
                )
            except (httpx.ReadError, httpx.RemoteProtocolError):
                seconds = 1
            else:
                if answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
                    return answer.raise_for_status().content
                seconds = Trouble.model_validate_json(answer.content).retry_seconds
            self.retries += 1
            await asyncio.sleep(seconds)

    def _follow(self, answer: bytes) -> Reply:
        reply = Reply.model_validate_json(answer)
        if reply.go:
            self.location = dict(parse_qsl(reply.go.removeprefix("?")))
        if reply.page:
            self._show(reply.page)
        return reply

    def _show(self, page: Page) -> None:
        self.groups_seen.update(re.findall('data-group="([^"]*)"', page.html))
        is_another_game = not self.page or page.game != self.page.game
        self.page = page
        if is_another_game:
            self.stop_watching()
            self._watching = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        while (page := self.page) and page.revision is not None:
            query = {"game": page.game, "revision": str(page.revision)}
            revision = int(await self._call("GET", "watch", query))
            if self._is_sending:
                await asyncio.sleep(0.25)  # Its own answer brings the screen, as in watch.js.
            if self.page and revision > (self.page.revision or 0):
                location = self.location
                fresh = await self._call("GET", "screen", location | {"redraw": "1"})
                if location == self.location:
                    self._show(Page.model_validate_json(fresh))


@asynccontextmanager
async def open_phones(
    address: str, count: int, per_address: int = 4
) -> AsyncIterator[list[ScriptedPhone]]:
    """They claim addresses of their own, which a server that trusts 127.0.0.1 believes."""
    phones = []
    async with AsyncExitStack() as stack:
        for number in range(count):
            high, low = divmod(number // per_address, 256)
            headers = {"X-Phone": str(number), "X-Forwarded-For": f"10.0.{high}.{low}"}
            client = httpx.AsyncClient(
                base_url=address,
                headers=headers,
                timeout=120,
                trust_env=False,
                verify=False,  # There is no TLS here, and loading certificates is slow.
                limits=httpx.Limits(keepalive_expiry=2),
            )
            phones.append(ScriptedPhone(await stack.enter_async_context(client)))
            stack.callback(phones[-1].stop_watching)
        yield phones


@asynccontextmanager
async def watching_server(pid: int) -> AsyncIterator[list[float]]:
    """Collects the resident megabytes of the server and its reader together."""
    server, seen = psutil.Process(pid), []
    processes = [server, *server.children()]

    async def watch() -> None:
        while True:
            seen.append(sum(it.memory_info().rss for it in processes) / 1e6)
            await asyncio.sleep(0.01)

    watcher = asyncio.create_task(watch())
    yield seen
    assert watcher.cancel() and processes[1:] == server.children(), "the reader crashed"
