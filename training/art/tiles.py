"""Whole tiles: habitats, printed animals and keystone marks."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import CORNERS
from models.tiles import Edges, Habitat, face
from training.art.habitats import SIZE, SPAN, TO_RIM, X, Y, paint_habitat
from training.art.paint import (
    Array,
    blur,
    chance,
    fill,
    grown,
    ink,
    mix,
    noise,
    polygon,
    ramp,
    rotation,
    sprite,
    stamp,
)
from training.art.tokens import SIZE as DISC_SIZE
from training.art.tokens import cone_mask

MASK = ramp(np.minimum(TO_RIM, 0.569 - np.hypot(X, Y)), 0.012)
_PIXELS_A_WIDTH = SIZE / SPAN
_EXPANSION_MARK = np.array([(-5, 3), (-1.5, -3.5), (0.8, 0), (2.2, -1.8), (5, 3)]) / 100
_SYMBOL_PLACES = {
    1: [(0.0, 0.0)],
    2: [(-0.1, -0.09), (0.1, 0.09)],
    3: [(0.13, -0.08), (0.0, 0.15), (-0.13, -0.08)],
}


def paint_ground(rng: Generator, first: Habitat, second: Habitat) -> Array:
    """The habitats of a tile from the base game, with `first` on edges 0 to 2."""
    return paint_face(rng, face(first, second))


def paint_face(rng: Generator, edges: Edges) -> Array:
    """Any tile's habitats. A habitat must begin at edge 0, and the longest comes first."""
    runs = list(dict.fromkeys(edges))
    if len(runs) == 1:
        return paint_habitat(rng, runs[0], np.ones_like(X))
    if edges.count(runs[0]) == 3:
        side = _halves(rng)
        depths = [side, -side]
    else:
        depths = _wedges(rng, [edges.index(habitat) for habitat in runs])
    picture = paint_habitat(rng, runs[0], depths[0])
    blends = Habitat.WETLAND in runs and Habitat.RIVER not in runs
    for habitat, depth in zip(runs[1:], depths[1:], strict=True):
        softness = rng.uniform(0.02, 0.12 if len(runs) == 2 else 0.06) if blends else 0.015
        picture = mix(picture, paint_habitat(rng, habitat, depth), ramp(depth, softness))
    return picture


def _halves(rng: Generator) -> Array:
    """How far each pixel lies inside the half with edges 0 to 2."""
    along, across = X * 0.866 - Y * 0.5, X * 0.5 + Y * 0.866
    phase = np.clip(along / 0.577, -1, 1) * np.pi / 2
    bends = rng.normal(0, (0.05, 0.035, 0.015))
    side = across + bends[0] * np.cos(phase) + bends[1] * np.sin(2 * phase)
    side = side + bends[2] * np.cos(3 * phase) + rng.uniform(0.003, 0.012) * noise(rng, SIZE, 20)
    return np.asarray(side, np.float32)


def _wedges(rng: Generator, starts: list[int]) -> list[Array]:
    """How far each pixel lies inside each habitat, given the corners at which they begin.

    Only the rim is certain: a habitat of two edges may be a sliver, or fill most of the tile.
    """
    corners = np.array(CORNERS * 2)
    hub = rng.normal(0, 0.07, 2)
    if len(starts) == 2:
        hub += corners[5] * rng.uniform(-0.35, 0.5)
    spokes = {
        start: [(hub + corners[start]) / 2 + rng.normal(0, 0.04, 2), corners[start]]
        for start in starts
    }
    masks = []
    for start, end in zip(starts, [*starts[1:], 6], strict=True):
        outside = corners[start : end + 1] * 2
        outline = [hub, *spokes[start], *outside, *reversed(spokes[end % 6])]
        masks.append(polygon(SIZE, outline, SPAN))
    if chance(rng, 0.4 if len(starts) == 2 else 0.25):  # One habitat leaves the others a rim.
        greedy = int(rng.integers(1 if len(starts) == 2 else 0, len(starts)))
        shift = rng.uniform(0.04, 0.16)
        x, y = corners[starts[greedy] + 1] / np.hypot(*corners[0]) * shift
        middle = ramp(rng.uniform(0.33, 0.44) + shift / 3 - np.hypot(X - x, Y - y), 0.01)
        masks = [
            np.maximum(mask, middle) if index == greedy else mask * (1 - middle)
            for index, mask in enumerate(masks)
        ]
    owners = np.argmax([blur(mask, 3) for mask in masks], axis=0)
    ragged = rng.uniform(0.003, 0.012) * noise(rng, SIZE, 20)
    return [_depth(owners == index) + ragged for index in range(len(masks))]


def _depth(region: Array) -> Array:
    inside, outside = (
        cv2.distanceTransform(part.astype(np.uint8), cv2.DIST_L2, 3) for part in (region, ~region)
    )
    return np.asarray((inside - outside) / _PIXELS_A_WIDTH, np.float32)


def paint_tile(
    rng: Generator, ground: Array, symbols: Sequence[Array], *, expansion: bool = False
) -> Array:
    """A ground with its animal symbols; a single symbol makes it a keystone."""
    angle = rng.integers(6) * np.pi / 3
    turn = rotation(angle)
    width = rng.uniform(0.32, 0.39) * _PIXELS_A_WIDTH

    def pixel(x: float, y: float) -> Array:
        at: Array = (turn @ (x, y) + rng.normal(0, 0.008, 2)) * _PIXELS_A_WIDTH + SIZE / 2
        return at

    picture = ground
    for symbol, place in zip(symbols, _SYMBOL_PLACES[len(symbols)], strict=True):
        picture = stamp(picture, symbol, pixel(*place), width, angle)
    if len(symbols) == 1:
        white = ink(rng, (240, 238, 230), (215, 220, 225))
        cone = sprite(fill(DISC_SIZE, white), cone_mask(1, 0.12))
        picture = stamp(picture, cone, pixel(0.1, 0.11), 0.17 * _PIXELS_A_WIDTH, angle)
        mark = np.array([(0, -0.535), (0.115, -0.455), (-0.115, -0.455)]) @ turn.T
        picture = mix(picture, white, polygon(SIZE, mark, SPAN))
    # The expansion's little mountain may be lost to sight, and a crumb may pass for it.
    if chance(rng, 0.9 if expansion else 0.03):
        peaks = (_EXPANSION_MARK * rng.uniform(0.8, 1.3) + (0, rng.uniform(0.4, 0.47))) @ turn.T
        mask = polygon(SIZE, peaks, SPAN)
        picture = mix(picture, ink(rng, (220, 224, 214)), grown(mask, 0.8) * rng.uniform(0, 0.6))
        picture = mix(picture, ink(rng, (40, 52, 40), (70, 72, 70)), mask)
    return sprite(picture, MASK)


def paint_tile_back(rng: Generator) -> Array:
    card = fill(SIZE, ink(rng, (214, 198, 166), (226, 208, 160), (186, 176, 158)))
    contours = ramp(np.sin(noise(rng, SIZE, 3) * 9) - 0.8, 0.4)
    return sprite(card * (1 - 0.15 * contours)[..., None], MASK)
