"""The largest connected area of a habitat."""

from __future__ import annotations

from collections.abc import Iterator

from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Habitat
from scoring.points import Part, Score, counted


def score_corridor(landscape: Landscape, habitat: Habitat) -> Score:
    areas = sorted(_corridors(landscape, habitat), key=len, reverse=True)
    parts = [Part(f"corridor of {len(area)}", len(area), area) for area in areas[:1]]
    if apart := frozenset().union(*areas[1:]):
        reason = f"{counted(len(apart), f'{habitat} tile')} not joined to it by a {habitat} edge"
        parts.append(Part(reason, 0, apart))
    return Score.of(parts)


def _corridors(landscape: Landscape, habitat: Habitat) -> Iterator[frozenset[Hex]]:
    unvisited = {place: tile.edges for place, tile in landscape.items() if habitat in tile.edges}
    for start in sorted(unvisited):
        if start not in unvisited:
            continue
        area = [(start, unvisited.pop(start))]
        for place, edges in area:
            for edge in range(6):
                if edges[edge] is habitat:
                    beside = place.neighbour(edge)
                    if beside in unvisited and unvisited[beside][edge - 3] is habitat:
                        area.append((beside, unvisited.pop(beside)))
        yield frozenset(place for place, _ in area)
