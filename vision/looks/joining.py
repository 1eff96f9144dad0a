"""Joins looks at one landscape into one reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from models.hexes import Hex
from models.joined import Joined, Look
from models.reading import TileReading


def join(looks: Sequence[Look]) -> Joined:
    """One look alone is left as it is."""
    readings = [look.aligned for look in looks]
    numbers = range(len(looks))
    main = max(numbers, key=lambda n: sum(read.confidence for read in readings[n].tiles))
    seen: dict[Hex, list[tuple[int, TileReading]]] = {}
    for number, reading in enumerate(readings):
        for read in reading.tiles:
            seen.setdefault(read.place, []).append((number, read))
    tiles, best_look, disputed = [], {}, {}
    for place, reads in seen.items():
        number, read = max(reads, key=lambda it: (not it[1].unseen, it[1].confidence))
        best_look[place] = number
        for other, rival in reads:
            if rival.tile != read.tile and not rival.doubtful:
                disputed[place] = (number, other)
                read = replace(read, animal_confidence=0.5, alternatives=((rival.tile, 0.5),))
        tiles.append(replace(read, center=readings[main].center(place)))
    missing = tuple(read for read in readings[main].maybe_missing if read.place not in seen)
    best_look |= {read.place: main for read in missing}
    hidden = tuple(place for place in readings[main].hidden if place not in seen)
    reading = replace(readings[main], tiles=tuple(tiles), maybe_missing=missing, hidden=hidden)
    return Joined(reading, main, best_look, disputed, main)
