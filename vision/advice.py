"""What to tell the photographer."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from models.advice import Advice
from models.box import TILES_IN_A_LANDSCAPE
from models.hexes import CORNERS
from models.reading import TileReading
from vision.crops import CROP_X
from vision.geometry import Array, project
from vision.image_measures import blur_effect
from vision.patches import Patch
from vision.photo import Pixels
from vision.pyramid import Pyramid

# A photo beyond one of these limits is worth taking again.
_DARKEST_WHITE = 95  # Of 255.
_DARKEST_CHANNEL = 62  # By candlelight, blue is little but noise.
_MOST_BLUR = 0.69  # From 0 to 1.
_STEEPEST = np.cos(np.radians(55))  # A tile's shortest width as a share of its longest.
_FEWEST_PIXELS = 32  # Across a tile.
_MOST_DOUBTFUL_SHARE = 0.5

# A tile is burnt out when two channels clip on this share of it. A few such tiles are worth a word.
_CLIPPED, _BURNT_SHARE, _FEW_BURNT = 250, 0.3, 2
# With more than this share burnt out, it is the exposure that is wrong, and not the angle.
_WIDELY_BURNT = 0.3
# Glare lifts a tile's darkest ink to this share of white, and this far above the clear tiles'.
_WASHED_BLACK, _LIFT = 0.5, 0.3

_WHITE_PERCENTILE, _BLACK_PERCENTILE, _CLEAR_TILES_PERCENTILE = 98, 5, 20
_BLUR_FILTER_PIXELS = 7
_TILES_ACROSS_A_LANDSCAPE = 6
# A frame that only clips this much off a tile's corners hides nothing.
_HARMLESS_CLIP = 0.2
# The rows and columns of a crop that show little but the tile.
_ON_TILE = np.abs(CROP_X[0]) < 0.42


def advice_on_patch(pyramid: Pyramid, patch: Patch, reduction: float) -> tuple[Advice, ...]:
    longest, shortest = patch.lattice.stretches
    is_small = np.sqrt(longest * shortest) * reduction < _FEWEST_PIXELS
    tiles = patch.crops[:, _ON_TILE][:, :, _ON_TILE]
    colours = tiles[:, ::2, ::2].reshape(len(tiles), -1, 3)
    whites = np.percentile(colours, _WHITE_PERCENTILE, axis=(0, 1))
    burnt = _burnt_out(colours)
    has_glare = burnt.mean() < _WIDELY_BURNT and _washed_out(colours, whites).any()
    applies = {
        Advice.COVERED: bool(patch.hidden),
        Advice.LOOSE_TILE: patch.has_loose_tile,
        Advice.DARK: _is_dark(colours) or whites.min() < _DARKEST_CHANNEL,
        Advice.GLARE: has_glare,
        Advice.OVEREXPOSED: burnt.sum() >= _FEW_BURNT and not has_glare,
        Advice.BLURRED: not is_small and _is_blurred(tiles),
        Advice.STEEP: shortest / longest < _STEEPEST,
        Advice.SMALL: is_small,
        Advice.UNSURE: is_mostly_in_doubt(patch.tiles),
        Advice.CUT_OFF: is_cut_off(pyramid, patch),
    }
    return tuple(advice for advice, needed in applies.items() if needed)


def advice_without_landscape(pixels: Pixels) -> tuple[Advice, ...]:
    applies = {
        Advice.DARK: _is_dark(pixels[::4, ::4]),
        Advice.SMALL: max(pixels.shape[:2]) < _TILES_ACROSS_A_LANDSCAPE * _FEWEST_PIXELS,
    }
    return tuple(advice for advice, needed in applies.items() if needed)


def is_mostly_in_doubt(tiles: Sequence[TileReading]) -> bool:
    return sum(read.doubtful for read in tiles) > _MOST_DOUBTFUL_SHARE * len(tiles)


def is_cut_off(pyramid: Pyramid, patch: Patch) -> bool:
    """Whether tiles are missing and the frame runs well into one that is there, or may be."""
    lattice = patch.lattice
    middles = lattice.flattened(np.concatenate([lattice.points, patch.sighted]))
    if possible := [*patch.hidden, *(read.place for read in patch.maybe_missing)]:
        middles = np.concatenate([middles, lattice.expected(possible)])
    corners = middles[:, None] + np.multiply(CORNERS, 1 - _HARMLESS_CLIP)
    whole = pyramid.holds(project(lattice.homography, corners)).all()
    return len(lattice.centers) < TILES_IN_A_LANDSCAPE and not whole


def _burnt_out(colours: Array) -> Array:
    """Which tiles have lost their colour to clipping. `colours` is (tiles, pixels, 3)."""
    return np.asarray(((colours >= _CLIPPED).sum(axis=2) >= 2).mean(axis=1) > _BURNT_SHARE)


def _washed_out(colours: Array, whites: Array) -> Array:
    """Which tiles lie under a reflection."""
    darkest = (colours / np.maximum(whites, 1)).min(axis=2)
    blacks = np.percentile(darkest, _BLACK_PERCENTILE, axis=1)
    clear = np.percentile(blacks, _CLEAR_TILES_PERCENTILE)
    return np.asarray(blacks > max(_WASHED_BLACK, clear + _LIFT))


def _is_blurred(tiles: Array) -> bool:
    green = tiles[..., 1].reshape(-1, tiles.shape[2])
    return blur_effect(green, _BLUR_FILTER_PIXELS) > _MOST_BLUR


def _is_dark(colours: Array) -> bool:
    return bool(np.percentile(colours, _WHITE_PERCENTILE) < _DARKEST_WHITE)
