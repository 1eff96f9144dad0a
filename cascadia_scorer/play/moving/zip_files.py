"""Reads and writes ZIP files one entry at a time, so that no backup is ever whole in memory."""

from __future__ import annotations

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

from models.errors import InputError
from models.messages import say

MOST_BYTES = 10_000_000_000
MOST_ENTRIES = 50_000
MOST_ENTRY_BYTES = 6_500_000
"""The ZIP's list of entries may be no longer either. Each of ours takes about 110 there."""
DAMAGED = say("backup.damaged", "The backup is damaged or was cut short. Save or copy it again.")

_MOST_SHRINKAGE = 100
"""Game files pack to a thirtieth of their size, and photos not at all."""
_STEP_BYTES = {zipfile.ZIP_STORED: 2**18, zipfile.ZIP_DEFLATED: 2**18, zipfile.ZIP_LZMA: 2**12}
"""How much is unpacked at once. `zipfile` puts no bound on what a step of LZMA or bzip2 gives, and
with bzip2 even the smallest could fill the memory."""
_END_RECORD, _END_RECORD_REACH = b"PK\5\6", 22 + 2**16
_IS_ENCRYPTED = 1


class UnusualZip(InputError):
    """The file is sound, and packed in a way that we cannot unpack."""

    def __init__(self) -> None:
        super().__init__(
            say(
                "backup.unusual",
                "This ZIP file has a password, or is packed in an unusual way. Unzip it, zip it "
                "again with the usual settings, and open that.",
            )
        )


class Archive:
    """A ZIP file that is open for reading. Nothing is unpacked until it is asked for."""

    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, io.SEEK_END)
        if size > MOST_BYTES:
            raise _too_large()
        with _or_damaged():
            self._zip = zipfile.ZipFile(_ShortReads(file))
        entries = self._zip.infolist()
        unpacked = sum(entry.file_size for entry in entries)
        most_unpacked = min(MOST_BYTES, _MOST_SHRINKAGE * size + MOST_ENTRY_BYTES)
        if len(entries) > MOST_ENTRIES or unpacked > most_unpacked:
            raise _too_large()
        self.lost_entries = max(0, _stated_entries(file, size) - len(entries))
        """How many the file says it has, beyond those that its list of entries gives."""
        self.folders: dict[PurePosixPath, dict[str, zipfile.ZipInfo]] = defaultdict(dict)
        for entry in entries:
            name = entry.filename.replace("\\", "/")  # As Windows PowerShell writes them.
            path = PurePosixPath(name)
            if not (name.endswith("/") or path.name.startswith(".")):
                self.folders[path.parent][path.name] = entry
        files = [entry for folder in self.folders.values() for entry in folder.values()]
        if files and not any(map(_can_unpack, files)):
            raise UnusualZip

    def read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.file_size > MOST_ENTRY_BYTES or not _can_unpack(entry):
            raise InputError(DAMAGED)
        with _or_damaged(), self._zip.open(entry) as content:
            step = _STEP_BYTES[entry.compress_type]
            return b"".join(iter(lambda: content.read(step), b""))

    def is_listed_rightly(self, entry: zipfile.ZipInfo) -> bool:
        """Whether the list of entries names it as its own header does."""
        try:
            with _or_damaged():
                self._zip.open(entry).close()
        except InputError:
            return False
        return True


def zipped(files: Iterable[tuple[str, str | bytes]]) -> Iterator[bytes]:
    """A ZIP of these names and contents, in pieces, so that it can be sent while it is made."""
    written = _Written()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content, compresslevel=0 if name.endswith(".jpg") else 1)
            yield written.take()
    yield written.take()


def _can_unpack(entry: zipfile.ZipInfo) -> bool:
    return entry.compress_type in _STEP_BYTES and not entry.flag_bits & _IS_ENCRYPTED


def _stated_entries(file: IO[bytes], size: int) -> int:
    """The count in the ZIP's last record, which `zipfile` does not check."""
    file.seek(max(0, size - _END_RECORD_REACH))
    record = file.read(_END_RECORD_REACH).rpartition(_END_RECORD)[2]
    count = int.from_bytes(record[6:8], "little")
    return 0 if count == 0xFFFF else count  # ZIP64 keeps it elsewhere.


class _Written(io.RawIOBase):
    """Holds what was written until it is taken."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        self._pieces.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)


class _ShortReads(io.RawIOBase):
    """Refuses an overlong list of entries, which `zipfile` would take seconds to parse first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1, /) -> bytes:
        if size > MOST_ENTRY_BYTES:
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
    except Exception as error:  # Each way of packing has errors of its own.
        raise InputError(DAMAGED) from error


def _too_large() -> InputError:
    return InputError(
        say(
            "backup.too_large",
            "This file holds more than a backup may: {gigabytes} GB, in {entries} files.",
            gigabytes=MOST_BYTES // 10**9,
            entries=MOST_ENTRIES,
        )
    )
