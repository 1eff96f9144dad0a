"""Finding the three-hex starter in a landscape."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from models import box, landmarks_box
from models.hexes import Hex
from models.landscape import Landscape
from scoring.packing import Shape

EVERY_LAYOUT = (*box.STARTER_LAYOUTS, *landmarks_box.STARTER_LAYOUTS)


def starters(landscape: Landscape, layouts: Sequence[Landscape] = EVERY_LAYOUT) -> list[Shape]:
    """Each three tiles that look like a starter. Chance can make more than one.

    Failing that, those that look like one in a mirror, as a front camera may save its picture.
    """
    for each in (layouts, (layout.mirrored() for layout in layouts)):
        if found := [frozenset(layout) for layout in _matching(landscape, each, 3)]:
            return found
    return []


def spoilt_starters(landscape: Landscape, layouts: Sequence[Landscape]) -> set[Hex]:
    """The third place of each starter of which only two tiles are there."""
    return {
        place
        for layout in _matching(landscape, layouts, 2)
        for place, tile in layout.items()
        if place not in landscape or landscape[place].edges != tile.edges
    }


def _matching(
    landscape: Landscape, layouts: Iterable[Landscape], tiles: int
) -> Iterator[Landscape]:
    by_edges = defaultdict(list)
    for place, tile in landscape.items():
        by_edges[tile.edges].append(place)
    for layout in layouts:
        shifts = [
            (found.q - place.q, found.r - place.r)
            for place, tile in layout.items()
            for found in by_edges.get(tile.edges, ())
        ]
        if len(shifts) >= tiles:
            votes = Counter(shifts)
            yield from (layout.shifted(*shift) for shift in votes if votes[shift] == tiles)
