"""The SQLite file: its transactions, and what to say when it fails."""

from __future__ import annotations

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from models.messages import say
from storage.errors import StorageError

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 3
HOME_GROUP = "home"
"""The one group of a laptop."""
_PATIENCE_MS = 5000
"""How long to wait for another process that is writing."""


def new_id() -> str:
    return secrets.token_hex(8)


class Database:
    """One connection, which every phone's thread takes in turn."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        self._damage: str | None = None
        self._needs_scrub = False
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self.path, _PATIENCE_MS / 1000, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            # A row that was cut in mid-character must not fail every query that passes it.
            self._connection.text_factory = lambda text: text.decode(errors="replace")
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(statement, values).fetchall()

    def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(statement, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Nothing changes between the statements in this block."""
        with self._within("BEGIN"):
            yield

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is saved or none of it. Inside another, it is part of that one."""
        with self._within("BEGIN IMMEDIATE"):
            yield

    def scrub_after_commit(self) -> None:
        """Deleted rows linger in the write-ahead log until it is emptied."""
        self._needs_scrub = True

    @contextmanager
    def _within(self, begin: str) -> Iterator[None]:
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute(begin)
            with self._connection:
                yield
            if self._needs_scrub:
                self._scrub()

    def _scrub(self) -> None:
        """While another process reads or the disk is full, it is left for the next time."""
        self.run("PRAGMA busy_timeout = 0")
        with suppress(StorageError):
            self._needs_scrub = bool(self.value("PRAGMA wal_checkpoint(TRUNCATE)"))
        self.run(f"PRAGMA busy_timeout = {_PATIENCE_MS}")

    def _prepare(self) -> None:
        """Nothing is written until the file has shown itself to be ours and sound."""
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
            raise sqlite3.DatabaseError("it holds another program's tables")
        # Checking the photos too would take minutes in a long history.
        for table in ("games", "seats", "steps") if version else ():
            if self.value(f"PRAGMA quick_check({table})") != "ok":
                raise sqlite3.DatabaseError(f"its {table} table fails SQLite's check")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            self.run(f"PRAGMA {pragma}")
        if version < SCHEMA_VERSION:
            self._upgrade(version)
        self.run("PRAGMA foreign_keys = ON")

    def _upgrade(self, version: int) -> None:
        from storage import schema_1  # It writes through modules that import this one.

        with self.transaction():
            if self.value("PRAGMA user_version") != version:  # Another server was quicker.
                return
            if version:
                self._copy_aside(self.path.with_name(f"games.schema-{version}.sqlite3"))
            if version == 1:
                schema_1.set_aside(self)
            if version < 2:
                self._run_script(files("storage") / "schema.sql")
                self.run("INSERT INTO groups (id, created) VALUES (?, strftime('%s'))", HOME_GROUP)
            for script in sorted((files("storage") / "schema_3").iterdir(), key=str):
                self._run_script(script)
            if version == 1:
                schema_1.bring_over(self)
            self.run(f"PRAGMA user_version = {SCHEMA_VERSION}")
            self.scrub_after_commit()

    def _run_script(self, script: Traversable) -> None:
        """Statement by statement, since `executescript` would commit the upgrade half done."""
        for statement in script.read_text("utf-8").split(";\n"):
            self.run(statement)

    def _copy_aside(self, path: Path) -> None:
        """Through a second connection, since one that is writing cannot be copied."""
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(draft)) as new:
                old.backup(new)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        if self._damage:
            raise StorageError(self._damage)
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                message = say(
                    "storage.full",
                    "The server's disk is full, so nothing can be saved. Free some space; "
                    "saved games are safe.",
                )
            else:
                message = say(
                    "storage.unwritable",
                    "Games cannot be saved in {path} ({cause}). "
                    "Check that the disk has space and that the folder may be written.",
                    path=str(self.path),
                    cause=str(error),
                )
            raise StorageError(message) from error
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            self._damage = say(
                "storage.damaged",
                "The saved games in {path} are damaged ({cause}). The file has been left as it "
                "is. Restore a backup or move it away, then start again.",
                path=str(self.path),
                cause=str(error),
            )
            raise StorageError(self._damage) from error
