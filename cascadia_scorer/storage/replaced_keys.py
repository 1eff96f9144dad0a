"""The hashes of keys that have been replaced, in a file that restoring a database leaves alone."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from pathlib import Path

FILE_NAME = "replaced-keys"


def key_hash(key: str) -> str:
    """Hashes a key. It has too many bits to guess, so a slow hash would add nothing."""
    return hashlib.sha256(key.encode()).hexdigest()


def note_replacement(folder: Path, old_hash: str, new_hash: str) -> None:
    """Adds a line to the file, if it can: a full disk must not stop the replacement itself."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / FILE_NAME).open("a", encoding="ascii") as file:
            file.write(f"\n{old_hash} {new_hash}")  # A line that was cut short spoils no other.
            file.flush()
            os.fsync(file.fileno())


def replacements(folder: Path) -> list[tuple[str, str]]:
    """The old and the new hash of each, oldest first."""
    with suppress(OSError):
        lines = (folder / FILE_NAME).read_text("ascii", "ignore").splitlines()
        pairs = (line.partition(" ") for line in lines)
        return [(old, new) for old, _, new in pairs if old and len(old) == len(new)]
    return []
