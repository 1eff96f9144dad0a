"""What the Landmarks expansion adds to the box.

The tiles' faces rest on one source and were not checked against a box: they are a hint, never a
reason to refuse a tile.
"""

from __future__ import annotations

from models.box import PrintedTile, Starter, layouts
from models.hexes import Hex
from models.tiles import Animal, Habitat

TILES_IN_A_LANDSCAPE = 24
"""With the landmark pieces, each player adds a keystone to the starter."""
TOKENS_OF_EACH_SPECIES = 7
NATURE_TOKENS = 15
SHORTEST_CORRIDOR_FOR_A_LANDMARK = 5

_HABITATS = {habitat[0].upper(): habitat for habitat in Habitat}


def _printed(initials: str, animals: str) -> PrintedTile:
    """From the initial of each edge's habitat, clockwise."""
    edges = tuple(_HABITATS[initial] for initial in initials)
    return PrintedTile(edges, frozenset(map(Animal, animals.split("+"))))


HABITAT_TILES: tuple[PrintedTile, ...] = (
    _printed("FFFFFF", "bear+elk+fox"),
    _printed("FFFFFF", "elk"),
    _printed("MMMMMM", "bear"),
    _printed("MMMMMM", "bear+elk+hawk"),
    _printed("PPPPPP", "elk+fox+salmon"),
    _printed("PPPPPP", "fox"),
    _printed("RRRRRR", "bear+hawk+salmon"),
    _printed("RRRRRR", "salmon"),
    _printed("WWWWWW", "fox+hawk+salmon"),
    _printed("WWWWWW", "hawk"),
    _printed("FFFFMM", "fox+hawk"),
    _printed("FFFFPP", "fox+hawk"),
    _printed("FFFFRR", "elk+salmon"),
    _printed("FFFFWW", "bear+hawk"),
    _printed("MMMMFF", "bear+elk"),
    _printed("MMMMPP", "bear+salmon"),
    _printed("MMMMRR", "elk+fox"),
    _printed("MMMMWW", "bear+fox"),
    _printed("PPPPFF", "bear+elk"),
    _printed("PPPPMM", "hawk+salmon"),
    _printed("PPPPRR", "bear+salmon"),
    _printed("PPPPWW", "elk+hawk"),
    _printed("RRRRFF", "elk+hawk"),
    _printed("RRRRMM", "bear+hawk"),
    _printed("RRRRPP", "hawk+salmon"),
    _printed("RRRRWW", "fox+salmon"),
    _printed("WWWWFF", "elk+fox"),
    _printed("WWWWMM", "elk+salmon"),
    _printed("WWWWPP", "fox+salmon"),
    _printed("WWWWRR", "bear+fox"),
    _printed("FFMMPP", "elk"),
    _printed("FFMMRR", "bear"),
    _printed("FFMMWW", "bear+elk+salmon"),
    _printed("FFPPMM", "elk"),
    _printed("FFPPRR", "elk+hawk+salmon"),
    _printed("FFPPWW", "fox"),
    _printed("FFRRMM", "bear"),
    _printed("FFWWPP", "fox"),
    _printed("FFWWRR", "elk+fox+hawk"),
    _printed("MMPPRR", "bear+fox+hawk"),
    _printed("MMRRWW", "hawk"),
    _printed("MMWWPP", "bear+fox+salmon"),
    _printed("MMWWRR", "hawk"),
    _printed("PPRRWW", "salmon"),
    _printed("PPWWRR", "salmon"),
)

STARTERS: tuple[Starter, ...] = (
    {
        Hex(0, 0): _printed("WWWWWW", "salmon"),
        Hex(-1, 1): _printed("PPPMMM", "bear+fox+salmon"),
        Hex(0, 1): _printed("RFFFRR", "elk+hawk"),
    },
    {
        Hex(0, 0): _printed("FFFFFF", "fox"),
        Hex(-1, 1): _printed("WWWPPP", "fox+hawk+salmon"),
        Hex(0, 1): _printed("MRRRMM", "bear+elk"),
    },
    {
        Hex(0, 0): _printed("PPPPPP", "elk"),
        Hex(-1, 1): _printed("FFFMMM", "bear+elk+hawk"),
        Hex(0, 1): _printed("RWWWRR", "fox+salmon"),
    },
    {
        Hex(0, 0): _printed("MMMMMM", "hawk"),
        Hex(-1, 1): _printed("RRRPPP", "bear+fox+hawk"),
        Hex(0, 1): _printed("WFFFWW", "elk+salmon"),
    },
    {
        Hex(0, 0): _printed("RRRRRR", "bear"),
        Hex(-1, 1): _printed("WWWMMM", "bear+fox+hawk"),
        Hex(0, 1): _printed("PFFFPP", "elk+salmon"),
    },
)

STARTER_LAYOUTS = layouts(STARTERS)
