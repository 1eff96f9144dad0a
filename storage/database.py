"""The SQLite file: its schema, its transactions, and what to say when it fails."""

from __future__ import annotations

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

FILE_NAME = "games.sqlite3"

# Entry n takes the file from schema version n to n + 1. Released entries never change.
_MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY, started REAL NOT NULL, changed REAL NOT NULL,
        is_sample INTEGER NOT NULL, cards TEXT NOT NULL, rulings TEXT NOT NULL,
        results TEXT NOT NULL DEFAULT '[]');
    CREATE TABLE photos (id TEXT PRIMARY KEY, added REAL NOT NULL, jpeg BLOB NOT NULL);
    CREATE TABLE shots (
        id TEXT PRIMARY KEY, photo_id TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
        reading TEXT NOT NULL);
    CREATE TABLE seats (
        id TEXT PRIMARY KEY, game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL, name TEXT NOT NULL, step INTEGER NOT NULL DEFAULT 0,
        is_removed INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE steps (
        seat_id TEXT NOT NULL REFERENCES seats ON DELETE CASCADE, step INTEGER NOT NULL,
        shot_id TEXT REFERENCES shots, state TEXT NOT NULL, PRIMARY KEY (seat_id, step));
    CREATE TABLE receipts (id TEXT PRIMARY KEY, added REAL NOT NULL, outcome TEXT NOT NULL);
    CREATE INDEX games_by_change ON games (changed);
    CREATE INDEX seats_by_game ON seats (game_id);
    CREATE INDEX steps_by_shot ON steps (shot_id);
    CREATE INDEX shots_by_photo ON shots (photo_id);
    """,
)
SCHEMA_VERSION = len(_MIGRATIONS)


class StorageError(Exception):
    """Games cannot be read or saved just now. The message says why, and what to do."""


def new_id() -> str:
    return secrets.token_hex(8)


class Database:
    """One connection, which every phone's thread takes in turn."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.commits = 0
        """Grows with every saved change, so that a screen can tell cheaply that it is stale."""
        self._lock = threading.RLock()
        self._damage: str | None = None
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self.reading():
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Nothing changes between the statements in this block."""
        with self._lock, self._explained():
            yield

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is saved or none of it. Inside another, it is part of that one."""
        with self.reading():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield
            self.commits += 1

    def _prepare(self) -> None:
        """Nothing is written until the file has shown itself to be ours and sound."""
        version = self.run("PRAGMA user_version")[0][0]
        if version > SCHEMA_VERSION:
            raise StorageError(f"{self.path} is from a newer Cascadia Scorer. Update to open it.")
        if version == 0 and self.run("SELECT 1 FROM sqlite_master"):
            raise sqlite3.DatabaseError("it holds another program's tables")
        # Checking the photos too would take minutes in a long history.
        for table in ("games", "seats", "steps") if version else ():
            if self.run(f"PRAGMA quick_check({table})")[0][0] != "ok":
                raise sqlite3.DatabaseError(f"its {table} table fails SQLite's check")
        for pragma in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self.run(f"PRAGMA {pragma}")
        for reached, script in enumerate(_MIGRATIONS[version:], version + 1):
            self._connection.executescript(
                f"BEGIN; {script} PRAGMA user_version = {reached}; COMMIT;"
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        if self._damage:
            raise StorageError(self._damage)
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise StorageError(
                    "The laptop's disk is full, so nothing can be saved. Free some space; "
                    "saved games are safe."
                ) from error
            raise StorageError(
                f"Games cannot be saved in {self.path} ({error}). "
                "Check that the disk has space and that the folder may be written."
            ) from error
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, ValidationError) as error:
            self._damage = (
                f"The saved games in {self.path} are damaged ({str(error).splitlines()[0]}). The "
                "file has been left as it is. Restore a backup or move it away, then start again."
            )
            raise StorageError(self._damage) from error
