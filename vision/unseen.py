"""What to make of a place where something hides the token or the habitats."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from models.hexes import Hex
from models.reading import TilePart
from vision.classifier import HINT_OF_UNSEEN, Chances
from vision.geometry import Array
from vision.labels import IS_LANDMARK
from vision.priors import shows_expansion

# The classifier understates things that it does not know, and gives a clear token under 0.05.
_UNSEEN_FROM = 0.18
# It also guesses too boldly at what lies under them, so this much of its chances is spread evenly.
_SPREAD = 0.8
# A landmark is a plain shape, much like a sticker. Where they are in play, it is excused.
_LANDMARK_EXCUSE = 0.7


def doubting_the_unseen(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Flatten the chances of each part that is hidden, or may be."""
    excuse = _LANDMARK_EXCUSE if shows_expansion(chances) else 0

    def doubted(read: Chances) -> Chances:
        unseen_piece = read.unseen_piece * (1 - excuse * float(read.pieces[IS_LANDMARK].sum()))
        return replace(
            read,
            unseen_piece=unseen_piece,
            pieces=_spread(read.pieces, unseen_piece),
            faces=_spread(read.faces, read.unseen_habitats),
        )

    return {place: doubted(read) for place, read in chances.items()}


def unseen_parts(chances: Chances) -> frozenset[TilePart]:
    """What cannot be seen. The keystone mark lies on the rim, so it goes with the habitats."""
    unseen = {
        TilePart.PIECE: chances.unseen_piece,
        TilePart.HABITATS: chances.unseen_habitats,
        TilePart.KEYSTONE: chances.unseen_habitats,
    }
    return frozenset(part for part, chance in unseen.items() if chance >= _UNSEEN_FROM)


def _spread(chances: Array, unseen: float) -> Array:
    share = np.interp(unseen, (HINT_OF_UNSEEN, _UNSEEN_FROM), (0, _SPREAD))
    return np.asarray(chances * (1 - share) + share / len(chances))
