"""Homographies. Points are arrays of shape (n, 2), as (x, y)."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from models.homography import project_xy

Array = NDArray[Any]


def project(homography: Array, points: ArrayLike) -> Array:
    x, y = np.asarray(points, float).reshape(-1, 2).T
    return np.array(project_xy(homography.tolist(), x, y)).T


def fit_homography(sources: Array, targets: Array, restraint: float = 0) -> Array:
    """The homography of least squares. `restraint` holds its perspective near none."""
    middle, center = sources.mean(axis=0), targets.mean(axis=0)
    scale = (targets - center).std() / (sources - middle).std()
    flat, seen = sources - middle, (targets - center) / scale
    rows = np.zeros((2, len(flat), 8))
    for axis in (0, 1):
        rows[axis, :, 3 * axis : 3 * axis + 2], rows[axis, :, 3 * axis + 2] = flat, 1
        rows[axis, :, 6:] = -flat * seen[:, axis : axis + 1]
    design = rows.reshape(-1, 8)
    ridge = np.diag([1e-9] * 6 + [restraint + 1e-9] * 2)
    terms = np.linalg.solve(design.T @ design + ridge, design.T @ seen.T.ravel())
    fitted = np.append(terms, 1).reshape(3, 3)
    return np.asarray(affine(np.eye(2) * scale, center) @ fitted @ affine(np.eye(2), -middle))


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
    """The matrix from an image's pixels to those of a copy resized by `scale`."""
    scales = np.broadcast_to(scale, 2)
    return affine(np.diag(scales), (scales - 1) / 2)
