"""The reader, as the app calls it."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from models.hexes import Point
from models.reading import PhotoReading
from storage.shots import shrunk_jpeg
from vision.decoding import decode_photo
from vision.photo import Photo
from vision.reader import read_from_taps, read_photo

# One photo at a time, always on one thread, so four phones need no more memory than one.
_READER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="reader")


def read_upload(data: bytes) -> tuple[bytes, PhotoReading]:
    """The photo as it is to be stored, and its reading."""

    def work() -> tuple[bytes, PhotoReading]:
        photo = decode_photo(data)
        return shrunk_jpeg(Image.fromarray(photo.pixels)), read_photo(photo)

    return _READER.submit(work).result()


def read_again(jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
    """From a stored photo; `size` and `taps` are in the original's pixels."""
    return _READER.submit(
        lambda: read_from_taps(Photo(decode_photo(jpeg).pixels, size), taps)
    ).result()
