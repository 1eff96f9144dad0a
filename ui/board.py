"""A landscape as the components show it: SVG in which each place is a target."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from models.hexes import Hex, Point, border
from models.table import Seat, Shot
from models.tiles import Tile
from reports.shapes import inset, map_outline, middle, width
from reports.svg import bounding_box, points_attribute, tile_svg

Outliner = Callable[[Hex], list[Point]]

# Room for a new map to grow into without changing its scale.
_SMALLEST_MAP = (Hex(-2, 0), Hex(2, 0), Hex(0, -1), Hex(0, 1))


def place_key(place: Hex) -> str:
    return f"{place.q},{place.r}"


def place_keys(places: Iterable[Hex]) -> list[str]:
    return [place_key(place) for place in sorted(places)]


def describe(tile: Tile | None) -> str:
    if not tile:
        return "no tile"
    return f"{tile.animal or 'no animal'} on {' and '.join(sorted(tile.habitats))}"


def photo_of(shot: Shot) -> dict[str, Any]:
    return {"id": shot.photo_id, "size": shot.reading.size}


def photo_board(seat: Seat, *, editable: bool) -> dict[str, Any] | None:
    if not seat.shot or not seat.reading:
        return None
    framed = [*seat.player.landscape, *seat.doubts()] or list(seat.reading.landscape)
    board = _board(seat, seat.reading.outline, framed, over_photo=True, editable=editable)
    return board | {"photo": photo_of(seat.shot)}


def map_board(seat: Seat, *, editable: bool) -> dict[str, Any]:
    landscape = seat.player.landscape
    start = min(landscape, default=Hex(0, 0))
    spare = [place.shifted(*start) for place in _SMALLEST_MAP if len(landscape) < 5]
    return _board(seat, map_outline, [*landscape, *spare], over_photo=False, editable=editable)


def lone_tile_svg(tile: Tile | None) -> str:
    return tile_svg(tile, tuple(map_outline(Hex(0, 0))), over_photo=False) if tile else ""


def _board(
    seat: Seat, outline_of: Outliner, framed: list[Hex], *, over_photo: bool, editable: bool
) -> dict[str, Any]:
    landscape = seat.player.landscape
    doubts = seat.doubts() if editable else {}
    empty = (
        (border(landscape) | doubts.keys() or {Hex(0, 0)}) - landscape.keys() if editable else ()
    )
    outlines = {place: outline_of(place) for place in {*framed, *empty, *landscape}}
    places = {
        place_key(place): _place_svg(
            place, landscape.get(place), outlines[place], place in doubts, over_photo
        )
        for place in [*sorted(empty), *sorted(landscape)]
    }
    margin = width(outlines[framed[0]]) * (0.68 if editable else 0.15)
    return {
        "box": bounding_box((outlines[place] for place in framed), margin),
        "places": places,
    }


def _place_svg(
    place: Hex, tile: Tile | None, outline: list[Point], doubtful: bool, over_photo: bool
) -> str:
    size = width(outline)
    if tile:
        drawing = tile_svg(tile, tuple(outline), over_photo=over_photo)
    else:
        drawing = _mark("plus", "+", middle(outline), size * 0.13)
    drawing += f'<polygon class="hit" points="{points_attribute(outline)}"/>'
    if doubtful:
        drawing += _mark(
            "doubt", "?", inset(outline, 0.62)[5] if tile else middle(outline), size * 0.19
        )
    label = describe(tile) if tile else "add a tile"
    return (
        f'<g class="place{"" if tile else " empty"}{" doubtful" * doubtful}" '
        f'data-place="{place_key(place)}" role="button" aria-label="{label}">{drawing}</g>'
    )


def _mark(style: str, letter: str, at: Point, radius: float) -> str:
    placing = f"translate({points_attribute([at])}) scale({radius / 10:.3f})"
    return f'<g class="{style}" transform="{placing}"><circle r="10"/><text>{letter}</text></g>'
