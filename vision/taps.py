"""A rough lattice from three taps, for when the reader found none or the wrong one."""

from __future__ import annotations

import numpy as np

from vision.geometry import Array
from vision.lattice import Lattice, snapped
from vision.pyramid import Pyramid
from vision.straight_view import find_in_straight_view

# The triangle's least breadth: in pixels, and as a share of its length (a tilt of 78 degrees).
_FEWEST_PIXELS, _FLATTEST = 6, 0.2
# In tile widths: a finger lands anywhere on its tile.
_FINGER_SLACK = 0.6
# Each pass straightens the view for the next.
_PASSES = 2


def lattice_from_taps(pyramid: Pyramid, taps: Array) -> Lattice | None:
    """The lattice of three tapped tiles; None unless they could be three that touch."""
    if not _could_touch(taps):
        return None
    lattice = Lattice.from_triangle(taps)
    for _ in range(_PASSES):
        lattice = snapped(lattice, find_in_straight_view(pyramid, lattice).tiles, _FINGER_SLACK)
        if not _could_touch(lattice.points):
            return None
    return lattice


def _could_touch(points: Array) -> bool:
    if len(points) != 3:
        return False
    longest, shortest = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
    return bool(shortest > max(_FEWEST_PIXELS, _FLATTEST * longest))
