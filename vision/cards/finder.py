"""The first card network: roughly where cards lie, how large, and which way up."""

from __future__ import annotations

import numpy as np

from vision import network
from vision.cards.layout import PANEL_CENTER, WIDTH
from vision.geometry import Array, affine, local_axes, project, resizing
from vision.photo import Pixels
from vision.pyramid import Pyramid

STRIDE = 8
CARD_WIDTHS = (20, 72)
"""The apparent widths, in pixels, at which the network is taught to find a card."""

# So a card may be anything from a thirty-fifth of the photo's long side to all of it.
_LONG_SIDES = (704, 352, 176, 88)
_TYPICAL_WIDTH = 40
_PADDING = 16
# Low, because the second network throws out what is no card.
_WEAKEST = 0.15
# More than all the cards of the box and its expansion; it bounds the time spent on a photo.
_MOST_SIGHTINGS = 64


def find(pyramid: Pyramid, narrowest: float = 0) -> list[Array]:
    """Rough poses, the likeliest first. A card may be among them once for each size tried.

    No card is expected to look narrower than `narrowest` pixels.
    """
    # The largest copy is three quarters of the work, and only the smallest cards need it.
    is_needed = narrowest * _LONG_SIDES[1] / max(pyramid.size) < CARD_WIDTHS[0]
    long_sides = _LONG_SIDES if is_needed else _LONG_SIDES[1:]
    largest, to_photo = pyramid.resized(long_sides[0])
    halves = Pyramid(largest)
    copies = [halves.resized(long_side) for long_side in long_sides]
    gains = exposure_gains(copies[long_sides.index(_LONG_SIDES[1])][0])
    sightings = [
        (strength, to_photo @ to_largest @ pose)
        for pixels, to_largest in copies
        for strength, pose in sightings_in(_maps(pixels, gains), _WEAKEST)
    ]
    sightings.sort(key=lambda sighting: -sighting[0])
    return [pose for _, pose in sightings[:_MOST_SIGHTINGS]]


def exposure_gains(pixels: Pixels) -> Array:
    """Channel gains that bring a picture's highlights near 1 and halve their colour cast."""
    highlights = np.percentile(pixels[::4, ::4].reshape(-1, 3), 99, axis=0) + 8
    return np.asarray(1 / np.sqrt(highlights * highlights.max()), np.float32)


def _maps(pixels: Pixels, gains: Array) -> Array:
    height, width = pixels.shape[:2]
    padded = np.pad(pixels, ((0, -height % _PADDING), (0, -width % _PADDING), (0, 0)))
    return np.asarray(network.run("card_finder", padded[None], gains)[0])


def sightings_in(maps: Array, weakest: float) -> list[tuple[float, Array]]:
    """The strength and pose at each summit of the network's first map."""
    heat = network.sigmoid(maps[0])
    rows, columns = network.summits(heat, weakest)
    cells = project(resizing(STRIDE), np.column_stack([columns, rows]))
    return [
        (float(heat[row, column]), pose)
        for row, column, cell in zip(rows, columns, cells, strict=True)
        if (pose := pose_from(maps[1:, row, column], cell)) is not None
    ]


def pose_numbers(pose: Array, cells: Array) -> Array:
    """Seven numbers for each cell: the way to the panel's centre, the card's size, its axes."""
    axes = local_axes(pose, PANEL_CENTER)[0]
    scale = np.sqrt(np.linalg.det(axes))
    shape = [np.log(scale * WIDTH / _TYPICAL_WIDTH), *(axes / scale).ravel()]
    offsets = (project(pose, PANEL_CENTER) - cells) / STRIDE
    return np.column_stack([offsets, np.tile(shape, (len(cells), 1))])


def pose_from(numbers: Array, cell: Array) -> Array | None:
    """The inverse of `pose_numbers`; None if the axes are a mirror image's or a line's."""
    axes = numbers[3:].reshape(2, 2).astype(float)
    area = np.linalg.det(axes)
    if area < 0.01:
        return None
    axes *= np.exp(numbers[2]) * _TYPICAL_WIDTH / WIDTH / np.sqrt(area)
    return affine(axes, cell + numbers[:2] * STRIDE - axes @ PANEL_CENTER)
