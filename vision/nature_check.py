"""The third network: whether a likely Nature token is none, one, a stack, or the supply's."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from vision import network
from vision.crops import CROP_SIZE
from vision.finder import NaturePeaks
from vision.geometry import Array

CLOSE_UP_SIZE = 64
"""In pixels: the middle of a tile's crop, which has room for two tokens that overlap."""
STACKED_WITHIN = 0.25
"""In tile widths: tokens nearer than this give the finder a single peak."""
MOST_IN_A_STACK = 2
"""More cannot be told apart from above."""
IN_THE_SUPPLY = MOST_IN_A_STACK + 1
"""The network's answer for a token in a bowl or a heap."""

_MIDDLE = slice((CROP_SIZE - CLOSE_UP_SIZE) // 2, (CROP_SIZE + CLOSE_UP_SIZE) // 2)
# Heights of the finder's peak, and the log odds of a token that each stands for.
_FINDER_LOG_ODDS = ((0.07, 0.45, 0.6, 0.8), (-4, -2.3, 0, 1.5))


@dataclass(frozen=True, eq=False)
class NatureCandidates:
    points: Array
    chances: Array
    """That a Nature token lies there."""
    stacked: Array
    """The chance that, if so, another lies under it."""
    in_supply: Array
    """The chance that, if so, it lies in a bowl or a heap."""


def close_ups(crops: Array) -> Array:
    return crops[:, _MIDDLE, _MIDDLE]


def check_nature_peaks(peaks: NaturePeaks, crops: Array, gains: Array) -> NatureCandidates:
    """What lies at each peak, by its crop seen both ways up and by the finder's vote."""
    upright = close_ups(crops)
    logits = network.run("nature", np.concatenate([upright, upright[:, ::-1, ::-1]]), gains)
    none, one, more, supply = network.softmax(logits).reshape(2, len(crops), -1).mean(axis=0).T
    some = one + more + supply
    odds = some * np.exp(np.interp(peaks.strengths, *_FINDER_LOG_ODDS))
    return NatureCandidates(peaks.points, odds / (odds + none), more / (one + more), supply / some)
