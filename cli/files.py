"""Reading and writing the files that are named on the command line."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

from models.errors import InputError


def read_file(name: str, limit: int) -> bytes:
    path = Path(name)
    try:
        if path.is_dir():
            raise InputError("This is a folder. Name the files in it instead.")
        if not path.exists():
            raise InputError("There is no such file.")
        if not path.is_file():
            raise InputError("This is not an ordinary file.")
        if (size := path.stat().st_size) > limit:
            raise InputError(
                f"The file has {size / 1e6:.1f} MB; the limit is {limit / 1e6:.0f} MB."
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.") from None


def is_game_file(name: str) -> bool:
    """By its first characters, since extensions lie. Text that is no JSON goes by its name."""
    path = Path(name)
    try:
        start = _start_of(path)
    except OSError:
        start = b""  # Reading it properly will say why.
    text = start.decode(json.detect_encoding(start), "replace")
    is_binary = "\ufffd" in text[:16] or "\0" in text
    return text.lstrip().startswith(("{", "[")) or (
        path.suffix.lower() == ".json" and not is_binary
    )


def write_file(path: Path, data: bytes, mark: str) -> None:
    """Whole or not at all, and only over a file of the same kind: one with `mark` early on."""
    try:
        start = _start_of(path)
        if path.is_dir() or (start and mark.encode() not in start.replace(b"\0", b"")):
            raise InputError(
                f"{path} already exists, so it was not overwritten. Choose another name."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def _start_of(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(1024)
