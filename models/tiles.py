"""Habitats, animals and the tiles that show them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations


class Habitat(StrEnum):
    """In the order of the printed score pad."""

    MOUNTAIN = "mountain"
    FOREST = "forest"
    PRAIRIE = "prairie"
    WETLAND = "wetland"
    RIVER = "river"


class Animal(StrEnum):
    """In the order of the printed score pad."""

    BEAR = "bear"
    ELK = "elk"
    SALMON = "salmon"
    HAWK = "hawk"
    FOX = "fox"


Edges = tuple[Habitat, ...]


def turn_edges(edges: Edges, steps: int) -> Edges:
    """Turned 60 degrees clockwise a step."""
    return tuple(edges[(edge - steps) % 6] for edge in range(6))


def face(first: Habitat, second: Habitat | None = None, turn: int = 0) -> Edges:
    """A tile's edges: `first` on three edges from edge `turn` on, `second` on the others."""
    return turn_edges((first,) * 3 + (second or first,) * 3, turn)


# Every way that a tile from the box can lie: 5 plain, and 10 pairs in 6 turns.
FACES: tuple[Edges, ...] = (
    *(face(habitat) for habitat in Habitat),
    *(face(*pair, turn) for pair in combinations(Habitat, 2) for turn in range(6)),
)


@dataclass(frozen=True, slots=True)
class Tile:
    """Six habitat edges, and the wooden token or landmark on top if there is one."""

    edges: Edges
    animal: Animal | None = None
    landmark: Habitat | None = None
    keystone: bool | None = None
    """Set only where it is not as in the base game, whose keystones are its plain tiles."""

    def __post_init__(self) -> None:
        if len(self.edges) != 6:
            raise ValueError(f"A tile has 6 edges, not {len(self.edges)}.")
        if self.keystone is not None and self.keystone == (len(self.habitats) == 1):
            object.__setattr__(self, "keystone", None)  # Equal tiles compare equal.

    @property
    def habitats(self) -> frozenset[Habitat]:
        return frozenset(self.edges)

    @property
    def is_keystone(self) -> bool:
        return len(self.habitats) == 1 if self.keystone is None else self.keystone

    @property
    def is_from_landmarks(self) -> bool:
        """The tile, or the piece on it, is not in the base game's box."""
        return self.edges not in FACES or self.keystone is not None or self.landmark is not None

    def turned(self, steps: int = 1) -> Tile:
        return replace(self, edges=turn_edges(self.edges, steps))

    def mirrored(self) -> Tile:
        """Flipped top to bottom."""
        return replace(self, edges=tuple(self.edges[-edge] for edge in range(6)))
