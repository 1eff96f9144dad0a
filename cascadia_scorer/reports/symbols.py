"""The colours and symbols that every drawing uses. Shapes fit a circle of radius 100."""

from __future__ import annotations

from models.hexes import Point
from models.silhouettes import SILHOUETTES, parse_outline
from models.tiles import Animal, Habitat

HABITAT_COLOURS = {
    Habitat.MOUNTAIN: "#d5d7e2",
    Habitat.FOREST: "#1d6b3a",
    Habitat.PRAIRIE: "#f6c833",
    Habitat.WETLAND: "#9fce5a",
    Habitat.RIVER: "#2280cf",
}
_ANIMAL_COLOURS = {
    Animal.BEAR: "#46302a",
    Animal.ELK: "#c2a468",
    Animal.SALMON: "#d92670",
    Animal.HAWK: "#62bdf0",
    Animal.FOX: "#f07f28",
}
DOUBT_COLOUR = "#ffe600"
INK = "#1c1c22"

_ON_DARK = (Habitat.FOREST, Habitat.RIVER, Animal.BEAR, Animal.SALMON)

# Two peaks, a fir, a sun, a cattail and a wave.
_HABITAT_SHAPES: dict[Habitat, tuple[Point, ...]] = {
    Habitat.MOUNTAIN: parse_outline("-78,46 -22,-60 10,-2 32,-32 78,46"),
    Habitat.FOREST: parse_outline(
        "0,-80 40,-18 20,-18 56,44 12,44 12,74 -12,74 -12,44 -56,44 -20,-18 -40,-18"
    ),
    Habitat.PRAIRIE: parse_outline(
        """0,-80 12,-47 25,-41 57,-57 41,-25 47,-12 80,0 47,12 41,25 57,57 25,41 12,47 0,80
        -12,47 -25,41 -57,57 -41,25 -47,12 -80,0 -47,-12 -41,-25 -57,-57 -25,-41 -12,-47"""
    ),
    Habitat.WETLAND: parse_outline(
        """5,-80 5,-68 13,-63 16,-54 16,-14 13,-5 5,0 5,42 14,42 22,16 40,-10 68,-26 48,2 38,24
        35,42 58,42 62,50 58,58 -58,58 -62,50 -58,42 -35,42 -38,24 -48,2 -68,-26 -40,-10
        -22,16 -14,42 -5,42 -5,0 -13,-5 -16,-14 -16,-54 -13,-63 -5,-68 -5,-80"""
    ),
    Habitat.RIVER: parse_outline(
        """-64,48 -74,28 -61,22 -51,8 -43,-16 -35,-33 -23,-47 -6,-56 14,-58 33,-52 47,-38 53,-18
        42,-26 29,-28 17,-23 9,-11 8,4 16,18 31,27 52,29 74,22 64,48"""
    ),
}

SYMBOLS: dict[Habitat | Animal, tuple[str, tuple[Point, ...]]] = {
    **{kind: (HABITAT_COLOURS[kind], _HABITAT_SHAPES[kind]) for kind in Habitat},
    **{kind: (_ANIMAL_COLOURS[kind], SILHOUETTES[kind]) for kind in Animal},
}
"""Each one's colour and shape."""


def ink_on(kind: Habitat | Animal) -> str:
    return "#ffffff" if kind in _ON_DARK else INK
