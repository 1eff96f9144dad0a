"""What to say when the database fails. A mistake in our own SQL is no fault of the storage."""

from __future__ import annotations

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cascadia_scorer.storage.errors import DiskFull, StorageError
from models.messages import say

_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_MAY_PASS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            say(
                "storage.old_sqlite",
                "This Python has SQLite {found}, and games need {needed} or later. "
                "Install a newer Python.",
                found=".".join(map(str, sqlite3.sqlite_version_info)),
                needed=".".join(map(str, _OLDEST_SQLITE)),
            )
        )


class Faults:
    """Turns one file's failures into `StorageError`. Once it is found damaged, it is left alone."""

    def __init__(self, path: Path) -> None:
        self._path = str(path)
        self._damage: str | None = None

    @contextmanager
    def explained(self) -> Iterator[None]:
        if self._damage:
            raise StorageError(self._damage)
        try:
            yield
        except OSError as error:
            raise DiskFull() if error.errno == errno.ENOSPC else self._unwritable(error) from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest only adds detail.
            if code == sqlite3.SQLITE_FULL:
                raise DiskFull from error
            if code in _MAY_PASS:
                raise self._unwritable(error) from error
            if code in _DAMAGE:
                raise self.damaged(str(error)) from error
            raise

    def damaged(self, cause: str) -> StorageError:
        self._damage = say(
            "storage.damaged",
            "The saved games in {path} are damaged ({cause}). The file has been left as it "
            "is. Restore a backup or move it away, then start again.",
            path=self._path,
            cause=cause,
        )
        return StorageError(self._damage)

    def _unwritable(self, error: Exception) -> StorageError:
        return StorageError(
            say(
                "storage.unwritable",
                "Games cannot be saved in {path} ({cause}). "
                "Check that the disk has space and that the folder may be written.",
                path=self._path,
                cause=str(error),
            )
        )
