"""Homographies. Points are arrays of shape (n, 2), as (x, y)."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def project(homography: Array, points: ArrayLike) -> Array:
    mapped = np.reshape(points, (-1, 2)) @ homography[:, :2].T + homography[:, 2]
    flat: Array = mapped[:, :2] / mapped[:, 2:]
    return flat


def local_axes(homography: Array, points: ArrayLike) -> Array:
    """The 2×2 linear map that the homography amounts to at each point: shape (n, 2, 2)."""
    depth = np.reshape(points, (-1, 2)) @ homography[2, :2] + homography[2, 2]
    bend = project(homography, points)[:, :, None] * homography[2, :2]
    axes: Array = (homography[:2, :2] - bend) / depth[:, None, None]
    return axes


def stretches(axes: Array) -> Array:
    """How far each 2×2 map stretches at most and at least: shape (n, 2)."""
    return np.asarray(np.linalg.svd(axes, compute_uv=False))


def affine(axes: ArrayLike, shift: ArrayLike = (0, 0)) -> Array:
    matrix = np.eye(3)
    matrix[:2, :2], matrix[:2, 2] = axes, shift
    return matrix


def resizing(scale: ArrayLike) -> Array:
    """From an image's pixels to those of a copy resized by `scale`."""
    scales = np.broadcast_to(scale, 2)
    return affine(np.diag(scales), (scales - 1) / 2)
