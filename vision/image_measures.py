"""Two measures that scikit-image has, in plain NumPy, since a phone's Python has only that."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.geometry import Array

_XYZ_FROM_RGB = np.array(
    [(0.412453, 0.357580, 0.180423), (0.212671, 0.715160, 0.072169), (0.019334, 0.119193, 0.950227)]
)


def cielab(colours: Array) -> Array:
    """sRGB colours of shape (n, 3), from 0 to 1, as L*, a* and b*."""
    light = np.where(colours > 0.04045, ((colours + 0.055) / 1.055) ** 2.4, colours / 12.92)
    xyz = light @ _XYZ_FROM_RGB.T / _XYZ_FROM_RGB.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def blur_effect(grey: Array, filter_pixels: int) -> float:
    """The share of a picture's edges that outlasts more blur (Crété-Roffet, 2007)."""
    values = grey.astype(np.float32)
    return max(_blur_down_columns(each, filter_pixels) for each in (values, values.T))


def _blur_down_columns(grey: Array, filter_pixels: int) -> float:
    across = grey[:, 1:-2] + 2 * grey[:, 2:-1] + grey[:, 3:]  # With `edges`, Sobel's filter.
    padded = np.pad(across, ((filter_pixels // 2,) * 2, (0, 0)), mode="symmetric")
    softened = sliding_window_view(padded, filter_pixels, axis=0).mean(axis=2)
    edges, soft_edges = (np.abs(each[3:] - each[1:-2]) for each in (across, softened))
    return float((np.minimum(edges, soft_edges).sum() + 1e-6) / (edges.sum() + 1e-6))
