"""Turns a photo file into a reading and the picture to keep. It is slow: never hold the lock."""

from __future__ import annotations

import io
from collections.abc import Sequence

from PIL import Image

from models.hexes import Point
from models.reading import PhotoReading

STORED_LONG_SIDE = 1600
_STORED_QUALITY = 85


class Reader:
    """In the caller's thread. A server has a `ReaderProcess` instead."""

    def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
        return read_file(data)

    def read_again(self, jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
        return read_tapped(jpeg, size, taps)

    def start(self) -> None:
        """Get ready for the first photo."""

    def close(self) -> None:
        """No more photos will come."""


def read_file(data: bytes) -> tuple[bytes, PhotoReading]:
    """The picture as it is to be stored, and its reading."""
    from vision.decoding import decode_photo  # OpenCV stays off the start-up path.
    from vision.reader import read_photo

    photo = decode_photo(data)
    return _stored_jpeg(Image.fromarray(photo.pixels)), read_photo(photo)


def read_tapped(jpeg: bytes, size: tuple[int, int], taps: Sequence[Point]) -> PhotoReading:
    """From a stored picture; `size` and `taps` are in the original's pixels."""
    from vision.decoding import decode_photo
    from vision.photo import Photo
    from vision.reader import read_from_taps

    return read_from_taps(Photo(decode_photo(jpeg).pixels, size), taps)


def _stored_jpeg(image: Image.Image) -> bytes:
    """Pixels only: no location, camera or time goes with them."""
    jpeg = io.BytesIO()
    image.thumbnail((STORED_LONG_SIDE, STORED_LONG_SIDE), Image.Resampling.BILINEAR)
    image.save(jpeg, "JPEG", quality=_STORED_QUALITY)
    return jpeg.getvalue()
