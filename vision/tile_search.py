"""Searches a whole photo for tiles of any size."""

from __future__ import annotations

from functools import cache

import numpy as np

from vision.crops import exposure_gains
from vision.finder import BEST_TILE_WIDTH, Peaks, find
from vision.geometry import stretches
from vision.lattice import SAME_TILE
from vision.pyramid import Pyramid

# The long sides of three copies, in pixels. Together they cover tiles from a third to a fiftieth
# of the photo's long side.
_SMALL, _MIDDLE, _LARGE = 176, 384, 832
# Fainter peaks are good enough to fill a lattice in, but not to start one.
_WEAKEST_PEAK = 0.25
# Ten landscapes give about 500, since a tile shows at two sizes. Comparing them takes n² time.
_MOST_PEAKS = 800

# The largest copy would take half the finder's time. Once this many clear tiles are seen, a copy
# need only show them so many pixels wide that tiles half their size would show too.
_ENOUGH_TILES, _CLEAR_PEAK, _AMPLE_WIDTH = 15, 0.6, 30
# Unless they look more squashed than this: across the table, tiles may then be far smaller.
_SLANTED = 0.8
# Or unless this many peaks are as narrow as the finder can see, in pixels.
_FEW_PEAKS, _NARROW = 3, 20
# A copy that is not this many times as large as the last would show nothing new.
_WORTH_ANOTHER_PASS = 1.15


def search_for_tiles(pyramid: Pyramid) -> Peaks:
    """One peak for each likely tile, in the pixels of the pyramid's largest image."""
    copy = cache(pyramid.resized)
    gains = exposure_gains(copy(_MIDDLE)[0])
    passes, trust = [], []

    def search(long_side: int) -> Peaks:
        pixels, to_photo = copy(long_side)
        peaks = find(pixels, gains).tiles
        peaks = peaks.only(peaks.strengths > _WEAKEST_PEAK)
        widths = stretches(peaks.ellipses)[:, 0]
        trust.append(peaks.strengths * np.exp(-(np.log2(widths / BEST_TILE_WIDTH) ** 2) / 2))
        passes.append(peaks.mapped(to_photo))
        return peaks

    search(_SMALL)
    enlargement = _enlargement_called_for(search(_MIDDLE))
    if enlargement > _WORTH_ANOTHER_PASS:
        search(round(min(_MIDDLE * enlargement, _LARGE)))
    found = Peaks(
        np.concatenate([each.points for each in passes]),
        np.concatenate([each.strengths for each in passes]),
        np.concatenate([each.ellipses for each in passes]),
    )
    return _one_for_each_tile(found.only(np.argsort(-np.concatenate(trust))[:_MOST_PEAKS]))


def _enlargement_called_for(peaks: Peaks) -> float:
    """How many times as large a copy must be to show the smallest tiles that the photo may hold."""
    widths, heights = stretches(peaks.ellipses).T
    clear = peaks.strengths > _CLEAR_PEAK
    if clear.sum() < _ENOUGH_TILES or (widths < _NARROW).sum() >= _FEW_PEAKS:
        return np.inf
    if np.median((heights / widths)[clear]) < _SLANTED:
        return np.inf
    return float(_AMPLE_WIDTH / np.sort(widths[clear])[-_ENOUGH_TILES])


def _one_for_each_tile(best_first: Peaks) -> Peaks:
    distances = best_first.distances()
    kept = np.ones(len(best_first), bool)
    for index in range(len(best_first)):
        if kept[index]:
            kept[index + 1 :] &= distances[index, index + 1 :] > SAME_TILE
    return best_first.only(kept)
