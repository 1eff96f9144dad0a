"""A photo at halved sizes, so that any view of it is quick and free of aliasing."""

from __future__ import annotations

import numpy as np

from vision.engine import engine
from vision.geometry import Array, resizing
from vision.photo import Pixels

# In pixels: a copy with a shorter side than this is not halved again.
_SHORTEST_TO_HALVE = 128
# In octaves: a view may enlarge a smaller copy by this much rather than shrink a larger one.
_TOLERATED_ENLARGEMENT = 0.3
# A resized copy is only ever shrunk, so it asks for a source this many times its size.
_HEADROOM = 1.2


class Pyramid:
    def __init__(self, pixels: Pixels) -> None:
        self.size = (pixels.shape[1], pixels.shape[0])
        self._levels = [pixels]
        while min(self._levels[-1].shape[:2]) >= _SHORTEST_TO_HALVE:
            self._levels.append(engine().halve(self._levels[-1]))

    def level(self, scale: float) -> tuple[Pixels, Array]:
        """The copy that best serves a view at `scale`, and the map from full pixels to its own."""
        halvings = int(np.clip(_TOLERATED_ENLARGEMENT - np.log2(scale), 0, len(self._levels) - 1))
        return self._levels[halvings], resizing(0.5**halvings)

    def resized(self, long_side: int) -> tuple[Pixels, Array]:
        """A copy of that size, and the map from its pixels to full ones."""
        scale = long_side / max(self.size)
        width, height = (max(1, round(side * scale)) for side in self.size)
        source, _ = self.level(scale * _HEADROOM)
        return engine().resize(source, (width, height)), resizing(
            np.divide(self.size, (width, height))
        )

    def holds(self, points: Array) -> Array:
        """Which points lie inside the frame."""
        return np.asarray(((points >= 0) & (points < self.size)).all(axis=1))
