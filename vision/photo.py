"""A decoded photo, as the reader takes it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from models.advice import Advice

Pixels = NDArray[np.uint8]
"""An image of shape (height, width, 3): sRGB, in that channel order."""


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels
    """Upright, and reduced if the file holds more detail than the reader can use."""
    size: tuple[int, int]
    """Width and height of the upright photo before it was reduced."""
    advice: tuple[Advice, ...] = ()
    """What the file itself gives cause to say, such as colours that could not be converted."""

    @property
    def reduction(self) -> float:
        """How many pixels of the full photo one of `pixels` spans."""
        return max(self.size) / int(max(self.pixels.shape[:2]))
