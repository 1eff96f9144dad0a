"""Landscapes as SVG fragments."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from cascadia_scorer.reports.shapes import Badge, Patch, map_outline, tile_shapes
from cascadia_scorer.reports.symbols import INK, SYMBOLS, ink_on
from models.hexes import Hex, Point
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_MAP_MARGIN = 6
"""In hundredths of a tile's width."""


def points_attribute(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


@cache
def symbol_definitions() -> str:
    """The drawings that badges refer to. Any SVG that shows one needs them once."""
    symbols = (
        f'<g id="badge-{kind}"><circle r="100" fill="{colour}" stroke-width="9" '
        f'stroke="{"#fff" if isinstance(kind, Animal) else INK + "88"}"/>'
        f'<polygon points="{points_attribute(shape)}" fill="{ink_on(kind)}"/></g>'
        for kind, (colour, shape) in SYMBOLS.items()
    )
    return f"<defs>{''.join(symbols)}</defs>"


def badge_svg(kind: Habitat | Animal, center: Point, radius: float) -> str:
    placing = f"translate({points_attribute([center])}) scale({radius / 100:.4f})"
    return f'<use href="#badge-{kind}" transform="{placing}"/>'


@lru_cache(maxsize=1024)  # A tap changes one tile; the rest are drawn as before.
def tile_svg(tile: Tile, outline: tuple[Point, ...], *, over_photo: bool) -> str:
    return "".join(map(_shape_svg, tile_shapes(tile, outline, over_photo=over_photo)))


def map_svg(landscape: Landscape) -> str:
    """A clean map that fills whatever holds it. The page supplies `symbol_definitions`."""
    outlines = {place: tuple(map_outline(place)) for place in landscape}
    box = bounding_box(outlines.values() or [map_outline(Hex(0, 0))], _MAP_MARGIN)
    tiles = (tile_svg(tile, outlines[at], over_photo=False) for at, tile in landscape.items())
    view = " ".join(f"{side:.0f}" for side in box)
    return f'<svg viewBox="{view}">{"".join(tiles)}</svg>'


def _shape_svg(shape: Patch | Badge) -> str:
    if isinstance(shape, Badge):
        return badge_svg(shape.kind, shape.center, shape.radius)
    return f'<polygon points="{points_attribute(shape.points)}" fill="{shape.colour}"/>'


def bounding_box(outlines: Iterable[Sequence[Point]], margin: float) -> Box:
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return (left, top, max(xs) + margin - left, max(ys) + margin - top)
