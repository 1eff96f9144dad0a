"""What one running server holds: its database, its reader, and the phones that wait for changes."""

from __future__ import annotations

import asyncio
import gc
import sys
import threading
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from datetime import timedelta
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool

from cascadia_scorer.play import groups
from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.scores import renew_old_results
from cascadia_scorer.server.fair_queue import FairQueue
from cascadia_scorer.server.priority_lock import PriorityLock
from cascadia_scorer.server.process import allow_many_connections, log, on_stop_signal, start_log
from cascadia_scorer.server.quotas import Quotas
from cascadia_scorer.server.reader_process import ReaderProcess
from cascadia_scorer.server.settings import Settings
from cascadia_scorer.server.watchers import Watchers
from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.groups import repeat_replacements
from cascadia_scorer.storage.server_database import ServerDatabase
from cascadia_scorer.ui.api import Work

_Result = TypeVar("_Result")

# Bytes for decoding a photo: what the server's two processes leave of 1 GB.
LAPTOP_DECODING = 640_000_000
PUBLIC_DECODING = 450_000_000
_PUBLIC_NICENESS = 5
"""There, other groups' taps come before a photo. On a laptop, other programs would."""
_THREADS_PER_GROUP = 3
"""For each kind of work, of the few dozen that all groups share."""
_HEALTH_SECONDS = 1
"""Anybody may ask, and finding out takes a write."""
_SWITCH_SECONDS = 0.001
"""How long a busy thread keeps the event loop waiting. Python's own 5 ms add up in a tap."""
_EXPIRY_SECONDS = 3600


class Service:
    def __init__(self, settings: Settings, reader: Reader | None = None) -> None:
        reading = (
            (PUBLIC_DECODING, _PUBLIC_NICENESS) if settings.is_public else (LAPTOP_DECODING, 0)
        )
        self.settings, self.reader = settings, reader or ReaderProcess(*reading)
        self.watchers = Watchers()
        self.queues: defaultdict[Work, FairQueue] = defaultdict(FairQueue)
        self._processor = PriorityLock()
        self.run = new_id()
        self.quotas = Quotas(settings.limits if settings.is_public else None)
        self.is_stopping = False
        self._db: ServerDatabase | None = None
        self._healthy_until = 0.0
        self._opening = threading.Lock()
        self._threads: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    @property
    def db(self) -> ServerDatabase:
        """Opened on first use, so that a phone is told why if it cannot be."""
        with self._opening:
            if not self._db:
                db = ServerDatabase(self.settings.folder)
                repeat_replacements(db)
                self._db = db
                threading.Thread(target=self._renew, args=(self._db,), daemon=True).start()
            return self._db

    def can_save(self) -> bool:
        if time.monotonic() >= self._healthy_until:
            try:
                self.db.check_writable()
            except StorageError as error:
                log.error("%s", error)
                return False
            self._healthy_until = time.monotonic() + _HEALTH_SECONDS
        return True

    async def work_for(
        self, group: str, work: Callable[[], _Result], patience_seconds: float | None = None
    ) -> _Result:
        """Runs `work` in a thread, of which one group gets only a few.

        With `patience_seconds`, it waits for its turn among taps and screens.
        """
        turn = nullcontext() if patience_seconds is None else self._processor.held(patience_seconds)
        kind = (group, patience_seconds)  # Or a tap would wait behind its own group's redraws.
        async with self._threads.setdefault(kind, asyncio.Semaphore(_THREADS_PER_GROUP)), turn:
            return await run_in_threadpool(work)

    @asynccontextmanager
    async def running(self, app: object) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        start_log(is_verbose=self.settings.is_public)
        allow_many_connections()
        on_stop_signal(lambda: loop.call_soon_threadsafe(self._begin_to_stop))
        self.reader.start()
        chores = asyncio.create_task(self._expire_groups())
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # A full collection stops every tap, and need not look at the modules.
        log.info("started")
        try:
            yield
        finally:
            self._begin_to_stop()
            chores.cancel()
            with suppress(asyncio.CancelledError):
                await chores
            self.reader.close()
            if self._db:
                self._db.close()
            log.info("stopped")

    def _begin_to_stop(self) -> None:
        self.is_stopping = True
        self.watchers.wake_all()

    def _renew(self, db: Database) -> None:
        try:
            renew_old_results(db)
        except Exception:
            if not self.is_stopping:
                log.exception("old games could not be scored again")

    async def _expire_groups(self) -> None:
        while days := self.settings.is_public and self.settings.limits.expire_days:
            with suppress(StorageError):
                await run_in_threadpool(self._expire, timedelta(days))
            await asyncio.sleep(_EXPIRY_SECONDS)

    def _expire(self, age: timedelta) -> None:
        for group in groups.delete_idle(self.db, age):
            log.info("group=%s expired", group)
