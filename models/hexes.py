"""Places on the grid, in axial coordinates."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

# Edge i of a tile faces DIRECTIONS[i]: east, then clockwise on screen.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

# From a tile's centre, in tile widths. Edge i runs from corner i to corner i + 1.
CORNERS: tuple[Point, ...] = tuple(
    (math.cos(angle) / math.sqrt(3), math.sin(angle) / math.sqrt(3))
    for angle in (math.radians(60 * corner - 30) for corner in range(6))
)


class Hex(NamedTuple):
    q: int
    r: int

    def shifted(self, dq: int, dr: int) -> Hex:
        return Hex(self.q + dq, self.r + dr)

    def neighbour(self, edge: int) -> Hex:
        return _neighbours(self)[edge % 6]

    def neighbours(self) -> list[Hex]:
        """The six touching places, in edge order."""
        return list(_neighbours(self))

    def turned(self, steps: int = 1) -> Hex:
        """Turned about the origin, 60 degrees clockwise a step."""
        q, r = self
        for _ in range(steps % 6):
            q, r = -r, q + r
        return Hex(q, r)

    def mirrored(self) -> Hex:
        """Flipped top to bottom."""
        return Hex(self.q + self.r, -self.r)

    @property
    def position(self) -> Point:
        """The centre on a flat map, in tile widths, with y pointing down."""
        return (self.q + self.r / 2, self.r * math.sqrt(3) / 2)


@lru_cache(maxsize=4096)  # Making these anew would be a quarter of scoring's time.
def _neighbours(place: Hex) -> tuple[Hex, ...]:
    return tuple(place.shifted(dq, dr) for dq, dr in DIRECTIONS)


def groups(places: Iterable[Hex]) -> list[frozenset[Hex]]:
    """Split places into sets linked by touching, in an order that ignores the input's."""
    unvisited = set(places)
    found = []
    for start in sorted(unvisited):
        if start not in unvisited:
            continue
        unvisited.remove(start)
        group = [start]
        for place in group:
            touching = unvisited.intersection(place.neighbours())
            unvisited -= touching
            group.extend(touching)
        found.append(frozenset(group))
    return found


def border(places: Iterable[Hex]) -> set[Hex]:
    """The places that touch these without being among them."""
    inside = set(places)
    return {neighbour for place in inside for neighbour in place.neighbours()} - inside
