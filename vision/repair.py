"""A rough lattice from three taps, for when the reader found none or the wrong one."""

from __future__ import annotations

import numpy as np

from vision.geometry import Array
from vision.lattice import Lattice, snapped
from vision.pyramid import Pyramid
from vision.second_look import look_straight_down

_FEWEST_PIXELS = 6
_FLATTEST = 0.2


def lattice_from_taps(pyramid: Pyramid, taps: Array) -> Lattice | None:
    """None unless the taps could be three tiles that touch."""
    if not _could_touch(taps):
        return None
    lattice = Lattice.from_triangle(taps)
    # A finger lands anywhere on its tile, and each pass straightens the view for the next.
    for _ in range(2):
        lattice = snapped(lattice, look_straight_down(pyramid, lattice).tiles, slack=0.6)
        if not _could_touch(lattice.points):
            return None
    return lattice


def _could_touch(points: Array) -> bool:
    if len(points) != 3:
        return False
    longest, shortest = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
    return bool(shortest > max(_FEWEST_PIXELS, _FLATTEST * longest))
