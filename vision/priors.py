"""What the box says is likely. Each prior may tip a close call, but not overrule clear pixels:
people photograph unfinished and staged boards too."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from models.box import STARTER_LAYOUTS, TILES_IN_A_LANDSCAPE, accepted_animals
from models.hexes import Hex
from models.tiles import FACES
from vision.classifier import TOKENS, Chances

# How many times likelier each of these makes a reading.
_ACCEPTED_TOKEN = 5
_PART_OF_A_STARTER = 6
_FINISHED_COUNT = 4

_LEAST_STARTER_CHANCE = 0.03

TOKEN_ON_FACE = np.array(
    [
        [_ACCEPTED_TOKEN if token in (None, *accepted) else 1 for token in TOKENS]
        for accepted in (accepted_animals(frozenset(face)) for face in FACES)
    ]
)
"""Weights of shape (faces, tokens)."""

# Every starter has its keystone at the origin, whichever way it is turned.
_STARTERS = [
    {place: FACES.index(tile.edges) for place, tile in layout.items()} for layout in STARTER_LAYOUTS
]


def favouring_a_starter(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Lean towards the starter that the faces come nearest to showing."""

    def chance_of(faces: dict[Hex, int]) -> float:
        return math.prod(
            chances[place].presence * chances[place].faces[face] if place in chances else 0
            for place, face in faces.items()
        )

    placings = (
        {place.shifted(*at): face for place, face in starter.items()}
        for starter in _STARTERS
        for at, read in chances.items()
        if read.faces[starter[Hex(0, 0)]] > _LEAST_STARTER_CHANCE
    )
    likeliest = max(placings, key=chance_of, default={})
    favoured = dict(chances)
    for place, face in likeliest.items() if chance_of(likeliest) > _LEAST_STARTER_CHANCE else ():
        faces = chances[place].faces.copy()
        faces[face] *= _PART_OF_A_STARTER
        favoured[place] = replace(chances[place], faces=faces / faces.sum())
    return favoured


def favouring_a_finished_count(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """With one tile too few or too many, lean on the least certain place."""
    ranked = sorted(chances, key=lambda place: -chances[place].presence)
    surplus = sum(read.presence > 0.5 for read in chances.values()) - TILES_IN_A_LANDSCAPE
    if abs(surplus) != 1 or len(ranked) < TILES_IN_A_LANDSCAPE:
        return dict(chances)
    place = ranked[TILES_IN_A_LANDSCAPE - (surplus < 0)]
    return {**chances, place: chances[place].with_presence_odds(_FINISHED_COUNT**-surplus)}
