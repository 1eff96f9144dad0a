"""A card's lower half, cut from a photo and laid flat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vision.cards.layout import PANEL_SPOTS, WIDTH
from vision.cards.poses import apparent_width
from vision.engine import engine
from vision.geometry import Array, affine, project, resizing
from vision.photo import Pixels
from vision.pyramid import Pyramid

_MIDDLE_MM = np.array([WIDTH / 2, 85])
# Where a crop's black is measured: on the panel and its two bands.
_PRINT_SPOTS = np.mgrid[4:67:4, 56:119:4].reshape(2, -1).T
# Stretching a flatter crop than this would only magnify its noise.
_LEAST_CONTRAST = 0.25


@dataclass(frozen=True)
class Framing:
    """How a network wants its square crops."""

    pixels: int
    millimetres: int

    @cached_property
    def _to_card(self) -> Array:
        step = self.millimetres / self.pixels
        return affine(np.eye(2) * step, _MIDDLE_MM - step * (self.pixels - 1) / 2)

    def crops(self, pyramid: Pyramid, poses: Sequence[Array]) -> Array:
        """A crop at each pose, ready for the network: shape (n, pixels, pixels, 3)."""
        crops = []
        for pose in poses:
            scale = self.pixels / self.millimetres * WIDTH / max(apparent_width(pose), 1)
            pixels, to_level = pyramid.level(scale)
            crops.append(self.cut(pixels, to_level @ pose))
        return self.levelled(np.array(crops))

    def cut(self, pixels: Pixels, pose: Array) -> Array:
        """One crop, sampled twice as finely and averaged: a slanted card is dense one way only."""
        to_photo = pose @ self._to_card @ resizing(0.5)
        return engine().halve(engine().warp(pixels, to_photo, (2 * self.pixels, 2 * self.pixels)))

    def levelled(self, crops: Array) -> Array:
        """The crops with the panel white (1) and the darkest ink black, whatever the light."""
        panels = np.sort(self._sampled(crops, PANEL_SPOTS), axis=1)
        whites = panels[:, len(PANEL_SPOTS) * 4 // 5] + 4.0
        greys = np.sort((self._sampled(crops, _PRINT_SPOTS) / whites[:, None]).mean(axis=2), axis=1)
        stretches = 1 / np.maximum(1 - greys[:, len(_PRINT_SPOTS) // 30], _LEAST_CONTRAST)
        gains = (stretches[:, None] / whites).astype(np.float32)[:, None, None]
        blacks = (stretches - 1).astype(np.float32)[:, None, None, None]
        return np.asarray(np.clip(crops.astype(np.float32) * gains - blacks, -0.4, 1.4))

    def _sampled(self, crops: Array, spots_mm: Array) -> Array:
        columns, rows = project(np.linalg.inv(self._to_card), spots_mm).round().astype(int).T
        return crops[:, rows, columns]
