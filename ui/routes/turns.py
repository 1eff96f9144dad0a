"""The queue for the reader. Groups take turns, so a pile of one group's photos delays no other."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turns:
    def __init__(self) -> None:
        self._reader = asyncio.Lock()
        self._groups: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def of(self, group: str) -> AsyncIterator[None]:
        """Locks serve the longest waiting first, and only one of a group waits for the reader."""
        async with self._groups.setdefault(group, asyncio.Lock()), self._reader:
            yield
