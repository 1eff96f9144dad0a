"""What a room's light and a phone's camera do to the picture."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array, blur, chance, grid, log_uniform, noise, pick, ramp, rotation

_FIELD = 96
X, Y = grid(_FIELD, 2)


def colour_cast(rng: Generator, strength: float) -> Array:
    """Channel gains along the warm to cool axis, more often warm, with some green or magenta."""
    warmth = rng.normal(0.25, 0.6) * strength
    gains = np.exp(np.multiply(warmth, (0.22, 0, -0.42)) + rng.normal(0, 0.05 * strength, 3))
    cast: Array = (gains / gains.max()).astype(np.float32)
    return cast


def light(rng: Generator, picture: Array, gloss: Array) -> Array:
    """Lamps of different colours, the photographer's shadow, and glare on the pieces."""
    second_lamp = ramp(noise(rng, _FIELD, 2), 2.5)[..., None] * pick(rng, (0, 0.5, 1))
    field = colour_cast(rng, 0.7) * (1 - second_lamp) + colour_cast(rng, 0.7) * second_lamp
    brightness = np.exp(rng.uniform(0, 0.18) * noise(rng, _FIELD, 2))
    brightness *= 1 - rng.uniform(0, 0.2) * (X**2 + Y**2)
    if chance(rng, 0.4):
        shape = noise(rng, _FIELD, rng.uniform(1.5, 4)) - rng.uniform(0, 0.7)
        shadow = ramp(shape, log_uniform(rng, 0.04, 0.9)) * rng.uniform(0.2, 0.62)
        brightness *= 1 - shadow
        field = field * (1 + shadow[..., None] * rng.normal(0, 0.15) * np.array([1, 0, -1]))
    size = picture.shape[1::-1]
    if chance(rng, 0.45):
        picture = _glare(rng, picture, gloss)
    if chance(rng, 0.2):
        picture = _reflected_lamps(rng, picture, gloss)
    field = (field * brightness[..., None]).astype(np.float32)
    lit: Array = picture * cv2.resize(field, size)
    return lit


def _glare(rng: Generator, picture: Array, gloss: Array) -> Array:
    turn = rotation(rng.uniform(0, np.pi)) / rng.uniform(0.15, 0.8, (2, 1))
    x, y = X - rng.uniform(-0.5, 0.5), Y - rng.uniform(-0.5, 0.5)
    patch = np.exp(-sum((a * x + b * y) ** 2 for a, b in turn)) * rng.uniform(0.15, 0.8)
    veil = cv2.resize(patch.astype(np.float32), picture.shape[1::-1])
    # No two pieces lie quite level, and the linen finish sparkles.
    veil *= 1 + 0.16 * noise(rng, len(picture), 14) + 0.07 * noise(rng, len(picture), 300)
    veil *= gloss
    white = np.float32(rng.uniform(0.8, 1.02)) * colour_cast(rng, 0.25)[::-1]
    washed: Array = picture + (white - picture) * np.clip(veil, 0, 0.8)[..., None]
    return washed


def _reflected_lamps(rng: Generator, picture: Array, gloss: Array) -> Array:
    """Bulbs and tubes mirrored in varnish: small, hard-edged, and white enough to clip."""
    shine = np.zeros_like(X)
    length, breadth = log_uniform(rng, 0.05, 0.5), rng.uniform(0.04, 0.13)
    axes = rotation(rng.uniform(0, np.pi)) / np.array([[length], [breadth]])
    for x, y in rng.normal(0, 0.3, (rng.integers(1, 4), 2)):
        reach = sum((a * (X - x) + b * (Y - y)) ** 2 for a, b in axes)
        shine += (0.8 * np.exp(-(reach**2)) + 0.25 / (1 + reach / 3)).astype(np.float32)
    mirrored = cv2.resize(shine, picture.shape[1::-1]) * gloss**2 * rng.uniform(0.6, 1.5)
    mirrored *= 1 + 0.2 * noise(rng, len(picture), 30) + 0.15 * noise(rng, len(picture), 300)
    lit: Array = np.sqrt(picture**2 + np.maximum(mirrored, 0)[..., None] * colour_cast(rng, 0.3))
    return np.minimum(lit, 1.1)


def develop(rng: Generator, picture: Array, size: int) -> Array:
    """Exposure, focus, sensor noise and a phone's own processing. Returns 8-bit pixels."""
    picture = cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)
    if chance(rng, 0.45):
        picture = blur(picture, rng.uniform(0.4, 1.0 + size / 900))
    if chance(rng, 0.1):
        shake = np.zeros((7, 7), np.float32)
        end = rng.integers(0, 7, 2)
        cv2.line(shake, end.tolist(), (3, 3), 1)
        picture = cv2.filter2D(picture, -1, shake / shake.sum())
    exposure = rng.uniform(0.4, 0.8) if chance(rng, 0.15) else rng.uniform(0.85, 1.2)
    if chance(rng, 0.1):  # Exposed for a dark table, which burns the tiles out.
        exposure = rng.uniform(1.2, 1.65)
    picture = picture * np.float32(exposure / max(np.percentile(picture[::8, ::8], 99), 0.5))
    if chance(rng, 0.3):  # HDR evens out broad light and so exaggerates local contrast.
        broad = blur(cv2.resize(picture.mean(axis=2), (48, 48)), rng.uniform(0.7, 3))
        gain = (broad.mean() / np.maximum(broad, 0.03)) ** rng.uniform(0.15, 0.45)
        picture *= cv2.resize(gain, (size, size))[..., None]
    if chance(rng, 0.45):  # Tone mapping lifts the shadows and keeps their colour.
        value = cv2.transform(picture, np.array([[0.35, 0.45, 0.2]]))
        picture *= (np.maximum(value, 0.04) ** -rng.uniform(0.05, 0.4))[..., None] * 0.95
    grain = rng.standard_normal((size, size, 1), dtype=np.float32)
    picture += grain * np.float32(log_uniform(rng, 0.002, 0.025))
    if chance(rng, 0.5):
        picture += (picture - blur(picture, rng.uniform(0.7, 2.2))) * np.float32(
            rng.uniform(0.2, 1.2)
        )
    saturation = rng.uniform(0.78, 1.35)
    picture = cv2.transform(
        picture, np.eye(3) * saturation + (1 - saturation) * np.array([0.3, 0.55, 0.15])
    )
    curve = np.linspace(0, 1, 256) ** log_uniform(rng, 0.78, 1.3)
    curve += rng.uniform(-0.02, 0.08) * -np.sin(curve * 2 * np.pi)
    pixels = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    return cv2.LUT(pixels, (curve.clip(0, 1) * 255).astype(np.uint8))
