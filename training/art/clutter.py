"""Everything else on a game table. Each painting fills a square sprite."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from models.hexes import Hex
from training.art.paint import (
    Array,
    any_colour,
    chance,
    fill,
    grid,
    ink,
    mix,
    noise,
    pick,
    ramp,
    sprite,
    stamp,
)
from training.art.tables import jumble

SIZE = 160
X, Y = grid(SIZE, 2)
RADIUS = np.hypot(X, Y)


def _box(half_width: float, half_height: float, x: float = 0, y: float = 0) -> Array:
    return ramp(np.minimum(half_width - np.abs(X - x), half_height - np.abs(Y - y)), 0.015)


def paint_card(rng: Generator, symbols: Sequence[Array]) -> Array:
    """A scoring card: a nature painting above a diagram of little animal discs."""
    art = fill(SIZE, ink(rng, (40, 70, 30), (90, 150, 210), (30, 30, 24)))
    for _ in range(4):
        colour = ink(rng, (150, 90, 40), (120, 150, 60), (220, 226, 236), (30, 24, 20), spread=0.1)
        art = mix(art, colour, ramp(noise(rng, SIZE, rng.uniform(3, 10), 4) - 0.7, 0.8))
    picture = mix(art, ink(rng, (238, 234, 224)), ramp(Y - 0.1, 0.02))
    banner = ramp(0.09 - np.abs(Y - 0.03), 0.02) + ramp(Y - 0.86, 0.02)
    picture = mix(picture, ink(rng, (76, 48, 34)), banner)
    symbol = pick(rng, symbols)
    picture = stamp(picture, symbol, (112, 86), 20, 0)
    for _ in range(rng.integers(1, 5)):
        start, width = rng.uniform((52, 104), (100, 134)), rng.uniform(6, 12)
        for place in [Hex(0, 0), *Hex(0, 0).neighbours()][: rng.integers(1, 8)]:
            picture = stamp(picture, symbol, start + np.multiply(place.position, width), width, 0)
    for _ in range(rng.integers(0, 8)):  # The points, each in a dark green leaf.
        x, y = rng.uniform((-0.5, 0.25), (0.5, 0.8))
        leaf = ramp(0.06 - np.hypot((X - x) * 1.3, Y - y), 0.02)
        picture = mix(picture, ink(rng, (30, 84, 56)), leaf * (1 - 0.8 * _box(0.01, 0.035, x, y)))
    return sprite(picture, _box(0.57, 0.98))


def paint_score_pad(rng: Generator) -> Array:
    lines = np.maximum(np.sin(X * 26), np.sin(Y * 42))
    picture = mix(
        fill(SIZE, ink(rng, (232, 230, 226))), ink(rng, (80, 60, 56)), ramp(lines - 0.95, 0.1)
    )
    return sprite(mix(picture, ink(rng, (84, 54, 40)), 1 - _box(0.52, 0.9)), _box(0.6, 0.98))


def paint_bag(rng: Generator) -> Array:
    cloth = fill(SIZE, ink(rng, (130, 180, 146), (92, 126, 92), (232, 220, 190)))
    swirls = ramp(np.sin(noise(rng, SIZE, 5) * 12) - 0.5, 0.5) * rng.uniform(0, 0.5)
    folds = 1 + 0.16 * noise(rng, SIZE, 7, 2, stretch=3)
    outline = 0.8 - np.maximum(np.abs(X), np.abs(Y)) + 0.05 * noise(rng, SIZE, 4)
    return sprite(
        mix(cloth, ink(rng, (230, 236, 226)), swirls) * folds[..., None], ramp(outline, 0.02)
    )


def paint_glass(rng: Generator) -> Array:
    """A glass, a mug or a coaster."""
    picture = mix(
        fill(SIZE, any_colour(rng)), any_colour(rng), ramp(rng.uniform(0.5, 0.9) - RADIUS, 0.05)
    )
    shine = ramp(np.sin(RADIUS * 14) + noise(rng, SIZE, 4) - 1.3, 0.5)
    clear = np.maximum(shine, rng.uniform(0.3, 1.5)).clip(0, 1)
    return sprite(mix(picture, np.ones(3), shine), ramp(0.97 - RADIUS, 0.02) * clear)


def paint_bowl(rng: Generator) -> Array:
    """A bowl, a tray or a box's lid from above: a rim, a shaded wall and a floor."""
    squareness = pick(rng, (2, 2, 2, 4, 10))
    out = (np.abs(X) ** squareness + np.abs(Y) ** squareness) ** (1 / squareness)
    if chance(rng, 0.15):
        out = np.maximum(np.abs(X), np.abs(X) / 2 + np.abs(Y) * 0.866) / 0.866
    glaze = pick(rng, (any_colour(rng), ink(rng, (236, 234, 228), (170, 120, 70), (30, 30, 34))))
    rim, floor = rng.uniform(0.84, 0.94), rng.uniform(0.4, 0.8)
    wall = ramp(out - floor, 0.2) * ramp(rim - out, 0.03)
    light = 1 - wall * (rng.uniform(0.1, 0.4) + rng.uniform(0, 0.35) * X)
    light *= (1 - rng.uniform(0, 0.3) * ramp(rim - out, 0.03)) + 0.04 * noise(rng, SIZE, 9, 3)
    picture = fill(SIZE, glaze) * light[..., None]
    if chance(rng, 0.3):
        picture = mix(picture, any_colour(rng), ramp(out - rim, 0.02))
    glints = ramp(np.sin(out * 22) + noise(rng, SIZE, 4) - 1.7, 0.5) * ramp(out - floor, 0.1)
    opacity = np.maximum(ramp(out - rim, 0.03), pick(rng, (1, 1, 1, 1, 0.4)))
    return sprite(mix(picture, np.ones(3), glints), ramp(0.98 - out, 0.02) * opacity)


