"""Whose Nature tokens are whose, and whether their count can be trusted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.hexes import Hex
from models.landscape import Landscape
from vision.geometry import Array, project
from vision.lattice import HALF_A_TILE, Lattice
from vision.nature_check import NatureCandidates
from vision.straight_view import MARGIN

# Chances of a token: worth a thought, counted, and certain. On a tile, where a keystone has a
# printed cone, it takes the second to raise a doubt.
_POSSIBLE, _COUNTED, _CERTAIN = 0.2, 0.5, 0.85
# Chances of another beneath it: enough for a doubt, and counted. At a slant, a thick token's
# side looks much like a second token.
_MAYBE_STACKED, _STACKED = 0.35, 0.85
# A neat stack looks nearly like one token, and a player who stacks leaves no other lying about.
_MAYBE_STACKED_ALONE = 0.05
# Chances that a token lies in a bowl or a heap: enough for a doubt, and taken to be so.
_MAYBE_SUPPLY, _SUPPLY = 0.15, 0.35
# In tile widths: a token this near another is the one that the other seems to lie on.
_OVERLAPPING = 0.4

# In tile widths: tokens this near each other are one lot, and a lot this much further out than
# the nearest is someone else's.
_LOT_GAP, _SPREAD = 1.2, 1.8
# In tile widths: of two tokens further apart than this, one may have strayed from the supply.
_TOGETHER = 3
# A lot of more tokens than this is the supply. So is one of several that were not all earned.
_LARGEST_LOT, _SEVERAL = 8, 5
# A token is in dispute unless every other landscape lies this many times as far from it.
_CLEARLY_NEARER = 1.5
# In tile widths: further out, a lot may be the rim of a supply that the finder cannot see.
_WELL_IN_VIEW = MARGIN - HALF_A_TILE
# In tile widths: further out there is room for a bowl, whose rim a token's close-up may not show.
_CLOSE_BY = 2.75
# In tile widths: how far from a token, or from a tile's centre, the next token would show.
_NEXT_TOKEN = 0.9


@dataclass(frozen=True, eq=False)
class NatureCount:
    points: Array
    """One for each token; two that are stacked share a point."""
    is_sure: bool


def count_nature_tokens(
    seen: NatureCandidates, landscape: Landscape, lattice: Lattice, others: Sequence[Lattice]
) -> NatureCount:
    """Count the tokens nearer to this landscape than to any other, but for the supply."""
    earned = sum(tile.is_keystone and tile.animal is not None for tile in landscape.values())
    distances = lattice.distances_to(seen.points)
    to_rival = _distances_to_any(others, seen.points)
    gaps = _gaps(lattice.flattened(seen.points))
    on_a_tile = distances <= HALF_A_TILE
    tokens = np.where(on_a_tile, 0, _tokens_at_each(seen, gaps))
    # A power of the links between neighbours follows their chains to the end.
    same_lot = np.linalg.matrix_power(gaps < _LOT_GAP, len(gaps))
    lot_sizes = same_lot @ tokens
    in_supply = same_lot @ (tokens * seen.in_supply) > _SUPPLY * lot_sizes

    # Which could be this player's.
    possible = (seen.chances > np.where(on_a_tile, _COUNTED, _POSSIBLE)) & (distances < MARGIN)
    possible &= (distances < to_rival * _CLEARLY_NEARER) & (lot_sizes <= _LARGEST_LOT)
    possible &= ~in_supply | (lot_sizes <= earned)  # A few in a bowl may be a tidy player's.

    # Which probably are.
    own = possible & (tokens > 0) & (distances < to_rival) & ~in_supply
    own &= (lot_sizes < _SEVERAL) | (lot_sizes <= earned)
    own &= distances < distances[own].min(initial=MARGIN) + _SPREAD
    in_view = own & (same_lot @ (own & (distances < _WELL_IN_VIEW)))
    own = in_view if in_view.any() else own & (lot_sizes == 1)

    # Which certainly are.
    certain = own & (seen.chances > _CERTAIN)
    certain &= seen.stacked < (_MAYBE_STACKED_ALONE if own.sum() == 1 else _MAYBE_STACKED)
    certain &= seen.in_supply < _MAYBE_SUPPLY
    certain &= (distances < _CLOSE_BY) & (distances * _CLEARLY_NEARER < to_rival)
    certain &= (lot_sizes < _SEVERAL) & (gaps[:, own] < _TOGETHER).all(axis=1)

    is_sure = bool(certain[possible].all() and tokens[own].sum() <= earned)
    return NatureCount(np.repeat(seen.points[own], tokens[own], axis=0), is_sure)


def where_more_may_lie(count: NatureCount, lattice: Lattice) -> Array:
    """The pixels that must be in view for a count to be whole: around the tokens, or the tiles."""
    beside = lattice.flattened(count.points if len(count.points) else lattice.points)
    around = np.array([place.position for place in Hex(0, 0).neighbours()])
    return project(lattice.homography, beside[:, None] + around * _NEXT_TOKEN)


def _tokens_at_each(seen: NatureCandidates, gaps: Array) -> Array:
    is_counted = seen.chances > _COUNTED
    is_alone = ((gaps < _OVERLAPPING) & is_counted).sum(axis=1) == 1
    return np.asarray(is_counted * np.where(is_alone & (seen.stacked > _STACKED), 2, 1))


def _distances_to_any(lattices: Sequence[Lattice], points: Array) -> Array:
    distances = [lattice.distances_to(points) for lattice in lattices]
    return np.asarray(np.min([np.full(len(points), np.inf), *distances], axis=0))


def _gaps(spots: Array) -> Array:
    return np.asarray(np.linalg.norm(spots[:, None] - spots, axis=2))
