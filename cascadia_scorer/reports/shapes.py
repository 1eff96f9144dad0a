"""A landscape as plain shapes, over its photo or as a clean map. SVG and pictures draw these."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cascadia_scorer.reports.symbols import HABITAT_COLOURS, INK
from models.hexes import CORNERS, Hex, Point
from models.silhouettes import parse_outline
from models.tiles import Animal, Habitat, Tile

MAP_TILE_WIDTH = 100

# Like the symbols, these are drawn for a radius of 100.
_SIGNPOST = parse_outline("0,-150 96,-66 96,98 -96,98 -96,-66")
_DIAMOND = parse_outline("0,-115 100,0 0,115 -100,0")
_CONE = parse_outline(
    """0,-74 22,-44 12,-40 38,-12 24,-8 46,22 28,24 30,46 7,56 7,74 -7,74 -7,56 -30,46 -28,24
    -46,22 -24,-8 -38,-12 -12,-40 -22,-44"""
)
_STROKE = parse_outline("-86,66 66,-86 86,-66 -66,86")
_CONE_COLOUR = "#7a4420"
_ABSENT_COLOUR = "#b9b2a8"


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
    corner_spots = inset(outline, 0.66) * 2
    for habitat, first, length in runs:
        halfway = first + length // 2
        on_corner = length in (2, 4)
        spot = corner_spots[halfway] if on_corner else middle(spots[halfway : halfway + 2])
        yield Badge(habitat, spot, size * 0.125)
    if tile.keystone is not None:  # Where a stretch starts, no habitat's badge is in the way.
        yield from _keystone_mark(corner_spots[runs[0][1]], size * 0.125, present=tile.keystone)
    radius = size * (0.19 if over_photo else 0.225)
    if tile.landmark:
        yield from _landmark(tile.landmark, center, radius)
    if tile.animal:
        yield Badge(tile.animal, center, radius)


def _landmark(habitat: Habitat, center: Point, radius: float) -> Iterator[Patch | Badge]:
    """A signpost, so that it is never taken for a round token."""
    yield Patch(_placed(_SIGNPOST, center, radius * 1.14), "#ffffff")
    yield Patch(_placed(_SIGNPOST, center, radius), INK)
    yield Badge(habitat, center, radius * 0.8)


def _keystone_mark(center: Point, radius: float, *, present: bool) -> Iterator[Patch]:
    """A fir cone, struck out on a plain tile that is no keystone."""
    yield Patch(_placed(_DIAMOND, center, radius * 1.16), INK)
    yield Patch(_placed(_DIAMOND, center, radius), "#ffffff")
    yield Patch(_placed(_CONE, center, radius), _CONE_COLOUR if present else _ABSENT_COLOUR)
    if not present:
        yield Patch(_placed(_STROKE, center, radius), INK)


def _placed(shape: Sequence[Point], center: Point, radius: float) -> list[Point]:
    return [(center[0] + x * radius / 100, center[1] + y * radius / 100) for x, y in shape]


def _runs(tile: Tile) -> Iterator[tuple[Habitat, int, int]]:
    """Each stretch of one habitat, with its first edge and its length."""
    edge = next((at for at in range(6) if tile.edges[at] is not tile.edges[at - 1]), 0)
    for habitat, same in groupby(tile.edges[edge:] + tile.edges[:edge]):
        length = len(list(same))
        yield habitat, edge % 6, length
        edge += length
