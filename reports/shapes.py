"""A landscape as plain shapes, over its photo or as a clean map. SVG and pictures draw these."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from models.hexes import CORNERS, Hex, Point
from models.tiles import Animal, Habitat, Tile
from reports.symbols import HABITAT_COLOURS, INK

MAP_TILE_WIDTH = 100


@dataclass(frozen=True, slots=True)
class Patch:
    points: Sequence[Point]
    colour: str


@dataclass(frozen=True, slots=True)
class Badge:
    """A disc with the symbol of a habitat or an animal."""

    kind: Habitat | Animal
    center: Point
    radius: float


def map_outline(place: Hex) -> list[Point]:
    x, y = place.position
    return [((x + dx) * MAP_TILE_WIDTH, (y + dy) * MAP_TILE_WIDTH) for dx, dy in CORNERS]


def middle(points: Sequence[Point]) -> Point:
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))


def width(outline: Sequence[Point]) -> float:
    """A tile's average width across its flats."""
    return sum(math.dist(outline[corner], outline[corner + 3]) for corner in range(3)) * 0.289


def inset(outline: Sequence[Point], share: float) -> list[Point]:
    x, y = middle(outline)
    return [(x + (u - x) * share, y + (v - y) * share) for u, v in outline]


def tile_shapes(
    tile: Tile, outline: Sequence[Point], *, over_photo: bool
) -> Iterator[Patch | Badge]:
    """Over a photo, habitats are a rim and the animal is small, so that the real ones show."""
    size, center = width(outline), middle(outline)
    rim, hole = inset(outline, 0.96) * 2, inset(outline, 0.83 if over_photo else 0) * 2
    dark_rim, dark_hole = inset(outline, 1) * 2, inset(outline, 0.8 if over_photo else 0) * 2
    yield Patch(dark_rim[:7] + dark_hole[6::-1], INK)
    runs = list(_runs(tile))
    for habitat, first, length in runs:
        corners = slice(first, first + length + 1)
        yield Patch(rim[corners] + hole[corners][::-1], HABITAT_COLOURS[habitat])
    spots = inset(outline, 0.76) * 2
    for habitat, first, length in runs:
        edge = first + length // 2
        yield Badge(habitat, middle(spots[edge : edge + 2]), size * 0.125)
    if tile.animal:
        yield Badge(tile.animal, center, size * (0.19 if over_photo else 0.225))


def _runs(tile: Tile) -> Iterator[tuple[Habitat, int, int]]:
    """Each stretch of one habitat, with its first edge and its length."""
    edge = next((at for at in range(6) if tile.edges[at] is not tile.edges[at - 1]), 0)
    for habitat, same in groupby(tile.edges[edge:] + tile.edges[:edge]):
        length = len(list(same))
        yield habitat, edge % 6, length
        edge += length
