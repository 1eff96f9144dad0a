"""What is printed on a scoring card can pass for tiles with animals, or for Nature tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.cards.poses import within_outline
from vision.geometry import Array
from vision.lattice import Lattice
from vision.nature_check import NatureCandidates

# A card laid on a landscape hides the tiles beneath it, so it never holds this share of those seen.
_MOST_OF_A_DIAGRAM = 0.7
# A real token may lie on a card, so a plain one still counts.
_TOKEN_ODDS_ON_A_CARD = 1 / 20


def is_diagram(lattice: Lattice, card_poses: Sequence[Array]) -> bool:
    return bool(_on_cards(lattice.points, card_poses).mean() > _MOST_OF_A_DIAGRAM)


def doubting_print(seen: NatureCandidates, card_poses: Sequence[Array]) -> NatureCandidates:
    lowered = seen.chances * np.where(_on_cards(seen.points, card_poses), _TOKEN_ODDS_ON_A_CARD, 1)
    return replace(seen, chances=lowered / (lowered + 1 - seen.chances))


def _on_cards(points: Array, card_poses: Sequence[Array]) -> Array:
    return np.asarray(np.any([within_outline(points, pose) for pose in card_poses], axis=0))
