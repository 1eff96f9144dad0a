"""What the box says is likely. Each prior may tip a close call, but not overrule clear pixels:
people photograph unfinished and staged boards too."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np

from models import box, landmarks_box
from models.hexes import Hex
from models.tiles import FACES, Habitat, turn_edges
from vision.classifier import Chances
from vision.geometry import Array
from vision.labels import (
    CAN_BE_KEYSTONE,
    EVERY_FACE,
    EVERY_TILE_SHAPE,
    FACE_NUMBERS,
    IS_LANDMARK,
    PIECES,
)

# How many times likelier each of these makes a reading.
_LISTED_TILE = 5
_ACCEPTED_PIECE = 5
_PART_OF_A_STARTER = 6
_FINISHED_COUNT = 4
_MATCHING_EDGE = 2
_ONLY_LANDMARK_OF_ITS_KIND = 6

# A starter that is less likely than this gets no help.
_LEAST_STARTER_CHANCE = 0.03

# A landscape shows about ten things from Landmarks, or none. So these are the numbers of other
# places that plainly show one, and what a reading from Landmarks then weighs.
_EXPANSION_WEIGHTS = ((0, 1, 2, 3), (0.002, 0.03, 0.3, 1))
# The chances between which a place goes from no evidence of the expansion to plain evidence.
_EVIDENCE_RAMP = (0.7, 0.97)


# Shape (faces, edges, habitats).
_HAS_ON_EDGE = np.array([[[on is each for each in Habitat] for on in face] for face in EVERY_FACE])


def box_weights(expansion: float) -> Array:
    """How much the boxes favour each reading: shape (faces, keystone or not, pieces)."""
    return np.where(_is_from_landmarks(), expansion, 1) * _listed_weights()


@cache
def _is_from_landmarks() -> Array:
    in_base_game = np.zeros(EVERY_TILE_SHAPE, bool)
    for face in FACES:
        in_base_game[FACE_NUMBERS[face], int(len(set(face)) == 1)] = ~IS_LANDMARK
    return ~in_base_game


@cache
def _listed_weights() -> Array:
    listed, accepted = np.zeros(EVERY_TILE_SHAPE, bool), np.zeros(EVERY_TILE_SHAPE, bool)
    starters = (tile for each in (*box.STARTERS, *landmarks_box.STARTERS) for tile in each.values())
    for tile in (*box.HABITAT_TILES, *landmarks_box.HABITAT_TILES, *starters):
        faces = [FACE_NUMBERS[turn_edges(tile.edges, steps)] for steps in range(6)]
        listed[faces, int(tile.is_keystone)] = True
        accepted[faces, int(tile.is_keystone)] |= [piece in tile.accepts for piece in PIECES]
    # A landmark stands on its own habitat.
    accepted |= np.array([[[piece in (None, *face) for piece in PIECES]] for face in EVERY_FACE])
    weights = np.where(listed, _LISTED_TILE, 1.0) * np.where(accepted, _ACCEPTED_PIECE, 1)
    weights[~CAN_BE_KEYSTONE, 1] = 0
    return weights


def expansion_weights(chances: Mapping[Hex, Chances]) -> dict[Hex, float]:
    """For each place, what a reading from Landmarks weighs, going by the other places."""
    evidence = _expansion_evidence(chances)
    counts, weights = _EXPANSION_WEIGHTS
    total = sum(evidence.values())
    return {
        place: math.exp(np.interp(total - own, counts, np.log(weights)))
        for place, own in evidence.items()
    }


def _expansion_evidence(chances: Mapping[Hex, Chances]) -> dict[Hex, float]:
    def evidence(read: Chances) -> float:
        in_base_game = read.faces[: len(FACES)].sum() * read.pieces[~IS_LANDMARK].sum()
        in_sight = read.presence * (1 - max(read.unseen_piece, read.unseen_habitats))
        return float(np.interp(in_sight * (1 - in_base_game), _EVIDENCE_RAMP, (0, 1)))

    return {place: evidence(read) for place, read in chances.items()}


def shows_expansion(chances: Mapping[Hex, Chances]) -> bool:
    return sum(_expansion_evidence(chances).values()) >= _EXPANSION_WEIGHTS[0][-1]


def tiles_when_finished(chances: Mapping[Hex, Chances]) -> int:
    if shows_expansion(chances):
        return landmarks_box.TILES_IN_A_LANDSCAPE
    return box.TILES_IN_A_LANDSCAPE


def favouring_a_starter(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Lean towards the starter that the faces come nearest to showing."""

    def chance_of(faces: dict[Hex, int]) -> float:
        return math.prod(
            chances[place].presence * chances[place].faces[face] if place in chances else 0
            for place, face in faces.items()
        )

    faces_at = {place: read.faces.tolist() for place, read in chances.items()}
    placings = (
        {place.shifted(*at): face for place, face in starter.items()}
        for keystone, starter in _starter_faces(expansion=shows_expansion(chances))
        for at, faces in faces_at.items()
        if faces[keystone] > _LEAST_STARTER_CHANCE
    )
    likeliest = max(placings, key=chance_of, default={})
    favoured = dict(chances)
    for place, face in likeliest.items() if chance_of(likeliest) > _LEAST_STARTER_CHANCE else ():
        faces = chances[place].faces.copy()
        faces[face] *= _PART_OF_A_STARTER
        favoured[place] = replace(chances[place], faces=faces / faces.sum())
    return favoured


