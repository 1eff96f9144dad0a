"""Searches a whole photo for tiles of any size."""

from __future__ import annotations

from functools import cache

import numpy as np

from vision.crops import exposure_gains
from vision.finder import BEST_TILE_WIDTH, Peaks, find
from vision.geometry import stretches
from vision.lattice import SAME_TILE
from vision.pyramid import Pyramid

# In pixels. Together these cover tiles from a third to a fiftieth of the photo's long side.
_LONG_SIDES = (176, 384, 832)
# Fainter peaks are good enough to fill a lattice in, but not to start one.
_WEAKEST_PEAK = 0.25
# Ten landscapes give about 500, since a tile shows at two sizes. Comparing them takes n² time.
_MOST_PEAKS = 800

# The largest copy would take half the finder's time. Once this many clear tiles are seen, a copy
# need only show them so many pixels wide that tiles half their size would show too.
_ENOUGH_TILES, _CLEAR_PEAK, _AMPLE_WIDTH = 15, 0.6, 30
# A copy that is not this many times as large as the last would show nothing new.
_WORTH_ANOTHER_LOOK = 1.15


def search_for_tiles(pyramid: Pyramid) -> Peaks:
    """One peak for each likely tile, in the pixels of the pyramid's largest image."""
    copy = cache(pyramid.resized)
    gains = exposure_gains(copy(_LONG_SIDES[1])[0])
    looks, trust, ample = [], [], np.inf
    for long_side in _LONG_SIDES:
        pixels, to_photo = copy(round(min(long_side, ample)))
        peaks = find(pixels, gains).tiles
        peaks = peaks.only(peaks.strengths > _WEAKEST_PEAK)
        widths = stretches(peaks.ellipses)[:, 0]
        trust.append(peaks.strengths * np.exp(-(np.log2(widths / BEST_TILE_WIDTH) ** 2) / 2))
        looks.append(peaks.mapped(to_photo))
        clear = np.sort(widths[peaks.strengths > _CLEAR_PEAK])
        if len(clear) >= _ENOUGH_TILES:
            ample = max(pixels.shape) * _AMPLE_WIDTH / clear[-_ENOUGH_TILES]
            if ample < long_side * _WORTH_ANOTHER_LOOK:
                break
    found = Peaks(
        np.concatenate([look.points for look in looks]),
        np.concatenate([look.strengths for look in looks]),
        np.concatenate([look.ellipses for look in looks]),
    )
    return _one_for_each_tile(found.only(np.argsort(-np.concatenate(trust))[:_MOST_PEAKS]))


def _one_for_each_tile(best_first: Peaks) -> Peaks:
    distances = best_first.distances()
    kept = np.ones(len(best_first), bool)
    for index in range(len(best_first)):
        if kept[index]:
            kept[index + 1 :] &= distances[index, index + 1 :] > SAME_TILE
    return best_first.only(kept)
