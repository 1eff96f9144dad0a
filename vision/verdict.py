"""From the classifier's chances to a tile, its confidence and its runner-up."""

from __future__ import annotations

import numpy as np

from models.hexes import Hex, Point
from models.reading import TileReading
from models.tiles import FACES, Tile
from vision.classifier import TOKENS, Chances
from vision.priors import TOKEN_ON_FACE


def verdict(place: Hex, center: Point, chances: Chances) -> TileReading:
    joint = np.outer(chances.faces, chances.tokens) * TOKEN_ON_FACE
    joint /= joint.sum()
    best, second = np.argsort(-joint, axis=None)[:2].tolist()
    face, token = divmod(best, len(TOKENS))
    absence_comes_second = 1 - chances.presence > chances.presence * joint.flat[second]
    return TileReading(
        place,
        _tile(best),
        center,
        presence_confidence=chances.presence,
        face_confidence=float(joint[face].sum()),
        animal_confidence=float(joint[face, token] / joint[face].sum()),
        runner_up=None if absence_comes_second else _tile(second),
    )


def _tile(index: int) -> Tile:
    face, token = divmod(index, len(TOKENS))
    return Tile(FACES[face], TOKENS[token])
