"""Whose Nature tokens are whose."""

from __future__ import annotations

import numpy as np

from vision.geometry import Array
from vision.lattice import Lattice
from vision.second_look import MARGIN

# More than this many in one heap are the table's supply.
_MOST_IN_A_HEAP = 8
_HEAP_GAP = 0.9
_SPREAD = 1.8


def own_nature_tokens(points: Array, lattice: Lattice, others: list[Lattice]) -> Array:
    """Those that lie beside this landscape, nearer to it than to any other."""
    distances = lattice.distances_to(points)
    own = (distances > 0.5) & (distances < MARGIN) & ~_in_a_heap(lattice.flattened(points))
    for other in others:
        own &= distances < other.distances_to(points)
    # A player keeps them together; another lot much further out is someone else's.
    own &= distances < distances[own].min(initial=MARGIN) + _SPREAD
    return np.asarray(points[own])


def _in_a_heap(spots: Array) -> Array:
    linked = np.linalg.norm(spots[:, None] - spots, axis=2) < _HEAP_GAP
    for _ in range(4):  # Each round doubles the length of the chains followed.
        linked = linked @ linked
    return np.asarray(linked.sum(axis=1) > _MOST_IN_A_HEAP)
