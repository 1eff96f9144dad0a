"""The second network: what a close-up of one place shows."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from models.tiles import FACES, Animal, Tile
from vision import network
from vision.crops import tile_crops
from vision.geometry import Array, affine
from vision.photo import Pixels

TOKENS = (*Animal, None)
FACE_LOGITS = slice(1, 1 + len(FACES))
TOKEN_LOGITS = slice(1 + len(FACES), None)

# Each is a turn in steps of 60 degrees, and whether the crop is flipped too.
_POSES = ((0, False), (3, True), (2, False), (5, True), (4, False), (1, True))
# A place gets more poses for as long as it is not plainly empty or plainly read.
_ROUNDS = (_POSES[:1], _POSES[1:2], _POSES[2:])
_PLAIN = 0.99
_CROPS_AT_ONCE = 16


@dataclass(frozen=True, eq=False)
class Chances:
    presence: float
    faces: Array
    """Over `FACES`."""
    tokens: Array
    """Over `TOKENS`."""

    @property
    def is_plain(self) -> bool:
        return bool(self.presence * self.faces.max() * self.tokens.max() > _PLAIN)

    def with_presence_odds(self, factor: float) -> Chances:
        odds = factor * (self.presence + 1e-4) / (1 - self.presence + 1e-4)
        return replace(self, presence=odds / (1 + odds))


def classify(pixels: Pixels, views: list[Array], gains: Array) -> list[Chances]:
    """The chances for each view, averaged over turned and flipped copies of its crop."""
    logits: list[list[Array]] = [[] for _ in views]
    unsettled = list(range(len(views)))
    for poses in _ROUNDS:
        jobs = [(index, pose) for index in unsettled for pose in poses]
        for start in range(0, len(jobs), _CROPS_AT_ONCE):
            batch = jobs[start : start + _CROPS_AT_ONCE]
            crops = tile_crops(pixels, [views[index] @ _posing(*pose) for index, pose in batch])
            for (index, pose), row in zip(
                batch, network.run("classifier", crops, gains), strict=True
            ):
                row[FACE_LOGITS] = row[FACE_LOGITS][_FACE_IN_POSE[pose]]
                logits[index].append(row)
        chances = [_averaged(np.array(rows)) for rows in logits]
        unsettled = [
            index
            for index in unsettled
            if chances[index].presence > 1 - _PLAIN
            and (len(logits[index]) == 1 or not chances[index].is_plain)
        ]
    return chances


def _averaged(logits: Array) -> Chances:
    """Chances are averaged, not logits, so that poses which disagree leave a doubt."""

    def softmax(part: Array) -> Array:
        odds = np.exp(part - part.max(axis=1, keepdims=True), dtype=float)
        return np.asarray((odds / odds.sum(axis=1, keepdims=True)).mean(axis=0))

    presence = float(network.sigmoid(logits[:, 0]).mean())
    return Chances(presence, softmax(logits[:, FACE_LOGITS]), softmax(logits[:, TOKEN_LOGITS]))


def _posing(steps: int, flip: bool) -> Array:
    cos, sin = np.cos(steps * np.pi / 3), np.sin(steps * np.pi / 3)
    return affine(np.array([[cos, sin], [-sin, cos]]) @ np.diag([1, -1 if flip else 1]))


def _faces_in_pose(steps: int, flip: bool) -> list[int]:
    turned = (Tile(face).turned(steps) for face in FACES)
    return [FACES.index((tile.mirrored() if flip else tile).edges) for tile in turned]


_FACE_IN_POSE = {pose: _faces_in_pose(*pose) for pose in _POSES}
