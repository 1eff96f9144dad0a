"""The first network: where tiles and Nature tokens lie in an image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from vision import network
from vision.geometry import Array, local_axes, project, resizing
from vision.photo import Pixels

STRIDE = 4
"""Pixels of the image to a cell of the network's maps."""
TILE_MAP, NATURE_MAP, ELLIPSE_MAPS = 0, 1, slice(2, 5)
BEST_TILE_WIDTH = 32
"""In pixels: the middle of the range that the network is trained on."""

# The network halves the image four times, so its sides must be multiples of this.
_PADDING = 16
# Heights, from 0 to 1, below which a peak is noise.
_WEAKEST_TILE, _WEAKEST_TRACE = 0.2, 0.02
_WEAKEST_NATURE_TOKEN = 0.07
# In cells: a peak stays within its own.
_FURTHEST_OFFSET = 0.49


@dataclass(frozen=True, eq=False)
class Peaks:
    """Likely tile centres."""

    points: Array
    strengths: Array
    ellipses: Array
    """Shape (n, 2, 2): maps a circle of one tile width to how it looks at each point."""

    def __len__(self) -> int:
        return len(self.points)

    def only(self, which: Array) -> Peaks:
        return Peaks(self.points[which], self.strengths[which], self.ellipses[which])

    def distances(self) -> Array:
        """From each peak (row) to each other, in tile widths by the first one's ellipse."""
        offsets = self.points[None] - self.points[:, None]
        flat = offsets @ np.linalg.inv(self.ellipses).transpose(0, 2, 1)
        return np.asarray(np.linalg.norm(flat, axis=2))

    def mapped(self, homography: Array) -> Peaks:
        ellipses = local_axes(homography, self.points) @ self.ellipses
        return Peaks(project(homography, self.points), self.strengths, ellipses)


@dataclass(frozen=True, eq=False)
class NaturePeaks:
    """Likely Nature tokens."""

    points: Array
    strengths: Array

    def only(self, which: Array) -> NaturePeaks:
        return NaturePeaks(self.points[which], self.strengths[which])

    def mapped(self, homography: Array) -> NaturePeaks:
        return NaturePeaks(project(homography, self.points), self.strengths)


@dataclass(frozen=True, eq=False)
class Sightings:
    tiles: Peaks
    nature: NaturePeaks
    traces: Array
    """The points of every peak that could be a tile, however faint."""


def find(pixels: Pixels, gains: Array) -> Sightings:
    """Look at an image in which tiles are about 16 to 60 pixels wide."""
    height, width = pixels.shape[:2]
    padded = np.pad(pixels, ((0, -height % _PADDING), (0, -width % _PADDING), (0, 0)))
    maps = network.run("finder", padded[None], gains)[0]
    to_pixels = resizing(STRIDE)
    traces, strengths = _summits(network.sigmoid(maps[TILE_MAP]), _WEAKEST_TRACE)
    points, strengths = traces[strengths > _WEAKEST_TILE], strengths[strengths > _WEAKEST_TILE]
    columns, rows = np.round(points).astype(int).T
    tiles = Peaks(
        project(to_pixels, points), strengths, ellipses(maps[ELLIPSE_MAPS, rows, columns].T)
    )
    nature = NaturePeaks(*_summits(network.sigmoid(maps[NATURE_MAP]), _WEAKEST_NATURE_TOKEN))
    return Sightings(tiles, nature.mapped(to_pixels), project(to_pixels, traces))


def _summits(heat: Array, lowest: float) -> tuple[Array, Array]:
    """Local maxima, to a fraction of a cell, and their heights."""
    rows, columns = network.summits(heat, lowest)
    level = np.log(np.pad(heat, 1, mode="edge") + 1e-6)
    middle = level[rows + 1, columns + 1]

    def offset(before: Array, after: Array) -> Array:
        vertex: Array = (after - before) / (2 * (2 * middle - before - after) + 1e-6)
        return np.clip(vertex, -_FURTHEST_OFFSET, _FURTHEST_OFFSET)

    x = columns + offset(level[rows + 1, columns], level[rows + 1, columns + 2])
    y = rows + offset(level[rows, columns + 1], level[rows + 2, columns + 1])
    return np.column_stack([x, y]), heat[rows, columns]


def ellipse_numbers(axes: Array) -> Array:
    """Three numbers for each 2×2 map: the matrix logarithm of its stretch, without its turn."""
    values, vectors = np.linalg.eigh(axes @ axes.transpose(0, 2, 1) / BEST_TILE_WIDTH**2)
    logs = vectors * np.log(np.maximum(values, 1e-4))[:, None] / 2 @ vectors.transpose(0, 2, 1)
    return np.column_stack([logs[:, 0, 0], logs[:, 1, 1], logs[:, 0, 1]])


def ellipses(numbers: Array) -> Array:
    """The inverse of `ellipse_numbers`."""
    values, vectors = np.linalg.eigh(numbers[:, [0, 2, 2, 1]].reshape(-1, 2, 2))
    stretch: Array = vectors * np.exp(values)[:, None] @ vectors.transpose(0, 2, 1)
    return stretch * BEST_TILE_WIDTH
