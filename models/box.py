"""The tiles and tokens in the base game's box."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Edges, Habitat, Tile, face

TILES_IN_A_LANDSCAPE = 23
ANIMALS_IN_A_LANDSCAPE = 20
TOKENS_OF_EACH_SPECIES = 20
NATURE_TOKENS = 25


@dataclass(frozen=True, slots=True)
class PrintedTile:
    """A tile as it is printed: its edges and the animals that it accepts."""

    edges: Edges
    accepts: frozenset[Animal]

    @property
    def habitats(self) -> frozenset[Habitat]:
        return frozenset(self.edges)

    @property
    def is_keystone(self) -> bool:
        return len(self.accepts) == 1


Starter = dict[Hex, PrintedTile]


def layouts(starters: tuple[Starter, ...]) -> tuple[Landscape, ...]:
    """Every way that these starters can lie, with the keystone at the origin."""
    return tuple(
        Landscape((place, Tile(tile.edges)) for place, tile in starter.items()).turned(steps)
        for starter in starters
        for steps in range(6)
    )


def _printed(habitats: str, animals: str, turn: int = 0) -> PrintedTile:
    first, _, second = habitats.partition("/")
    edges = face(Habitat(first), Habitat(second or first), turn)
    return PrintedTile(edges, frozenset(map(Animal, animals.split("+"))))


# The animals on each tile of a kind.
_ANIMALS_BY_HABITATS = {
    "forest": "bear bear elk fox fox",
    "mountain": "bear elk elk hawk hawk",
    "prairie": "elk elk fox salmon salmon",
    "river": "bear bear hawk hawk salmon",
    "wetland": "fox fox hawk salmon salmon",
    "forest/mountain": "bear+elk+fox bear+elk+hawk bear+fox bear+hawk elk+fox elk+hawk",
    "forest/prairie": "bear+elk bear+fox elk+fox elk+fox+salmon elk+salmon fox+salmon",
    "forest/river": "bear+elk bear+fox bear+salmon elk+fox+hawk elk+hawk fox+salmon",
    "forest/wetland": "bear+fox bear+salmon elk+hawk elk+hawk+salmon elk+salmon fox+hawk",
    "mountain/prairie": "bear+elk+fox bear+fox+salmon bear+salmon elk+hawk elk+salmon fox+hawk",
    "mountain/river": "bear+elk bear+hawk bear+hawk+salmon bear+salmon elk+hawk hawk+salmon",
    "mountain/wetland": "bear+elk+salmon bear+fox+hawk bear+salmon elk+fox elk+hawk hawk+salmon",
    "prairie/river": "bear+fox bear+fox+hawk bear+fox+salmon elk+hawk elk+salmon fox+hawk",
    "prairie/wetland": "elk+fox elk+fox+salmon elk+salmon fox+hawk fox+hawk+salmon hawk+salmon",
    "river/wetland": "bear+hawk bear+hawk+salmon bear+salmon fox+hawk fox+salmon hawk+salmon",
}

HABITAT_TILES: tuple[PrintedTile, ...] = tuple(
    _printed(habitats, animals)
    for habitats, tiles in _ANIMALS_BY_HABITATS.items()
    for animals in tiles.split()
)

STARTERS: tuple[Starter, ...] = (
    {
        Hex(0, 0): _printed("mountain", "bear"),
        Hex(-1, 1): _printed("wetland/forest", "elk+fox+hawk"),
        Hex(0, 1): _printed("prairie/river", "bear+salmon", turn=1),
    },
    {
        Hex(0, 0): _printed("wetland", "hawk"),
        Hex(-1, 1): _printed("forest/river", "elk+hawk+salmon"),
        Hex(0, 1): _printed("mountain/prairie", "bear+fox", turn=1),
    },
    {
        Hex(0, 0): _printed("prairie", "fox"),
        Hex(-1, 1): _printed("river/wetland", "fox+hawk+salmon"),
        Hex(0, 1): _printed("mountain/forest", "bear+elk", turn=1),
    },
    {
        Hex(0, 0): _printed("river", "salmon"),
        Hex(-1, 1): _printed("forest/prairie", "bear+elk+salmon"),
        Hex(0, 1): _printed("wetland/mountain", "fox+hawk", turn=1),
    },
    {
        Hex(0, 0): _printed("forest", "elk"),
        Hex(-1, 1): _printed("river/mountain", "bear+elk+hawk"),
        Hex(0, 1): _printed("prairie/wetland", "fox+salmon", turn=1),
    },
)

STARTER_LAYOUTS = layouts(STARTERS)

_EVERY_HEX = (*HABITAT_TILES, *(tile for starter in STARTERS for tile in starter.values()))


@cache
def accepted_animals(habitats: frozenset[Habitat]) -> frozenset[Animal]:
    """The animals that at least one tile with these habitats accepts."""
    return frozenset().union(*(tile.accepts for tile in _EVERY_HEX if tile.habitats == habitats))
