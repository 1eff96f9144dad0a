"""Perspective maps between two planes, such as the table and its photo."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

Homography = tuple[tuple[float, ...], ...]
_Coordinate = TypeVar("_Coordinate", float, Any)


def project_xy(
    homography: Sequence[Sequence[float]], x: _Coordinate, y: _Coordinate
) -> tuple[_Coordinate, _Coordinate]:
    """Where a point lands. `x` and `y` may be NumPy arrays, though this module needs no NumPy."""
    (a, b, c), (d, e, f), (g, h, i) = homography
    depth = g * x + h * y + i
    return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth
