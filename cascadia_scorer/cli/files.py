"""Reading and writing the files that are named on the command line."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import filetype  # type: ignore[import-untyped]

from models.errors import InputError
from models.game_file import MAX_FILE_BYTES
from models.messages import say


def read_file(name: str | Path, limit: int) -> bytes:
    path = Path(name)
    try:
        if path.is_dir():
            raise InputError(say("path.folder", "This is a folder. Name the files in it instead."))
        if not path.exists():
            raise InputError(say("path.missing", "There is no such file."))
        if not path.is_file():
            raise InputError(say("path.special", "This is not an ordinary file."))
        if (size := path.stat().st_size) > limit:
            raise InputError(
                say(
                    "path.too_large",
                    "The file has {size} MB; the limit is {most} MB.",
                    size=round(size / 1e6, 1),
                    most=limit // 10**6,
                )
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            say("path.unreadable", "The file cannot be read: {cause}.", cause=error.strerror)
        ) from None


def is_game_file(name: str) -> bool:
    """Whether it holds JSON, whatever its name. A damaged one is known by its name."""
    try:
        json.loads(read_file(name, MAX_FILE_BYTES))
    except (ValueError, RecursionError):
        can_be_read = os.access(name, os.R_OK) and Path(name).is_file()
        return name.lower().endswith(".json") and not (can_be_read and filetype.is_image(name))
    return True


def write_file(path: Path, data: bytes, *, may_replace: Callable[[Path], bool]) -> None:
    """Whole or not at all, and over no file that holds something else."""
    try:
        if path.exists() and not (
            path.is_file() and (not path.stat().st_size or may_replace(path))
        ):
            raise InputError(
                say(
                    "path.taken",
                    "{path} already exists, so it was not overwritten. Choose another name.",
                    path=str(path),
                )
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        raise InputError(
            say(
                "path.unwritable",
                "{path} cannot be written: {cause}.",
                path=str(path),
                cause=error.strerror,
            )
        ) from None
