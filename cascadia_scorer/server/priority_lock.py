"""Runs taps and screens one at a time, taps first.

Python's threads share one core, and each query hands it to another for milliseconds. So four
requests at once are all slow, where one after another the first is as quick as if it were alone.
"""

from __future__ import annotations

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

_LONGEST_HOLD_SECONDS = 0.3
"""Work that takes longer goes on beside the next, so one hard game holds up no other."""


class PriorityLock:
    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._numbers = count()
        self._holder: asyncio.Future[None] | None = None

    @asynccontextmanager
    async def held(self, patience_seconds: float) -> AsyncIterator[None]:
        """Waits for a turn. Whoever's patience ends first goes first, so nobody is starved."""
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        heapq.heappush(self._waiting, (loop.time() + patience_seconds, next(self._numbers), turn))
        self._release(None)
        try:
            await turn
            loop.call_later(_LONGEST_HOLD_SECONDS, self._release, turn)
            yield
        finally:
            self._release(turn)

    def _release(self, holder: asyncio.Future[None] | None) -> None:
        """Passes the lock on, if `holder` still has it."""
        if self._holder is not holder:
            return
        self._holder = None
        while self._waiting and not self._holder:
            *_, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                self._holder = turn
                turn.set_result(None)
