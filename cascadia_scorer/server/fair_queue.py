"""A queue for heavy work. Groups take turns, so one group's pile of photos starves no other."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairQueue:
    def __init__(self) -> None:
        self._work = asyncio.Lock()
        self._groups: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def of(self, group: str) -> AsyncIterator[None]:
        """Waits for the group's turn. The longest waiting goes first, and one of a group queues."""
        async with self._groups.setdefault(group, asyncio.Lock()), self._work:
            yield
