"""The SQLite file: opening it, upgrading it, and its transactions."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from datetime import tzinfo
from pathlib import Path
from secrets import token_hex
from typing import Any

from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.faults import Faults, require_recent_sqlite
from cascadia_scorer.storage.migrations import SCHEMA_VERSION, migrate, old_days
from models.messages import say

FILE_NAME = "games.sqlite3"
HOME_GROUP = "home"
"""The one group of a laptop."""
_PATIENCE_MS = 5000
"""How long to wait for another process that is writing."""
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # Without it, macOS leaves a commit in the drive's cache.
    "secure_delete = ON",
)


id_source: ContextVar[Callable[[], str]] = ContextVar("id_source", default=lambda: token_hex(8))
"""A host that replays commands sets it, so that each makes the same ids again."""


def new_id() -> str:
    return id_source.get()()


class Database:
    """One connection, which threads take in turn. A server has a `ServerDatabase` instead."""

    def __init__(self, folder: Path, *, copies_before_upgrade: bool = True) -> None:
        require_recent_sqlite()
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        self._faults = Faults(self.path)
        self._copies_before_upgrade = copies_before_upgrade
        self._needs_scrub = False
        self._after_commit: list[Callable[[], object]] = []
        with self._faults.explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = self._connect()
            try:
                self._prepare()
                self._undated_groups = old_days.groups_with_guessed_days(self._connection)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock, self._faults.explained():
            return self._connection.execute(statement, values).fetchall()

    def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(statement, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Gives the statements in this block one unchanging view."""
        with self._within("BEGIN"):
            yield

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is saved or none of it. Inside another, it is part of that one."""
        with self._within("BEGIN IMMEDIATE"):
            yield

    def after_commit(self, action: Callable[[], object]) -> None:
        """Runs `action` once other threads can see this transaction, or now if there is none."""
        with self._lock:
            if self._connection.in_transaction:
                self._after_commit.append(action)
                return
        action()

    def scrub_after_commit(self) -> None:
        """Wipes what is being deleted from the write-ahead log, and drops an upgrade's copy."""
        self._needs_scrub = True
        for copy in self.path.parent.glob("games.schema-*"):
            if copy.is_file():
                copy.unlink(missing_ok=True)

    def date_old_games(self, group: str, zone: tzinfo) -> None:
        """Ends the upgrade of a group whose days were guessed. For any other it asks nothing."""
        if group in self._undated_groups:
            with self.transaction():
                old_days.date_games(self._connection, group, zone)
            self._undated_groups.discard(group)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, _PATIENCE_MS / 1000, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        # A row that was cut in mid-character must not fail every query that passes it.
        connection.text_factory = lambda text: text.decode(errors="replace")
        return connection

    @contextmanager
    def _within(self, begin: str) -> Iterator[None]:
        with self._lock, self._faults.explained():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute(begin)
            actions = self._after_commit = []
            with self._connection:
                yield
            self._scrub()
        for action in actions:
            action()

    def _scrub(self) -> None:
        """Empties the log. While somebody reads or the disk is full, that waits for next time."""
        if self._needs_scrub:
            self.run("PRAGMA busy_timeout = 0")
            with suppress(StorageError):
                self._needs_scrub = bool(self.value("PRAGMA wal_checkpoint(TRUNCATE)"))
            self.run(f"PRAGMA busy_timeout = {_PATIENCE_MS}")

    def _prepare(self) -> None:
        """Checks that the file is ours and sound, and only then upgrades it."""
        version = self.value("PRAGMA user_version")
        if version > SCHEMA_VERSION:
            raise StorageError(
                say(
                    "storage.newer",
                    "{path} is from a newer Cascadia Scorer. Update to open it.",
                    path=str(self.path),
                )
            )
        if version == 0 and self.run("SELECT 1 FROM sqlite_master"):
            raise self._faults.damaged("it holds another program's tables")
        # Checking the photos too would take minutes in a long history.
        for table in ("games", "seats", "steps") if version else ():
            if self.value(f"PRAGMA quick_check({table})") != "ok":
                raise self._faults.damaged(f"its {table} table fails SQLite's check")
        for pragma in _PRAGMAS:
            self.run(f"PRAGMA {pragma}")
        if version < SCHEMA_VERSION:
            self._upgrade(version)
        self.run("PRAGMA foreign_keys = ON")

    def _upgrade(self, version: int) -> None:
        with self.transaction():
            if self.value("PRAGMA user_version") != version:  # Another server was quicker.
                return
            self.scrub_after_commit()  # An older copy may hold what has since been deleted.
            if version and self._copies_before_upgrade:
                self._copy_aside(self.path.with_name(f"games.schema-{version}.sqlite3"))
            migrate(self._connection, version)

    def _copy_aside(self, path: Path) -> None:
        """Keeps the old file until something is deleted.

        It goes through a second connection, since one that is writing cannot be copied.
        """
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(draft)) as new:
                old.backup(new)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
