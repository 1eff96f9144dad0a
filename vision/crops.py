"""Straight-on, colour-balanced close-ups of tiles. Training and reading share them."""

from __future__ import annotations

import numpy as np

from vision.engine import engine
from vision.geometry import Array, affine
from vision.photo import Pixels

CROP_SIZE = 80
CROP_TILE_WIDTH = 52
"""Both are in pixels: a crop shows a tile and a quarter of each neighbour."""

_STEPS = (np.arange(CROP_SIZE) - (CROP_SIZE - 1) / 2) / CROP_TILE_WIDTH
CROP_X, CROP_Y = np.meshgrid(_STEPS, _STEPS)
"""Each crop pixel's place, in tile widths from the middle."""

_FROM_CROP = affine(np.eye(2) / CROP_TILE_WIDTH, (_STEPS[0], _STEPS[0]))
_ON_TILE = np.hypot(CROP_X, CROP_Y)[::2, ::2] < 0.48

# The percentile of each channel that is taken for white: of tiles, and of a whole photo.
_WHITE_ON_TILES, _WHITE_IN_A_PHOTO = 98, 99.5
# What white becomes, which leaves room for glare.
_BALANCED_WHITE = 0.9
# Of 255. Amplifying a darker white would only show noise.
_DARKEST_WHITE = 24


def tile_crops(pixels: Pixels, views: list[Array]) -> Array:
    """A crop for each view, which maps tile widths about a tile's centre to pixels."""
    size = (CROP_SIZE, CROP_SIZE)
    return np.stack([engine().warp(pixels, view @ _FROM_CROP, size) for view in views])


def balancing_gains(crops_of_tiles: Array) -> Array:
    """Channel gains that undo a lamp's colour: snow, outlines and bright inks reach near white."""
    return _gains(crops_of_tiles[:, ::2, ::2][:, _ON_TILE].reshape(-1, 3), _WHITE_ON_TILES)


def exposure_gains(pixels: Pixels) -> Array:
    """Channel gains for a whole photo, which undo half of a lamp's colour: no tile is known yet."""
    gains = _gains(pixels[::4, ::4].reshape(-1, 3), _WHITE_IN_A_PHOTO)
    halfway: Array = np.sqrt(gains * gains.min())
    return halfway


def amplified(images: Array, gains: Array) -> Array:
    """8-bit images times channel gains, as float32."""
    rows = images.reshape(-1, images.shape[-2] * 3) * np.tile(gains, images.shape[-2])
    bright: Array = rows.reshape(images.shape)
    return bright


def _gains(colours: Array, percentile: float) -> Array:
    counts = [np.bincount(channel, minlength=256).cumsum() for channel in colours.T]
    brightest = [np.searchsorted(count, len(colours) * percentile / 100) for count in counts]
    gains: Array = (_BALANCED_WHITE / np.maximum(brightest, _DARKEST_WHITE)).astype(np.float32)
    return gains
