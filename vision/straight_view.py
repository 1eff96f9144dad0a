"""Shows the finder one lattice from straight above: exact centres, stragglers, Nature tokens."""

from __future__ import annotations

import numpy as np

from vision.crops import exposure_gains
from vision.engine import engine
from vision.finder import Sightings, find
from vision.geometry import affine, project
from vision.lattice import HALF_A_TILE, Lattice
from vision.pyramid import Pyramid

MARGIN = 4.0
"""In tile widths. Players keep their Nature tokens within it."""

# In pixels: a little above the finder's best, for the sake of the smaller Nature tokens.
_TILE_WIDTH = 36
# In tile widths, margins included. It bounds the time that a runaway lattice takes.
_WIDEST = 22


def find_in_straight_view(pyramid: Pyramid, lattice: Lattice) -> Sightings:
    """What lies in and around the lattice, in the photo's pixels."""
    low, high = lattice.positions.min(axis=0) - MARGIN, lattice.positions.max(axis=0) + MARGIN
    width, height = (np.minimum(high - low, _WIDEST) * _TILE_WIDTH).astype(int).tolist()
    to_photo = lattice.homography @ affine(np.eye(2) / _TILE_WIDTH, low)
    pixels, to_level = pyramid.level(_TILE_WIDTH / lattice.stretches.mean())
    view = engine().warp(pixels, to_level @ to_photo, (width, height))
    edge = int((MARGIN - HALF_A_TILE) * _TILE_WIDTH)
    seen = find(view, exposure_gains(view[edge:-edge, edge:-edge]))
    tiles, nature = seen.tiles.mapped(to_photo), seen.nature.mapped(to_photo)
    return Sightings(
        tiles.only(pyramid.holds(tiles.points)),
        nature.only(pyramid.holds(nature.points)),
        project(to_photo, seen.traces),
    )
