"""A tile as three parts, each of which a look may see well, badly or not at all."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from models.reading import TilePart, TileReading
from models.tiles import Animal, Edges, Habitat, Tile

Chances = dict[Hashable, float]
"""For one part: the likely values, each with its chance."""


def part_of(tile: Tile, part: TilePart) -> Hashable:
    if part is TilePart.HABITATS:
        return tile.edges
    return tile.keystone if part is TilePart.KEYSTONE else tile.animal or tile.landmark


def tile_of(edges: Hashable, keystone: Hashable, piece: Hashable) -> Tile:
    return Tile(
        cast(Edges, edges),
        piece if isinstance(piece, Animal) else None,
        piece if isinstance(piece, Habitat) else None,
        cast(bool | None, keystone),
    )


def chances_of(read: TileReading, part: TilePart) -> Chances:
    """Given that there is a tile. What is short of 1 lies with values that are not named."""
    own, presence = part_of(read.tile, part), max(read.presence_confidence, 1e-9)
    chances = {own: read.face_confidence * read.animal_confidence}
    for tile, chance in read.alternatives:
        value = part_of(tile, part)
        chances[value] = chances.get(value, 0) + chance / presence
    unnamed = max(1 - sum(chances.values()), 0)
    if part is TilePart.KEYSTONE:
        chances[own] += unnamed
    else:
        stated = read.animal_confidence if part is TilePart.PIECE else read.face_confidence
        chances[own] = min(max(chances[own], stated), chances[own] + unnamed)
    return chances
