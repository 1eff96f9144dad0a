"""What the stored formats share: a tile, and the error for a row that cannot be read."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cascadia_scorer.storage.errors import DamagedGame
from models.tiles import Animal, Habitat, Tile

_HABITATS = {habitat[0].upper(): habitat for habitat in Habitat}
# Every tap loads its game's rows again; this holds those of some hundreds of players.
PARSED_ROWS = 512

StoredTile = tuple[str, Animal | None, Habitat | None, bool | None]
"""Edges such as "FFFRRR", animal, landmark, keystone."""


@contextmanager
def or_damaged() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedGame from error


def dump_tile(tile: Tile) -> StoredTile:
    edges = "".join(habitat[0] for habitat in tile.edges).upper()
    return (edges, tile.animal, tile.landmark, tile.keystone)


@lru_cache(maxsize=2048)  # Equal tiles share one object.
def parse_tile(stored: StoredTile) -> Tile:
    edges, animal, landmark, keystone = stored
    return Tile(tuple(_HABITATS[letter] for letter in edges), animal, landmark, keystone)
