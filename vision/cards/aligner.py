"""The second card network: pulls a rough pose onto the card's corners."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from vision import network
from vision.cards.crops import Framing
from vision.cards.poses import moved
from vision.geometry import Array
from vision.pyramid import Pyramid

# With 21 mm of table round the card, so that even a poor pose holds all of it.
FRAMING = Framing(pixels=48, millimetres=112)

# The parts of the network's output.
PRESENCE = 0
SHIFTS = slice(1, 9)
SHIFT_UNIT_MM = 5


def align(pyramid: Pyramid, poses: Sequence[Array]) -> list[tuple[float, Array]]:
    """For each pose, the chance that a card is there, and a better pose."""
    if not poses:
        return []
    outputs = network.run("card_aligner", FRAMING.crops(pyramid, poses), np.ones(3, np.float32))
    return corrected(poses, outputs)


def corrected(poses: Sequence[Array], outputs: Array) -> list[tuple[float, Array]]:
    presences = network.sigmoid(outputs[:, PRESENCE]).tolist()
    shifts = outputs[:, SHIFTS].reshape(-1, 4, 2) * SHIFT_UNIT_MM
    return list(zip(presences, map(moved, poses, shifts), strict=True))
