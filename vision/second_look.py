"""The second look: one landscape straightened, for exact centres, stragglers and Nature tokens."""

from __future__ import annotations

import numpy as np

from vision.crops import exposure_gains, warp
from vision.finder import Sightings, find
from vision.geometry import affine, project
from vision.lattice import Lattice
from vision.pyramid import Pyramid

MARGIN = 4.0
"""In tile widths. Players keep their Nature tokens within it."""

_TILE_WIDTH = 36
_WIDEST = 22


def look_straight_down(pyramid: Pyramid, lattice: Lattice) -> Sightings:
    """What lies in and around the lattice, in the photo's pixels."""
    low, high = lattice.positions.min(axis=0) - MARGIN, lattice.positions.max(axis=0) + MARGIN
    width, height = (np.minimum(high - low, _WIDEST) * _TILE_WIDTH).astype(int).tolist()
    to_photo = lattice.homography @ affine(np.eye(2) / _TILE_WIDTH, low)
    pixels, to_level = pyramid.level(_TILE_WIDTH / lattice.stretches.mean())
    view = warp(pixels, to_level @ to_photo, (width, height))
    edge = int((MARGIN - 0.5) * _TILE_WIDTH)
    seen = find(view, exposure_gains(view[edge:-edge, edge:-edge]))
    tiles, nature_points = seen.tiles.mapped(to_photo), project(to_photo, seen.nature_points)
    return Sightings(
        tiles.only(pyramid.holds(tiles.points)), nature_points[pyramid.holds(nature_points)]
    )
