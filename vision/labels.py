"""What the classifier can answer, and where each answer stands in its output."""

from __future__ import annotations

from itertools import permutations

import numpy as np

from models.tiles import FACES, Animal, Edges, Habitat, Tile, turn_edges


def _every_turn(faces: list[Edges]) -> tuple[Edges, ...]:
    return tuple(dict.fromkeys(turn_edges(face, steps) for face in faces for steps in range(6)))


FOUR_AND_TWO = _every_turn([(a, a, a, a, b, b) for a, b in permutations(Habitat, 2)])
THREE_PAIRS = _every_turn([(a, a, b, b, c, c) for a, b, c in permutations(Habitat, 3)])
EVERY_FACE = (*FACES, *FOUR_AND_TWO, *THREE_PAIRS)
"""The base game's 65, then the 240 of Landmarks, mirror images included."""
FACE_NUMBERS = {face: number for number, face in enumerate(EVERY_FACE)}
CAN_BE_KEYSTONE = np.array([len(set(face)) != 2 for face in EVERY_FACE])

Piece = Animal | Habitat | None
PIECES: tuple[Piece, ...] = (*Animal, None, *Habitat)
"""What may stand on a tile: an animal's token, nothing, or a habitat's landmark."""
IS_LANDMARK = np.array([isinstance(piece, Habitat) for piece in PIECES])

EVERY_TILE_SHAPE = (len(EVERY_FACE), 2, len(PIECES))
"""Of an array with a cell for each tile that can be read: face, keystone or not, piece."""

PRESENCE_LOGIT = 0
FACE_LOGITS = slice(1, 1 + len(EVERY_FACE))
PIECE_LOGITS = slice(FACE_LOGITS.stop, FACE_LOGITS.stop + len(PIECES))
KEYSTONE_LOGIT = PIECE_LOGITS.stop
HEAP_LOGIT = KEYSTONE_LOGIT + 1
COVER_LOGIT = HEAP_LOGIT + 1
UNSEEN_PIECE_LOGIT = COVER_LOGIT + 1
UNSEEN_HABITATS_LOGIT = UNSEEN_PIECE_LOGIT + 1
OTHER_GAME_LOGIT = UNSEEN_HABITATS_LOGIT + 1


def labelled_tile(face: int, keystone: int, piece: int) -> Tile:
    on_top = PIECES[piece]
    if isinstance(on_top, Habitat):
        return Tile(EVERY_FACE[face], landmark=on_top, keystone=bool(keystone))
    return Tile(EVERY_FACE[face], on_top, keystone=bool(keystone))
