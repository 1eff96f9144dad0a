"""What a computer gives for two known inputs. The build works them out, and a phone must agree."""

from __future__ import annotations

import json
import math
from collections import Counter
from functools import cache
from pathlib import Path
from typing import TypedDict

import numpy as np

from models.reading import PhotoReading
from sample_photos import SAMPLE_NAMES, sample_photo
from vision.engine import engine
from vision.geometry import Array

FILE = Path(__file__).with_suffix(".json")
"""It exists only in the built site."""

# Of the largest output. Sound engines differ by rounding, a thousand times less.
_TOLERANCE = 0.01


class KnownAnswers(TypedDict):
    network: str
    shape: list[int]
    output: list[float]
    """Of that network, for a `pattern` of that shape."""
    tiles: list[str]
    """In the `sample`."""


def pattern(shape: list[int]) -> Array:
    return (np.arange(math.prod(shape)) * 37 % 101 / 100).astype(np.float32).reshape(shape)


def sample() -> bytes:
    return sample_photo(SAMPLE_NAMES[0])


def tiles_in(reading: PhotoReading) -> list[str]:
    tiles = (read.tile for landscape in reading.landscapes for read in landscape.tiles)
    return sorted(f"{'/'.join(sorted(set(tile.edges)))} {tile.animal}" for tile in tiles)


def engine_is_sound() -> bool:
    known = _known()
    output = engine().run_network(known["network"], pattern(known["shape"])).ravel()
    expected = np.array(known["output"])
    most = _TOLERANCE * np.abs(expected).max()
    return output.shape == expected.shape and bool(np.abs(output - expected).max() <= most)


def tiles_right(reading: PhotoReading) -> tuple[int, int]:
    """How many of the sample's tiles a reading has right, and how many it should."""
    found, expected = Counter(tiles_in(reading)), Counter(_known()["tiles"])
    return (found & expected).total(), max(found.total(), expected.total())


@cache
def _known() -> KnownAnswers:
    known: KnownAnswers = json.loads(FILE.read_bytes())
    return known
