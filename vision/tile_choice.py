"""From the classifier's chances to a tile, its confidence and its alternatives."""

from __future__ import annotations

import numpy as np

from models.hexes import Hex, Point
from models.reading import TileReading
from vision.classifier import Chances
from vision.geometry import Array
from vision.labels import CAN_BE_KEYSTONE, EVERY_TILE_SHAPE, labelled_tile
from vision.priors import box_weights
from vision.unseen import unseen_parts

# A token may hide the keystone mark and a glint may mimic it, so it is never surer than this.
_SUREST_MARK = 0.96
_MOST_ALTERNATIVES, _LEAST_ALTERNATIVE = 5, 0.005


def choose_tile(place: Hex, center: Point, chances: Chances, expansion: float) -> TileReading:
    """The likeliest tile at a place, with its confidence and its alternatives.

    `expansion` is how much a reading from Landmarks weighs against one from the base game.
    """
    joint = _joint_chances(chances, box_weights(expansion))
    likeliest = np.argpartition(-joint, _MOST_ALTERNATIVES, axis=None)[: _MOST_ALTERNATIVES + 1]
    cells = (tuple(map(int, np.unravel_index(index, EVERY_TILE_SHAPE))) for index in likeliest)
    best, *others = sorted(cells, key=lambda cell: (-joint[cell], cell))
    second = others[0]
    face = float(joint[best[:2]].sum())
    absence_comes_second = 1 - chances.presence > chances.presence * joint[second]
    return TileReading(
        place,
        labelled_tile(*best),
        center,
        presence_confidence=chances.presence,
        face_confidence=face,
        animal_confidence=float(joint[best] / face),
        runner_up=None if absence_comes_second else labelled_tile(*second),
        alternatives=tuple(
            (labelled_tile(*cell), round(chance, 4))
            for cell in others
            if (chance := chances.presence * float(joint[cell])) >= _LEAST_ALTERNATIVE
        ),
        unseen=unseen_parts(chances),
    )


def _joint_chances(chances: Chances, weights: Array) -> Array:
    """The chance of every tile, in an array of shape (faces, keystone or not, pieces)."""
    marked = chances.keystone / (chances.faces[CAN_BE_KEYSTONE].sum() + 1e-6)
    marked = np.clip(marked, 1 - _SUREST_MARK, _SUREST_MARK)
    # The mark only shares out a face's chance. The face itself was judged with the mark in view.
    shares = weights * np.array([1 - marked, marked])[:, None]
    shares /= shares.sum(axis=1, keepdims=True)
    joint = shares * (weights.max(axis=1) * np.outer(chances.faces, chances.pieces))[:, None]
    return np.asarray(joint / joint.sum())
