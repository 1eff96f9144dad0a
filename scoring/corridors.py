"""The connected areas of a habitat, and the number that they put in the pad's row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from models.corridor_sizes import EXTENDING_CARD, EXTENSION, JOINING_CARD, restriction_allows
from models.hexes import Hex
from models.landscape import Landscape
from models.messages import Message, say, say_count
from models.tiles import Habitat
from scoring import restrictions
from scoring.packing import Shape
from scoring.points import Part, Score

_NOT_SCORED = say("corridor.not_scored", "corridors do not score under this restriction")


def score_corridor(
    landscape: Landscape,
    habitat: Habitat,
    landmark_card: str | None = None,
    restriction: int | None = None,
) -> Score:
    areas = corridors(landscape, habitat)
    if restriction == restrictions.NO_MATCHING_EDGES:
        return Score.of([Part(_NOT_SCORED, 0, frozenset().union(*areas))])
    if restriction == restrictions.CORRIDORS_OF_THREE:
        return Score.of(_of_three(areas))
    parts = list(_largest(areas, landmark_card))
    used = frozenset().union(*(part.hexes for part in parts))
    size = sum(part.points for part in parts)
    if not restriction_allows(size, restriction):
        parts = [Part(_ruled_out(size, restriction), 0, used)]
    if apart := frozenset().union(*areas) - used:
        reason = say_count(
            "corridor.apart",
            "{count} {habitat} tile outside that corridor",
            "{count} {habitat} tiles outside that corridor",
            count=len(apart),
            habitat=habitat,
        )
        parts.append(Part(reason, 0, apart))
    return Score.of(parts)


def score_typed_corridor(row: int, counted: int | None, restriction: int | None) -> Score:
    """A typed row. One that the restriction rules out scores nothing, as it would from a photo."""
    if restriction_allows(row, restriction):
        return Score.typed(row, counted)
    return Score((Part(_ruled_out(row, restriction), 0),), counted=counted, is_typed=True)


def corridors(landscape: Landscape, habitat: Habitat) -> list[Shape]:
    """Largest first."""
    unvisited = {place: tile.edges for place, tile in landscape.items() if habitat in tile.edges}
    found: list[frozenset[Hex]] = []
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
        found.append(frozenset(place for place, _ in area))
    return sorted(found, key=len, reverse=True)


def corridor_name(area: Shape) -> Message:
    return say("corridor.size", "corridor of {size}", size=len(area))


def _ruled_out(size: int, restriction: int | None) -> Message:
    if restriction == restrictions.LONG_CORRIDORS:
        return say("corridor.too_short", "a corridor of {size}, but 5 are needed", size=size)
    if restriction == restrictions.CORRIDORS_OF_THREE:
        return say(
            "corridor.wrong_size", "a corridor of {size}, but exactly 3 are needed", size=size
        )
    return _NOT_SCORED


def _largest(areas: Sequence[Shape], landmark_card: str | None) -> Iterator[Part]:
    if not areas:
        return
    yield Part(corridor_name(areas[0]), len(areas[0]), areas[0])
    if landmark_card == JOINING_CARD and len(areas) > 1:
        size = len(areas[1])
        reason = say("corridor.joined", "corridor of {size} added by landmark card I", size=size)
        yield Part(reason, size, areas[1])
    if landmark_card == EXTENDING_CARD:
        yield Part(say("corridor.extended", "landmark card J"), EXTENSION, helpers=areas[0])


def _of_three(areas: Sequence[Shape]) -> Iterator[Part]:
    exact = [area for area in areas if len(area) == restrictions.EXACT_CORRIDOR]
    yield from (Part(corridor_name(area), len(area), area) for area in exact)
    if others := frozenset().union(*areas).difference(*exact):
        reason = say_count(
            "corridor.not_three",
            "{count} tile in no corridor of exactly 3",
            "{count} tiles in no corridor of exactly 3",
            count=len(others),
        )
        yield Part(reason, 0, others)
