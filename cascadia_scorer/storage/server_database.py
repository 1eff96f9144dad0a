"""The database as many phones share it: reads run beside a write, and the disk is never filled."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.disk_reserve import is_short_of_space
from cascadia_scorer.storage.errors import DiskFull


class _Thread(threading.local):
    """What the current thread is in the middle of."""

    is_writing = False
    is_deleting = False
    reader: sqlite3.Connection | None = None


class ServerDatabase(Database):
    def __init__(self, folder: Path) -> None:
        self._thread = _Thread()
        self._idle_readers: list[sqlite3.Connection] = []
        if folder.is_dir():
            is_short_of_space(folder)  # Opening the file needs some room too.
        super().__init__(folder)

    def close(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().close()
        super().close()

    def check_writable(self) -> None:
        """Raises the `StorageError` that a new photo would meet for want of room or of leave."""
        with self.transaction():
            if is_short_of_space(self.path.parent):
                raise DiskFull
            self.run(f"PRAGMA user_version = {self.value('PRAGMA user_version')}")

    def run(self, statement: str, *values: object) -> list[Any]:
        if self._thread.is_writing or not statement.lstrip().startswith(("SELECT", "WITH")):
            return super().run(statement, *values)
        with self._reader() as reader:
            return reader.execute(statement, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[None]:
        if self._thread.is_writing or self._thread.reader:
            yield
            return
        with self._reader() as reader, reader:
            reader.execute("BEGIN")
            yield

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._thread.is_writing:
            yield
            return
        with super().transaction():
            self._thread.is_writing, self._thread.is_deleting = True, False
            try:
                # The last of the disk is kept for deleting. Pages that were freed are still used.
                most = is_short_of_space(self.path.parent) and self._pages()
                yield
                if most and self._pages() > most and not self._thread.is_deleting:
                    raise DiskFull
            finally:
                self._thread.is_writing = False

    def scrub_after_commit(self) -> None:
        super().scrub_after_commit()
        self._thread.is_deleting = True

    def _pages(self) -> int:
        return int(self.value("PRAGMA page_count"))

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        with self._faults.explained():
            if self._thread.reader:
                yield self._thread.reader
                return
            reader = self._thread.reader = self._idle_reader()
            try:
                yield reader
            finally:
                self._thread.reader = None
                self._idle_readers.append(reader)
        # This reader may be what kept deleted rows in the log.
        if self._needs_scrub and self._lock.acquire(blocking=False):
            try:
                self._scrub()
            finally:
                self._lock.release()

    def _idle_reader(self) -> sqlite3.Connection:

        with suppress(IndexError):
            return self._idle_readers.pop()
        reader = self._connect()
        reader.execute("PRAGMA query_only = ON")
        return reader
