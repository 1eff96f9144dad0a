"""The third card network: whether a well-placed crop shows a card, and which."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from vision import network
from vision.cards.crops import Framing
from vision.cards.layout import KNOWN_CARDS, LOWER_CORNERS, PANEL_CENTER, SPECIES, WIDTH
from vision.cards.poses import moved
from vision.geometry import Array
from vision.pyramid import Pyramid

FRAMING = Framing(pixels=80, millimetres=80)

# The parts of the network's output.
PRESENCE = 0
SPECIES_LOGITS = slice(1, 1 + len(SPECIES))
CARD_LOGITS = slice(SPECIES_LOGITS.stop, SPECIES_LOGITS.stop + len(KNOWN_CARDS) + 1)

# A card is also cut a little larger and a little smaller, by about the error of a pose, so that
# no letter rests on one lucky crop.
_NUDGE_MM = (LOWER_CORNERS - PANEL_CENTER) / WIDTH + (0.5, -0.4)


@dataclass(frozen=True, eq=False)
class Chances:
    presence: float
    species: Array
    """Of each of `SPECIES`."""
    cards: Array
    """Of each of `KNOWN_CARDS`, and last of any other card."""


def classify(pyramid: Pyramid, pose: Array) -> Chances:
    crops = FRAMING.crops(pyramid, [pose, moved(pose, _NUDGE_MM), moved(pose, -_NUDGE_MM)])
    outputs = network.run("card_classifier", crops, np.ones(3, np.float32))
    return Chances(
        float(network.sigmoid(outputs[:, PRESENCE].mean(dtype=float))),
        network.softmax(outputs[:, SPECIES_LOGITS]).mean(axis=0),
        network.softmax(outputs[:, CARD_LOGITS]).mean(axis=0),
    )