@cache
def _starter_faces(*, expansion: bool) -> list[tuple[int, dict[Hex, int]]]:
    """Each starter in each turn: the face of its keystone, and the faces of all its places."""
    layouts = (*box.STARTER_LAYOUTS, *(landmarks_box.STARTER_LAYOUTS if expansion else ()))
    starters = ({at: FACE_NUMBERS[tile.edges] for at, tile in each.items()} for each in layouts)
    return [(faces[Hex(0, 0)], faces) for faces in starters]


def favouring_matching_edges(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Lean each tile's edges towards the habitats that they touch, as players lay them."""
    tiles = {place: read for place, read in chances.items() if read.is_present}
    on_edges = {place: np.tensordot(read.faces, _HAS_ON_EDGE, 1) for place, read in tiles.items()}
    favoured = dict(chances)
    for place, read in tiles.items():
        faces = read.faces
        for edge, beside in enumerate(place.neighbours()):
            if beside in tiles:
                match = _HAS_ON_EDGE[:, edge] @ on_edges[beside][(edge + 3) % 6]
                faces = faces * (1 + (_MATCHING_EDGE - 1) * match)
        favoured[place] = replace(read, faces=faces / faces.sum())
    return favoured


def favouring_one_landmark_of_each(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Lean away from a landmark that another place shows more plainly."""
    shown = np.array([read.presence * read.pieces * IS_LANDMARK for read in chances.values()])
    rivals = np.where(shown < shown.max(axis=0), shown.max(axis=0), 0)
    weights = 1 - rivals * (1 - 1 / _ONLY_LANDMARK_OF_ITS_KIND)
    return {
        place: replace(read, pieces=read.pieces * weight / (read.pieces @ weight))
        for (place, read), weight in zip(chances.items(), weights, strict=True)
    }


def favouring_a_finished_count(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """With one tile too few or too many, lean on the least certain place."""
    finished = tiles_when_finished(chances)
    ranked = sorted(chances, key=lambda place: -chances[place].presence)
    surplus = sum(read.is_present for read in chances.values()) - finished
    if abs(surplus) != 1 or len(ranked) < finished:
        return dict(chances)
    place = ranked[finished if surplus > 0 else finished - 1]
    # One too many is the likelier to be clutter when it shows no tile's face either.
    odds = chances[place].faces.max() / _FINISHED_COUNT if surplus > 0 else _FINISHED_COUNT
    return {**chances, place: chances[place].with_presence_odds(float(odds))}
