"""A file that holds disk space back, because deleting a game needs room to write in too."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

_FILE_NAME = "reserved-space"
_BYTES = 12_000_000
"""The write-ahead log's usual 4 MB, and the photos of the largest game."""


def is_short_of_space(folder: Path) -> bool:
    """Keeps the reserve while there is room, and gives it up when there is little."""
    reserve = folder / _FILE_NAME
    held = reserve.stat().st_size if reserve.exists() else 0
    is_short = shutil.disk_usage(folder).free + held < 3 * _BYTES
    with suppress(OSError):  # The write that follows says what is wrong.
        if is_short:
            reserve.unlink(missing_ok=True)
        elif held < _BYTES:
            reserve.write_bytes(os.urandom(_BYTES))  # A disk that compresses would not keep zeros.
    return is_short