def paint_hand(rng: Generator) -> Array:
    """Fingers up, spread or together, with a thumb and a wrist."""
    inside = 0.36 - np.hypot(X, (Y - 0.25) * 0.85)
    inside = np.maximum(inside, np.minimum(0.24 - np.abs(X), Y - 0.3))
    spread, girth = rng.uniform(0, 0.6), rng.uniform(0.075, 0.11)
    for finger in np.linspace(-0.26, 0.26, 4):
        along = np.clip(Y, rng.uniform(-0.85, -0.35), 0.2)
        inside = np.maximum(inside, girth - np.hypot(X - finger * (1 - spread * along), Y - along))
    along = np.clip(Y, rng.uniform(-0.15, 0.15), 0.5)
    thumb = (0.2 + rng.uniform(0.4, 0.9) * (0.5 - along)) * pick(rng, (1, -1))
    inside = np.maximum(inside, girth * 1.3 - np.hypot(X - thumb, Y - along))
    skin = fill(SIZE, ink(rng, (232, 182, 156), (222, 168, 132), (190, 132, 96), (104, 66, 46)))
    if chance(rng, 0.4):
        skin = mix(skin, any_colour(rng), ramp(Y - rng.uniform(0.6, 0.8), 0.02))  # A sleeve.
    light = 1 - rng.uniform(0, 0.4) * ramp(0.04 - inside, 0.1)
    light *= 1 + rng.uniform(0, 0.07) * noise(rng, SIZE, 5, 4)
    return sprite(skin * light[..., None], ramp(inside, 0.02))


def paint_oddment(rng: Generator) -> Array:
    """A snack, a pen, a phone or a lid: a shape with no meaning."""
    picture = fill(SIZE, any_colour(rng))
    picture *= (1 + rng.uniform(0, 0.2) * noise(rng, SIZE, 5, 4))[..., None]
    if chance(rng, 0.4):
        picture = jumble(rng, SIZE)
    narrow = rng.uniform(0.08, 0.95)
    oval = ramp(0.9 - np.hypot(X / narrow, Y) + 0.04 * noise(rng, SIZE, 6), 0.03)
    return sprite(picture, oval if chance(rng, 0.5) else _box(narrow, 0.95))
