"""What to tell the photographer."""

from __future__ import annotations

import cv2
import numpy as np

from models.advice import Advice
from models.box import TILES_IN_A_LANDSCAPE
from models.hexes import CORNERS
from models.reading import LandscapeReading
from vision.crops import CROP_X, CROP_Y
from vision.examine import Examined
from vision.geometry import Array, project
from vision.lattice import Lattice
from vision.photo import Pixels
from vision.pyramid import Pyramid

_DARKEST = 95
_SOFTEST = 0.3
_STEEPEST = np.cos(np.radians(55))
_FEWEST_PIXELS = 32
_MOST_DOUBTFUL_SHARE = 0.5
_ON_TILE = np.hypot(CROP_X, CROP_Y) < 0.5


def advice_on_landscape(examined: Examined, reduction: float) -> list[Advice]:
    longest, shortest = examined.lattice.stretches
    is_small = np.sqrt(longest * shortest) * reduction < _FEWEST_PIXELS
    applies = {
        Advice.DARK: _is_dark(examined.crops[:, _ON_TILE]),
        Advice.BLURRED: not is_small and sharpness(examined.crops) < _SOFTEST,
        Advice.STEEP: shortest / longest < _STEEPEST,
        Advice.SMALL: is_small,
    }
    return [advice for advice, needed in applies.items() if needed]


def advice_on_reading(landscape: LandscapeReading) -> list[Advice]:
    doubtful = sum(read.doubtful for read in landscape.tiles)
    applies = {
        Advice.UNSURE: doubtful > _MOST_DOUBTFUL_SHARE * len(landscape.tiles),
        Advice.CUT_OFF: landscape.cut_off,
    }
    return [advice for advice, needed in applies.items() if needed]


def advice_without_landscape(pixels: Pixels) -> list[Advice]:
    is_tiny = max(pixels.shape[:2]) < 6 * _FEWEST_PIXELS
    applies = {Advice.DARK: _is_dark(pixels[::4, ::4]), Advice.SMALL: is_tiny}
    return [advice for advice, needed in applies.items() if needed]


def is_cut_off(pyramid: Pyramid, lattice: Lattice) -> bool:
    """Whether tiles are missing and the frame runs well into one that is there."""
    inner_corners = lattice.flattened(lattice.points)[:, None] + np.multiply(CORNERS, 0.8)
    whole = pyramid.holds(project(lattice.homography, inner_corners)).all()
    return len(lattice.centers) < TILES_IN_A_LANDSCAPE and not whole


def sharpness(crops: Array) -> float:
    """Fine detail as a share of coarse detail, which neither light nor contrast changes."""
    grey = crops.reshape(-1, *crops.shape[2:])[..., 1].astype(np.float32)
    fine, middle, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in (0.7, 1.5, 4))
    on_tiles = np.tile(_ON_TILE, (len(crops), 1))
    return float((fine - middle)[on_tiles].std() / ((middle - coarse)[on_tiles].std() + 1e-6))


def _is_dark(colours: Array) -> bool:
    return bool(np.percentile(colours, 98) < _DARKEST)
