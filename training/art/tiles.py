"""Whole tiles: two habitats, printed animals and keystone marks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from models.tiles import Habitat
from training.art.habitats import SIZE, SPAN, TO_RIM, X, Y, paint_habitat
from training.art.paint import (
    Array,
    fill,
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
_SYMBOL_PLACES = {
    1: [(0.0, 0.0)],
    2: [(-0.1, -0.09), (0.1, 0.09)],
    3: [(0.13, -0.08), (0.0, 0.15), (-0.13, -0.08)],
}


def paint_ground(rng: Generator, first: Habitat, second: Habitat) -> Array:
    """A tile's habitats, with `first` on edges 0 to 2."""
    if first is second:
        return paint_habitat(rng, first, np.ones_like(X))
    along, across = X * 0.866 - Y * 0.5, X * 0.5 + Y * 0.866
    phase = np.clip(along / 0.577, -1, 1) * np.pi / 2
    bends = rng.normal(0, (0.05, 0.035, 0.015))
    side = across + bends[0] * np.cos(phase) + bends[1] * np.sin(2 * phase)
    side = side + bends[2] * np.cos(3 * phase) + rng.uniform(0.003, 0.012) * noise(rng, SIZE, 20)
    side = side.astype(np.float32)
    blends = Habitat.WETLAND in (first, second) and Habitat.RIVER not in (first, second)
    softness = rng.uniform(0.02, 0.12) if blends else 0.015
    return mix(
        paint_habitat(rng, second, -side), paint_habitat(rng, first, side), ramp(side, softness)
    )


def paint_tile(rng: Generator, ground: Array, symbols: Sequence[Array]) -> Array:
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
    return sprite(picture, MASK)


def paint_tile_back(rng: Generator) -> Array:
    card = fill(SIZE, ink(rng, (214, 198, 166), (226, 208, 160), (186, 176, 158)))
    contours = ramp(np.sin(noise(rng, SIZE, 3) * 9) - 0.8, 0.4)
    return sprite(card * (1 - 0.15 * contours)[..., None], MASK)
