"""Turns a photo file into a reading and the picture to keep. It is slow: never hold the lock."""

from __future__ import annotations

from collections.abc import Sequence

from models.hexes import Point
from models.joined import Look
from models.reading import PhotoReading
from vision.decoding import decode_photo
from vision.engine import engine
from vision.looks import Comparison, compare
from vision.photo import Photo, Pixels

STORED_LONG_SIDE = 1600
STORED_QUALITY = 85


class Reader:
    """Reads photos in the caller's thread. A server has a `ReaderProcess` instead."""

    def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        return read_file(data)

    def read_again(self, jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
        return read_tapped(jpeg, size, taps)

    def compare(self, known: Sequence[Look], new: Sequence[Look]) -> Comparison:
        """Whether they show one landscape. It is quick, so every host does it in this thread."""
        return compare(known, new)

    def start(self) -> None:
        """Get ready for the first photo."""

    def close(self) -> None:
        """Frees what it holds, since no more photos will come."""


def read_file(data: bytes) -> tuple[bytes, PhotoReading]:
    """The picture as it is to be stored, and its reading."""
    from vision.reader import read_photo  # The reader stays off the start-up path.

    photo = decode_photo(data)
    return _stored_jpeg(photo.pixels), read_photo(photo)


def read_tapped(jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
    """Reads a stored picture from three taps. `size` and `taps` are in the original's pixels."""
    from vision.reader import read_from_taps

    return read_from_taps(Photo(decode_photo(jpeg).pixels, size), taps)


def _stored_jpeg(pixels: Pixels) -> bytes:
    height, width = pixels.shape[:2]
    scale = STORED_LONG_SIDE / max(width, height)
    if scale < 1:
        size = max(1, round(width * scale)), max(1, round(height * scale))
        pixels = engine().resize(pixels, size)
    return engine().encode_jpeg(pixels, STORED_QUALITY)
