"""A part of a player's photo, and tiles drawn as they would lie in it."""

from __future__ import annotations

from collections.abc import Iterable

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.reports.shapes import MAP_TILE_WIDTH, middle, width
from cascadia_scorer.reports.svg import bounding_box, points_attribute, tile_svg
from models.hexes import Hex
from models.photos import SavedLook, Sighting
from models.tiles import Tile

_MARGIN = 0.55
"""In tile widths."""


def close_up(sighting: Sighting, shown: Iterable[Hex], ringed: Iterable[Hex]) -> Node:
    """The photo around the places `shown`, with a ring round each that is `ringed`.

    A single place is cut from the look that saw it best.
    """
    places = list(shown)
    look = sighting.best_look(places[0]) if len(places) == 1 else sighting.main_look
    return cut_out(look, places, ringed)


def cropped(sighting: Sighting) -> Node:
    """The whole landscape, without the rest of its photo."""
    return close_up(sighting, sighting.reading.landscape, ())


def cut_out(look: SavedLook, shown: Iterable[Hex], ringed: Iterable[Hex] = ()) -> Node:
    reading = look.aligned
    outlines = [reading.outline(place) for place in shown]
    view = " ".join(f"{it:.0f}" for it in bounding_box(outlines, width(outlines[0]) * _MARGIN))
    across, down = look.photo_size
    corners = [points_attribute(reading.outline(place)) for place in ringed]
    rings = [h.polygon(style, points=each) for style in (".halo", ".edge") for each in corners]
    return h.svg(".close-up", viewBox=view, aria_hidden="true")[
        h.image(data_picture=f"photos/{look.photo_id}", width=across, height=down), rings
    ]


def tile_as_seen(sighting: Sighting, place: Hex, tile: Tile | None) -> Node:
    """Turned and slanted as the place is in the photo. None draws an empty place."""
    outline = sighting.best_look(place).aligned.outline(place)
    (x, y), scale = middle(outline), MAP_TILE_WIDTH / width(outline)
    corners = tuple((round((u - x) * scale, 1), round((v - y) * scale, 1)) for u, v in outline)
    view = " ".join(f"{side:.0f}" for side in bounding_box([corners], 3))
    if tile:
        drawing: Node = Markup(tile_svg(tile, corners, over_photo=False))
    else:
        drawing = h.polygon(".no-tile", points=points_attribute(corners))
    return h.svg(viewBox=view, aria_hidden="true")[drawing]
