"""Relights a finished render as a pub would: coloured lamps, pools of light, glare, clipping.

It is quick enough to run each time that a render is used, so no two uses look alike.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array, blur, chance, grid, log_uniform, noise, pick, ramp, rotation

_FIELD = 48
X, Y = grid(_FIELD, 2)
# Light is the square of a pixel's value: near enough to sRGB, and quick to undo.
_LIGHT_OF_VALUE = np.linspace(0, 1, 256, dtype=np.float32) ** 2
# How much of each channel the strongest lamps leave: candles and bulbs, then coloured signs.
_WARM = (1, 0.36, 0.06)
_SIGNS = ((0.25, 0.55, 1), (0.25, 0.55, 1), (1, 0.3, 0.9), (0.4, 1, 0.45), (1, 0.22, 0.25))


def in_harsh_light(rng: Generator, pixels: Array) -> Array:
    """The same 8-bit picture with one or two of: coloured lamps, a pool of light, glare, burn."""
    size = pixels.shape[1::-1]
    troubles = rng.choice(["colour", "pool", "glare", "burnt"], pick(rng, (1, 1, 2)), replace=False)
    # A render that is dim already would otherwise end up black.
    lamps = np.full((_FIELD, _FIELD, 3), (235 / max(np.percentile(pixels[::8, ::8], 99), 120)) ** 2)
    if "colour" in troubles:
        lamps *= _coloured_lamps(rng) * log_uniform(rng, 0.22, 1.4)
    if "pool" in troubles:
        pool = log_uniform(rng, 0.04, 0.3) + rng.uniform(1, 3.5) * _patch(rng, 0.3, 0.8)
        lamps *= pool[..., None]
    if "burnt" in troubles:
        lamps *= log_uniform(rng, 1.6, 3 if "pool" in troubles else 5)
    light = cv2.LUT(pixels, _LIGHT_OF_VALUE) * cv2.resize(lamps.astype(np.float32), size)
    if "glare" in troubles:
        veil = _patch(rng, 0.15, 0.6)[..., None] * rng.uniform(0.25, 1) * _lamp_colour(rng) ** 0.15
        light += cv2.resize(veil.astype(np.float32), size)
    return _recorded(rng, light, grainy=lamps.min() < 0.5)


def _lamp_colour(rng: Generator) -> Array:
    strongest = _WARM if chance(rng, 0.55) else pick(rng, _SIGNS)
    return np.asarray(np.power(strongest, rng.uniform(0.4, 1.1)) * np.exp(rng.normal(0, 0.08, 3)))


def _coloured_lamps(rng: Generator) -> Array:
    """One lamp, or two of different colours from either side."""
    second = ramp(noise(rng, _FIELD, 1.5), 3)[..., None] * pick(rng, (0, 0, 0, 0.7))
    return np.asarray(_lamp_colour(rng) * (1 - second) + _lamp_colour(rng) * second)


def _patch(rng: Generator, smallest: float, largest: float) -> Array:
    """A soft oval near the middle, of height 1. The picture is 2 wide."""
    axes = rotation(rng.uniform(0, np.pi)) / rng.uniform(smallest, largest, (2, 1))
    x, y = X - rng.normal(0, 0.22), Y - rng.normal(0, 0.22)
    return np.asarray(np.exp(-sum((a * x + b * y) ** 2 for a, b in axes)))


def _recorded(rng: Generator, light: Array, *, grainy: bool) -> Array:
    """The light as a sensor records it. Channels clip alone, so orange burns to yellow first."""
    if chance(rng, 0.3):  # What overflows blooms into its neighbours, and into the other channels.
        overflow = cv2.transform(np.maximum(light - 1, 0), np.full((3, 3), 1 / 3))
        light += blur(overflow, rng.uniform(0.8, 2.5)) * np.float32(rng.uniform(0.1, 0.5))
    if grainy and chance(rng, 0.7):
        grain = rng.standard_normal(light.shape, dtype=np.float32)
        light += grain * np.sqrt(light + 0.02) * np.float32(log_uniform(rng, 0.008, 0.055))
    light = np.maximum(light, 0)
    if chance(rng, 0.25):  # Some phones round the highlights off before they clip.
        light = np.tanh(light)
    pixels = cv2.convertScaleAbs(np.sqrt(light), alpha=255)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(75, 98))]
    _, jpeg = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))
