"""Joins the Nature tokens that the looks see. Tokens get moved, so counts are never added up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.hexes import Point
from models.homography import project_xy
from vision.looks.witness import Witness


@dataclass(frozen=True, slots=True)
class JoinedNature:
    spots: list[Point]
    """On the shared grid."""
    is_sure: bool
    best: Witness


def join_nature(looks: Sequence[Witness]) -> JoinedNature:
    """Follows a sure look, or else the best unless another sees more tokens beyond its frame."""
    spots = {look: _spots(look) for look in looks}
    sure = [look for look in looks if look.reading.nature_sure]

    def missed(look: Witness, other: Witness) -> int:
        """How many of the other's tokens lie outside this look's frame."""
        return sum(not look.look.frames(spot) for spot in spots[other])

    best = max(sure, key=lambda look: len(spots[look]), default=looks[0])
    for look in looks:
        is_credible = best not in sure and (best.is_troubled or not look.is_troubled)
        if len(spots[look]) > len(spots[best]) and missed(best, look) and is_credible:
            best = look
    count = len(spots[best])
    is_contradicted = any(len(spots[look]) + missed(look, best) < count for look in sure)
    may_be_more = any(missed(best, look) for look in looks)
    return JoinedNature(spots[best], best in sure and not (is_contradicted or may_be_more), best)


def _spots(look: Witness) -> list[Point]:
    if not look.reading.nature_points:
        return []
    to_grid = np.linalg.pinv(look.reading.homography).tolist()
    return [project_xy(to_grid, x, y) for x, y in look.reading.nature_points]
