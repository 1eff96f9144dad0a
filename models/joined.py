"""Looks at one landscape, and what they show together."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from models.alignment import Alignment
from models.hexes import Hex, Point
from models.homography import project_xy
from models.reading import LandscapeReading


@dataclass(frozen=True)
class Look:
    """What one picture shows of one landscape."""

    reading: LandscapeReading
    photo_size: tuple[int, int]
    alignment: Alignment = field(default_factory=Alignment)
    """From the reading's own grid to the one that all looks at the landscape share."""

    @cached_property
    def aligned(self) -> LandscapeReading:
        """The reading on the shared grid. Its points are still in this look's photo."""
        return self.alignment.reading(self.reading)

    def moved(self, alignment: Alignment) -> Self:
        return replace(self, alignment=self.alignment.then(alignment))

    def frames(self, spot: Point) -> bool:
        """Whether a spot on the shared grid, such as a `Hex.position`, is within the picture."""
        x, y = project_xy(self.aligned.homography, *spot)
        return bool(0 <= x < self.photo_size[0] and 0 <= y < self.photo_size[1])


@dataclass(frozen=True)
class Joined:
    """What several looks show together. A look is named by its index among them."""

    reading: LandscapeReading
    """On the shared grid. Its points are in the photo of the `main` look, or beyond its frame."""
    main: int
    """The look that shows the landscape best."""
    best_look: Mapping[Hex, int]
    """For each tile, and each place that may hold one, the look that saw it best."""
    disputed: Mapping[Hex, tuple[int, int]]
    """Where two sure looks disagree: the one that `reading` follows, and the other.

    These places are doubts in `reading`, with the other look's tile as the first alternative.
    """
    nature_look: int
    """The look that shows the Nature tokens best."""
