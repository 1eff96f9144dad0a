"""A corrected photo with its label, packed for reporting a misread."""

from __future__ import annotations

import io
import json
import zipfile

from PIL import Image

from models.game_file import tile_json
from models.table import Seat


def misread_zip(seat: Seat, jpeg: bytes) -> bytes:
    """Unzipped, it is a labelled photo like those that the reader is graded on."""
    if not seat.shot or not seat.reading:
        raise ValueError("Only a landscape that was read from a photo can be reported.")
    scale = Image.open(io.BytesIO(jpeg)).width / seat.shot.reading.size[0]
    name = f"misread-{seat.shot.id[:8]}-{seat.landscape_index}"
    label = {
        "photo": f"{name}.jpg",
        "labels": "the reader's output, corrected in the app",
        "nature_tokens": seat.player.nature_tokens if seat.nature_confirmed else None,
        "tiles": [
            tile_json(place, tile)
            | {"center": [round(axis * scale) for axis in seat.reading.center(place)]}
            for place, tile in sorted(seat.player.landscape.items())
        ],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}.jpg", jpeg)
        archive.writestr(f"{name}.json", json.dumps(label, indent=1))
    return packed.getvalue()
