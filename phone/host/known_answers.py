"""A sample photo, and the tiles that a computer reads in it. A phone must agree."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path

from models.reading import PhotoReading
from sample_photos import SAMPLE_NAMES, sample_photo

FILE = Path(__file__).with_suffix(".json")
"""It exists only in the built site."""


def sample() -> bytes:
    return sample_photo(SAMPLE_NAMES[0])


def tiles_in(reading: PhotoReading) -> list[str]:
    tiles = (read.tile for landscape in reading.landscapes for read in landscape.tiles)
    return sorted(f"{'/'.join(sorted(set(tile.edges)))} {tile.animal}" for tile in tiles)


def tiles_right(reading: PhotoReading) -> tuple[int, int]:
    """How many of the sample's tiles a reading has right, and how many it should."""
    found, expected = Counter(tiles_in(reading)), Counter(json.loads(FILE.read_bytes()))
    return (found & expected).total(), max(found.total(), expected.total())
