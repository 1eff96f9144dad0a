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

# Two peaks, a fir, a sun, reeds and a wave.
_HABITAT_SHAPES: dict[Habitat, tuple[Point, ...]] = {
    Habitat.MOUNTAIN: parse_outline("-78,46 -22,-60 10,-2 32,-32 78,46"),
    Habitat.FOREST: parse_outline(
        "0,-80 40,-18 20,-18 56,44 12,44 12,74 -12,74 -12,44 -56,44 -20,-18 -40,-18"
    ),
    Habitat.PRAIRIE: parse_outline(
        """0,-78 17,-41 55,-55 41,-17 78,0 41,17 55,55 17,41 0,78 -17,41 -55,55 -41,17 -78,0
        -41,-17 -55,-55 -17,-41"""
    ),
    Habitat.WETLAND: parse_outline("-40,58 -68,-40 -20,22 0,-78 20,22 68,-40 40,58"),
    Habitat.RIVER: parse_outline("-80,0 -40,-38 0,0 40,-38 80,0 80,40 40,2 0,40 -40,2 -80,40"),
}

SYMBOLS: dict[Habitat | Animal, tuple[str, tuple[Point, ...]]] = {
    **{kind: (HABITAT_COLOURS[kind], _HABITAT_SHAPES[kind]) for kind in Habitat},
    **{kind: (_ANIMAL_COLOURS[kind], SILHOUETTES[kind]) for kind in Animal},
}
"""Each one's colour and shape."""


def ink_on(kind: Habitat | Animal) -> str:
    return "#ffffff" if kind in _ON_DARK else INK
