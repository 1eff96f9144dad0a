"""Reads photos in a browser."""

from __future__ import annotations

from cascadia_scorer.play.reading import STORED_LONG_SIDE, STORED_QUALITY, Reader
from models.reading import PhotoReading
from phone.host.engine import BrowserEngine
from phone.host.waiting import once
from vision.decoding import decode_photo
from vision.reader import read_photo


class PhoneReader(Reader):
    def __init__(self, engine: BrowserEngine) -> None:
        self._engine = engine
        self.is_warm = False

    def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        return once(("read", data), lambda: self._read(data))

    def _read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        """As `read_file` does, but the browser makes the picture to store while it decodes."""
        jpeg = self._engine.shrunk_jpeg(data, STORED_LONG_SIDE, STORED_QUALITY)
        reading = read_photo(decode_photo(data))
        self.is_warm = True
        return jpeg, reading
