"""A copy of the data folder, made while a server may be writing to it."""

from __future__ import annotations

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from cascadia_scorer.storage.data_folder import KEY_FILE
from cascadia_scorer.storage.database import FILE_NAME, new_id
from cascadia_scorer.storage.errors import StorageError


def copy_folder(folder: Path, target: Path) -> int:
    """Makes `target` a data folder of its own, and returns the number of games in it."""
    source, copy = folder / FILE_NAME, target / FILE_NAME
    if not source.is_file():
        raise StorageError(
            f"There are no saved games in {folder}. Name the folder with --data-dir."
        )
    draft = target / f"{FILE_NAME}.{new_id()}"
    try:
        if copy.exists():
            raise StorageError(f"{target} already holds games. Choose a new folder.")
        target.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            games = _copy(source, draft)
            if (folder / KEY_FILE).exists():
                shutil.copy(folder / KEY_FILE, target)
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{source} could not be copied to {target}: {error}.") from error
    return games


def _copy(source: Path, draft: Path) -> int:
    with closing(sqlite3.connect(source)) as live:
        live.execute("VACUUM INTO ?", (str(draft),))  # One snapshot, which holds up no writer.
    with closing(sqlite3.connect(draft)) as copy:
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the copy fails SQLite's check")
        return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
