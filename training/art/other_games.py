"""Invented games of hexagonal tiles, which must not pass for Cascadia. Lengths are tile widths."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from models.tiles import Habitat
from training.art.habitats import SIZE, TO_RIM, X, Y, paint_habitat
from training.art.paint import (
    Array,
    any_colour,
    chance,
    fill,
    ink,
    mix,
    noise,
    pick,
    ramp,
    shaded,
    sprite,
    spun,
)
from training.art.tables import jumble

_LANDS = (
    (40, 100, 44),
    (140, 190, 70),
    (232, 192, 60),
    (190, 100, 50),
    (140, 140, 150),
    (220, 200, 150),
    (60, 140, 210),
)
_TERRAINS = ("plain", "mottled", "mottled", "habitat", "habitat", "patterned", "jumbled")
_MARKERS = ("none", "number", "number", "coloured number", "emblem", "cube")


def paint_other_game(rng: Generator, count: int) -> list[Array]:
    """Tiles of one game: a few terrains, perhaps framed, and perhaps with a marker on each."""
    style, marker = pick(rng, _TERRAINS), pick(rng, _MARKERS)
    terrains = [_terrain(rng, style) for _ in range(5)]
    frame = pick(rng, (ink(rng, (226, 204, 150), (240, 238, 230), (24, 22, 22)), any_colour(rng)))
    in_frame = ramp(pick(rng, (0.008, rng.uniform(0.01, 0.09))) - TO_RIM, 0.012)
    split_share, radius = pick(rng, (0, 0, 0.6)), rng.uniform(0.14, 0.32)
    tiles = []
    for _ in range(count):
        picture = pick(rng, terrains)
        if chance(rng, split_share):
            picture = mix(picture, pick(rng, terrains), ramp(X * 0.5 + Y * 0.866, 0.015))
        if marker != "none" and chance(rng, 0.9):
            picture = _marked(rng, picture, marker, radius)
        tiles.append(sprite(mix(picture, frame, in_frame), ramp(TO_RIM, 0.012)))
    return tiles


def _terrain(rng: Generator, style: str) -> Array:
    colour = ink(rng, pick(rng, _LANDS), spread=0.05) if chance(rng, 0.7) else any_colour(rng)
    ground = fill(SIZE, colour)
    match style:
        case "mottled":
            grain = noise(rng, SIZE, rng.uniform(3, 24), 3, stretch=pick(rng, (1, 1, 5)))
            return shaded(ground, 1 + rng.uniform(0.04, 0.25) * grain)
        case "habitat":
            land = paint_habitat(rng, pick(rng, list(Habitat)), np.ones_like(X))
            return land if chance(rng, 0.5) else land[..., rng.permutation(3)]
        case "patterned":
            pitch = rng.uniform(20, 60)
            waves = np.sin(X * pitch) + pick(rng, (0, 1)) * np.sin(Y * pitch)
            return mix(ground, any_colour(rng), ramp(waves - rng.uniform(0, 0.9), 0.3))
        case "jumbled":
            return mix(ground, jumble(rng, SIZE), np.full_like(X, rng.uniform(0.3, 1)))
    return ground


def _marked(rng: Generator, picture: Array, marker: str, radius: float) -> Array:
    if marker == "cube":
        x, y = rng.normal(0, 0.1, 2)
        cube = ramp(radius * 0.6 - np.maximum(np.abs(X - x), np.abs(Y - y)), 0.012)
        return mix(picture, any_colour(rng), spun(rng, cube))
    inside = radius - np.hypot(X, Y)
    disc = ink(rng, (238, 224, 186), (244, 242, 236)) if marker == "number" else any_colour(rng)
    picture = mix(picture, disc, ramp(inside, 0.012))
    if marker == "emblem":
        emblem = noise(rng, SIZE, 9)
        return mix(picture, any_colour(rng), ramp(emblem + emblem[:, ::-1], 0.3) * (inside > 0.06))
    digits, text, scale = np.zeros((SIZE, SIZE), np.uint8), str(rng.integers(1, 13)), radius * 3.6
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_DUPLEX, scale, 2)
    corner = ((SIZE - width) // 2, (SIZE + height) // 2)
    cv2.putText(digits, text, corner, cv2.FONT_HERSHEY_DUPLEX, scale, 255, 2, cv2.LINE_AA)
    return mix(picture, ink(rng, (24, 20, 20), (190, 30, 30)), spun(rng, digits / np.float32(255)))
