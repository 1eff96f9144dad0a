"""A corrected photo with its label, packed for reporting a misread."""

from __future__ import annotations

import io
import json
import struct
import zipfile

from models.game import Player
from models.game_file import tile_json
from models.joined import Look
from models.reading import LandscapeReading

_JPEG_FRAME_MARKERS = (0xFFC0, 0xFFC1, 0xFFC2)


def misread_zip(
    name: str,
    player: Player,
    reading: LandscapeReading,
    size: tuple[int, int],
    jpeg: bytes,
    *,
    nature_confirmed: bool,
) -> bytes:
    """Unzipped, it is a labelled photo like those that the reader is graded on.

    `name` is the two files' stem. `size` is the photo's as it was read; `jpeg` may be smaller.
    """
    scale = _jpeg_width(jpeg) / size[0]
    look = Look(reading, size)  # Other photos may have given tiles that lie beyond this one.
    label = {
        "photo": f"{name}.jpg",
        "labels": "the reader's output, corrected in the app",
        "nature_tokens": player.nature_tokens if nature_confirmed else None,
        "tiles": [
            tile_json(place, tile)
            | {"center": [round(axis * scale) for axis in reading.center(place)]}
            for place, tile in sorted(player.landscape.items())
            if look.frames(place.position)
        ],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}.jpg", jpeg)
        archive.writestr(f"{name}.json", json.dumps(label, indent=1))
    return packed.getvalue()


def _jpeg_width(jpeg: bytes) -> int:
    """From the header of a picture that we stored. The phone app has no Pillow to ask."""
    at = 2
    while True:
        marker, length, _depth, _height, width = struct.unpack_from(">HHBHH", jpeg, at)
        if marker in _JPEG_FRAME_MARKERS:
            return int(width)
        at += 2 + length
