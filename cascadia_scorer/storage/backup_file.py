"""The backup file: a ZIP with a folder for each game. docs/backups.md describes it."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO, Annotated

from pydantic import BaseModel, Field

from models.errors import InputError
from models.game import MAX_NAME_LENGTH
from models.messages import say

VERSION = 1
MOST_BYTES = 10_000_000_000
MOST_ENTRIES = 50_000
ABOUT, GAME, DETAILS, SCORES = "group.json", "game.json", "details.json", "scores.csv"
OTHER_PHOTOS = "other-photos"

_MOST_READ_BYTES = 6_500_000
"""Of one entry, and of the ZIP's list of entries, where each of ours takes about 110."""
_MOST_SHRINKAGE = 100
"""Game files pack to a thirtieth of their size, and photos not at all."""
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

_Name = Annotated[str, Field(max_length=3 * MAX_NAME_LENGTH)]


class About(BaseModel):
    version: int = VERSION
    name: _Name = ""
    regulars: Annotated[list[_Name], Field(max_length=MOST_ENTRIES)]


class BackupFile:
    """One that is opened for reading. Nothing is unpacked until it is asked for."""

    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, io.SEEK_END)
        if size > MOST_BYTES:
            raise _too_large()
        with _or_damaged():
            self._archive = zipfile.ZipFile(_ShortReads(file))
        entries = self._archive.infolist()
        unpacked = sum(entry.file_size for entry in entries)
        most_unpacked = min(MOST_BYTES, _MOST_SHRINKAGE * size + _MOST_READ_BYTES)
        if len(entries) > MOST_ENTRIES or unpacked > most_unpacked:
            raise _too_large()
        self.folders: dict[str, dict[str, zipfile.ZipInfo]] = defaultdict(dict)
        """By their own names alone, since unpacking and packing again adds a folder on top."""
        for entry in entries:
            path = PurePosixPath(entry.filename)
            if not (entry.is_dir() or path.name.startswith(".")):
                self.folders[path.parent.name][path.name] = entry
        self.about = self._about()

    def read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.file_size > _MOST_READ_BYTES or entry.compress_type not in _USUAL_PACKING:
            raise _damaged()
        with _or_damaged(), self._archive.open(entry) as content:
            return content.read(_MOST_READ_BYTES)

    def _about(self) -> About:
        entry = next((it[ABOUT] for it in self.folders.values() if ABOUT in it), None)
        if not entry:
            raise InputError(say("backup.other_zip", "This ZIP file is not a Cascadia backup."))
        with _or_damaged():
            about = About.model_validate_json(self.read(entry))
        if about.version > VERSION:
            raise InputError(
                say(
                    "backup.newer",
                    "This backup is from a newer Cascadia Scorer. Update to open it.",
                )
            )
        return about


def packed(files: Iterable[tuple[str, str | bytes]]) -> Iterator[bytes]:
    """A ZIP of these names and contents, in parts, so that it can be sent while it is made."""
    written = _Written()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files:
            archive.writestr(name, content)
            yield written.take()
    yield written.take()


class _Written(io.RawIOBase):
    """Holds what was written until it is taken."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        self._parts.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


class _ShortReads(io.RawIOBase):
    """Refuses an overlong list of entries, which `zipfile` would take seconds to parse first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1, /) -> bytes:
        if size > _MOST_READ_BYTES:
            raise _too_large()
        return self._file.read(size)

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        return self._file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _ZIP_FAULTS as error:
        raise _damaged() from error


def _damaged() -> InputError:
    return InputError(
        say("backup.damaged", "The backup is damaged or was cut short. Save or copy it again.")
    )


def _too_large() -> InputError:
    return InputError(
        say(
            "backup.too_large",
            "This file holds more than a backup may: {gigabytes} GB, in {entries} files.",
            gigabytes=MOST_BYTES // 10**9,
            entries=MOST_ENTRIES,
        )
    )
