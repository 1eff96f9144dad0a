"""The second card network: pulls a rough pose onto the card's corners."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from vision import network
from vision.cards.crops import Framing
from vision.cards.poses import gap_mm, moved
from vision.geometry import Array
from vision.pyramid import Pyramid

# With 21 mm of table round the card, so that even a poor pose holds all of it.
FRAMING = Framing(pixels=48, millimetres=112)

# The parts of the network's output.
PRESENCE = 0
SHIFTS = slice(1, 9)
SHIFT_UNIT_MM = 5

# The presence that a pose needs in each round; a rough one is judged leniently.
_LEAST_PRESENCES = (0.05, 0.2, 0.4, 0.5)
# Poses this close have been pulled onto the same card.
_SAME_POSE_MM = 4


def settle(pyramid: Pyramid, poses: list[Array]) -> list[Array]:
    """Exact poses of whatever may be a card at those rough ones."""
    for least in _LEAST_PRESENCES:
        if not poses:
            break
        outputs = network.run("card_aligner", FRAMING.crops(pyramid, poses), np.ones(3, np.float32))
        aligned = sorted(corrected(poses, outputs), key=lambda each: -each[0])
        poses = _distinct([pose for presence, pose in aligned if presence > least])
    return poses


def corrected(poses: Sequence[Array], outputs: Array) -> list[tuple[float, Array]]:
    """For each pose, the chance that a card is there, and a better pose."""
    presences = network.sigmoid(outputs[:, PRESENCE]).tolist()
    shifts = outputs[:, SHIFTS].reshape(-1, 4, 2) * SHIFT_UNIT_MM
    return list(zip(presences, map(moved, poses, shifts), strict=True))


def _distinct(poses: list[Array]) -> list[Array]:
    kept: list[Array] = []
    for pose in poses:
        if all(gap_mm(other, pose) > _SAME_POSE_MM for other in kept):
            kept.append(pose)
    return kept
