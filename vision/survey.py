"""The first look: every likely tile in the photo, whatever its size."""

from __future__ import annotations

import numpy as np

from vision.crops import exposure_gains
from vision.finder import Peaks, find
from vision.geometry import stretches
from vision.pyramid import Pyramid

# Together these cover tiles from a third to a fiftieth of the photo's long side.
_LONG_SIDES = (176, 384, 832)
_BEST_TILE_WIDTH = 32
_WEAKEST = 0.25


def survey(pyramid: Pyramid) -> Peaks:
    gains = exposure_gains(pyramid.resized(_LONG_SIDES[1])[0])
    looks, trust = [], []
    for long_side in _LONG_SIDES:
        pixels, to_photo = pyramid.resized(long_side)
        peaks = find(pixels, gains).tiles
        peaks = peaks.only(peaks.strengths > _WEAKEST)
        octaves_off = np.log2(stretches(peaks.ellipses)[:, 0] / _BEST_TILE_WIDTH)
        trust.append(peaks.strengths * np.exp(-(octaves_off**2) / 2))
        looks.append(peaks.mapped(to_photo))
    found = Peaks(
        np.concatenate([look.points for look in looks]),
        np.concatenate([look.strengths for look in looks]),
        np.concatenate([look.ellipses for look in looks]),
    )
    return _one_for_each_tile(found.only(np.argsort(-np.concatenate(trust))[:600]))


def _one_for_each_tile(best_first: Peaks) -> Peaks:
    distances = best_first.distances()
    kept = np.ones(len(best_first), bool)
    for index in range(len(best_first)):
        if kept[index]:
            kept[index + 1 :] &= distances[index, index + 1 :] > 0.55
    return best_first.only(kept)
