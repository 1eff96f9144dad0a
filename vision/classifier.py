"""The second network: what a close-up of one place shows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from models.tiles import Tile
from vision import network
from vision.crops import tile_crops
from vision.geometry import Array, affine
from vision.labels import (
    COVER_LOGIT,
    EVERY_FACE,
    FACE_LOGITS,
    FACE_NUMBERS,
    HEAP_LOGIT,
    KEYSTONE_LOGIT,
    OTHER_GAME_LOGIT,
    PIECE_LOGITS,
    PRESENCE_LOGIT,
    UNSEEN_HABITATS_LOGIT,
    UNSEEN_PIECE_LOGIT,
)
from vision.photo import Pixels

HINT_OF_UNSEEN = 0.07
"""With more chance than this that a part is hidden, nothing about it is sure."""

# Each is a turn in steps of 60 degrees, and whether the crop is flipped too.
_ORIENTATIONS = ((0, False), (3, True), (2, False), (5, True), (4, False), (1, True))
# The orientations of each round, and how sure a place must be after it to need no more.
_ROUNDS = ((_ORIENTATIONS[:1], 0.999), (_ORIENTATIONS[1:2], 0.99), (_ORIENTATIONS[2:], 0.0))
# A place with less chance of a tile than this is plainly empty.
_EMPTY = 0.01
# More at once would only take more memory.
_CROPS_AT_ONCE = 16
# The network is never surer of presence than this, so that the finder's vote can count.
_LEAST_CHANCE = 1e-4


@dataclass(frozen=True, eq=False)
class Chances:
    presence: float
    faces: Array
    """Over `EVERY_FACE`."""
    pieces: Array
    """Over `PIECES`."""
    keystone: float
    heap: float
    """That loose tokens lie here instead of a tile."""
    cover: float = 0
    """The share of the place that a hand, a glass, a card or the like hides."""
    unseen_piece: float = 0
    unseen_habitats: float = 0
    other_game: float = 0

    @property
    def is_present(self) -> bool:
        return self.presence > 1 / 2

    @property
    def is_heap(self) -> bool:
        return self.heap > 1 / 2

    @property
    def sureness(self) -> float:
        if max(self.unseen_piece, self.unseen_habitats) > HINT_OF_UNSEEN:
            return 0
        return float(self.presence * self.faces.max() * self.pieces.max())

    def with_presence_odds(self, factor: float) -> Chances:
        odds = factor * (self.presence + _LEAST_CHANCE) / (1 - self.presence + _LEAST_CHANCE)
        return replace(self, presence=odds / (1 + odds))


def classify(pixels: Pixels, views: list[Array], gains: Array) -> list[Chances]:
    """The chances for each view, averaged over turned and flipped copies of its crop."""
    logits: list[list[Array]] = [[] for _ in views]
    chances: dict[int, Chances] = {}
    unsettled = list(range(len(views)))
    for orientations, enough in _ROUNDS:
        jobs = [(index, orientation) for index in unsettled for orientation in orientations]
        for start in range(0, len(jobs), _CROPS_AT_ONCE):
            batch = jobs[start : start + _CROPS_AT_ONCE]
            crops = tile_crops(
                pixels, [views[index] @ _orienting(*orientation) for index, orientation in batch]
            )
            for (index, orientation), row in zip(
                batch, network.run("classifier", crops, gains), strict=True
            ):
                row[FACE_LOGITS] = row[FACE_LOGITS][_faces_as_shown(*orientation)]
                logits[index].append(row)
        chances |= {index: _averaged(np.array(logits[index])) for index in unsettled}
        unsettled = [
            index
            for index in unsettled
            if chances[index].presence > _EMPTY and chances[index].sureness < enough
        ]
    return list(chances.values())


def _averaged(logits: Array) -> Chances:
    """One place's chances, averaged over its orientations so that disagreement leaves a doubt."""
    shares = network.sigmoid(logits).mean(axis=0).tolist()
    pieces = network.softmax(logits[:, PIECE_LOGITS]).mean(axis=0)
    # Not so for faces: among so many, the mean of the chances claims less than proves true.
    faces = network.softmax(logits[:, FACE_LOGITS].mean(axis=0, keepdims=True))[0]
    return Chances(
        presence=shares[PRESENCE_LOGIT],
        faces=faces,
        pieces=pieces,
        keystone=shares[KEYSTONE_LOGIT],
        heap=shares[HEAP_LOGIT],
        cover=shares[COVER_LOGIT],
        unseen_piece=shares[UNSEEN_PIECE_LOGIT],
        unseen_habitats=shares[UNSEEN_HABITATS_LOGIT],
        other_game=shares[OTHER_GAME_LOGIT],
    )


def _orienting(steps: int, flip: bool) -> Array:
    cos, sin = np.cos(steps * np.pi / 3), np.sin(steps * np.pi / 3)
    return affine(np.array([[cos, sin], [-sin, cos]]) @ np.diag([1, -1 if flip else 1]))


@cache
def _faces_as_shown(steps: int, flip: bool) -> Array:
    """Which face each one shows as in that orientation."""
    turned = (Tile(face).turned(steps) for face in EVERY_FACE)
    return np.array([FACE_NUMBERS[(tile.mirrored() if flip else tile).edges] for tile in turned])
