"""Wakes the phones that show a game when it changes, and no others."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

Topic = tuple[str, str]
"""A group, and one of its games or "" for its lists."""

_HEAD_START_SECONDS = 0.05
"""The phone that tapped gets its screen before the others ask for theirs."""


class Watchers:
    def __init__(self) -> None:
        self._waiting: defaultdict[Topic, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def watching(self, topic: Topic) -> Iterator[asyncio.Event]:
        self._loop, event = asyncio.get_running_loop(), asyncio.Event()
        self._waiting[topic].add(event)
        try:
            yield event
        finally:
            self._waiting[topic].discard(event)
            if not self._waiting[topic]:
                del self._waiting[topic]

    def notify(self, group: str, game_id: str | None) -> None:
        """Wakes the phones that watch this game. Any thread may call it."""
        if loop := self._loop:
            topic = (group, game_id or "")
            loop.call_soon_threadsafe(loop.call_later, _HEAD_START_SECONDS, self._wake, topic)

    def wake_all(self) -> None:
        for topic in self._waiting:
            self._wake(topic)

    def _wake(self, topic: Topic) -> None:
        for event in self._waiting.get(topic, ()):
            event.set()
