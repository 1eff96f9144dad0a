"""Table tops."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import (
    Array,
    any_colour,
    blur,
    chance,
    fill,
    grid,
    ink,
    log_uniform,
    mix,
    noise,
    pick,
    ramp,
    shaded,
)

SIZE = 512
X, Y = grid(SIZE, 1)


def paint_table(rng: Generator) -> Array:
    painters = [*[wood] * 4, *[_plain, _cloth] * 2, _checks, _motifs, *[_fibres] * 2, _stone]
    return np.asarray(np.clip(pick(rng, [*painters, jumble])(rng), 0, 1), np.float32)


def wood(rng: Generator) -> Array:
    colour = ink(
        rng, (204, 164, 110), (96, 62, 38), (190, 104, 40), (226, 200, 160), (48, 32, 26),
        (150, 130, 104), (228, 168, 70),
    )  # fmt: skip
    rings = np.sin(Y * rng.uniform(60, 260) + noise(rng, SIZE, 7, 2, stretch=3) * 5)
    grain = noise(rng, SIZE, 60, 3, stretch=rng.uniform(8, 30)) + noise(rng, SIZE, 8, stretch=4)
    light = 1 + rng.uniform(0.02, 0.11) * grain + rng.uniform(0, 0.08) * rings
    if chance(rng, 0.4):
        plank = (Y + 0.5) * rng.uniform(2, 9)
        light *= rng.uniform(0.82, 1.15, 10)[plank.astype(int)] * (1 - 0.5 * (plank % 1 < 0.02))
    return shaded(fill(SIZE, colour), light)


def _plain(rng: Generator) -> Array:
    colour = pick(rng, (any_colour(rng), ink(rng, (250, 248, 244)), ink(rng, (6, 6, 8))))
    contours = ramp(np.sin(noise(rng, SIZE, 5) * 14) - 0.9, 0.2) * rng.uniform(-0.2, 0.15)
    return shaded(fill(SIZE, colour), 1 - np.maximum(contours, 0))


def _cloth(rng: Generator) -> Array:
    like_a_habitat = pick(rng, ((30, 96, 52), (30, 96, 160), (220, 184, 50), (130, 160, 70)))
    colour = ink(rng, like_a_habitat, spread=0.06) if chance(rng, 0.4) else any_colour(rng)
    weave = noise(rng, SIZE, 300, stretch=9) + noise(rng, SIZE, 300, stretch=9).T
    light = 1 + rng.uniform(0.01, 0.12) * weave + rng.uniform(0, 0.1) * noise(rng, SIZE, 6, 3)
    return shaded(fill(SIZE, colour), light)


def _checks(rng: Generator) -> Array:
    picture = _cloth(rng)
    for _ in range(rng.integers(1, 4)):
        colour, pitch, duty = any_colour(rng), log_uniform(rng, 25, 250), rng.uniform(-0.2, 0.9)
        for axis in (X, Y)[: rng.integers(1, 3)]:
            picture = mix(picture, colour, ramp(np.sin(axis * pitch) - duty, 0.15) * 0.6)
    return picture


def _motifs(rng: Generator) -> Array:
    """Dots, flowers and honeycombs: regular patterns that are no landscape."""
    picture = _cloth(rng)
    step = log_uniform(rng, 14, 90)
    colours = [any_colour(rng).tolist() for _ in range(rng.integers(1, 5))]
    petals, radius = rng.integers(3, 8), step * rng.uniform(0.15, 0.56)
    angles = np.radians(np.arange(30, 390, pick(rng, (10, 10, 60))))
    reach = radius * (1 + pick(rng, (0, 0.3)) * np.cos(angles * petals))
    shape = np.column_stack([np.cos(angles), np.sin(angles)]) * reach[:, None]
    heart = pick(rng, (0, 0.3, 0.5))
    for row, y in enumerate(np.arange(0, SIZE + step, step * 0.866)):
        for x in np.arange(row % 2 * step / 2, SIZE + step, step):
            cv2.fillPoly(picture, [np.add(shape, (x, y)).astype(np.int32)], pick(rng, colours))
            cv2.circle(picture, (int(x), int(y)), int(radius * heart), colours[0], -1)
    return blur(picture, 0.7)


def _fibres(rng: Generator) -> Array:
    """Grass, felt and carpet."""
    green = ink(rng, (58, 88, 30), (44, 100, 44), (78, 96, 40))
    colour = green if chance(rng, 0.6) else any_colour(rng)
    strands = np.zeros((SIZE, SIZE), np.uint8)
    length = rng.uniform(2, 9)
    for light in (70, 130, 190, 255):
        starts = rng.uniform(0, SIZE, (2500, 1, 2))
        lines = np.concatenate([starts, starts + rng.normal(0, length, starts.shape)], axis=1)
        cv2.polylines(strands, list(lines.astype(np.int32)), False, light)
    shine = (blur(strands.astype(np.float32), 0.6) / 255 - 0.35) * rng.uniform(0.5, 2)
    return shaded(fill(SIZE, colour), 1 + shine + 0.1 * noise(rng, SIZE, 25, 2))


def _stone(rng: Generator) -> Array:
    picture = fill(SIZE, any_colour(rng))
    for _ in range(2):
        veins = noise(rng, SIZE, log_uniform(rng, 4, 90), 4)
        picture = mix(picture, any_colour(rng), ramp(veins - rng.random(), rng.uniform(0.3, 3)))
    return picture


def jumble(rng: Generator, size: int = SIZE) -> Array:
    """Overlapping shapes and lettering of every size, as a room or a box lid shows."""
    picture = (fill(size, any_colour(rng)) * 255).astype(np.uint8)
    for width in sorted(size * np.exp(rng.uniform(-4.2, -0.6, size // 4)), reverse=True):
        colour, (x, y) = (any_colour(rng) * 255).tolist(), rng.integers(0, size, 2).tolist()
        box = ((x, y), (width, width * rng.uniform(0.1, 1)), rng.uniform(0, 180))
        if chance(rng, 0.15):
            text = "".join(map(chr, rng.integers(48, 91, 7)))
            cv2.putText(picture, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, width / 70, colour, 1)
        elif chance(rng, 0.5):
            cv2.ellipse(picture, box, colour, -1)
        else:
            cv2.fillPoly(picture, [cv2.boxPoints(box).astype(np.int32)], colour)
    shading = 1 + 0.12 * noise(rng, size, 6, 5)
    return shaded(blur(picture.astype(np.float32) / 255, rng.uniform(0.6, 2)), shading)
