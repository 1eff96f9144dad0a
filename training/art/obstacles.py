"""Things that come between the camera and a tile. Each painting fills a square sprite."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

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
    shaded,
    sprite,
    spun,
)
from training.art.tables import jumble
from training.art.tokens import DISC_COLOURS

SIZE = 96
X, Y = grid(SIZE, 2)
RADIUS = np.hypot(X, Y)

_SKINS = (
    (250, 220, 200),
    (236, 184, 164),
    (224, 172, 128),
    (204, 150, 120),
    (176, 124, 84),
    (140, 92, 62),
    (96, 62, 44),
    (58, 38, 30),
)
_METALS = ((184, 186, 190), (200, 168, 84), (172, 104, 64), (96, 70, 52), (120, 120, 116))
_DRINKS = ((214, 150, 30), (50, 24, 14), (100, 14, 34), (236, 226, 196), (240, 140, 30))


def paint_finger(rng: Generator) -> Array:
    """A finger that points up. It is painted broad, and laid three times as long."""
    width = 0.86 + rng.uniform(0, 0.1) * Y + rng.uniform(0, 0.03) * np.sin(Y * 9)
    across = np.hypot(X, np.minimum(Y + 0.66, 0) * 2.8) / width
    skin = ink(rng, *_SKINS)
    picture = fill(SIZE, skin)
    if chance(rng, 0.25):  # Out of focus, or in flat light, a finger is only a shape.
        return sprite(picture, ramp(1 - across, 0.05))
    if chance(rng, 0.7):
        nail = any_colour(rng) if chance(rng, 0.25) else (skin + ink(rng, (240, 200, 196))) / 2
        picture = mix(picture, nail, ramp(0.58 - np.hypot(X, (Y + 0.72) * 2.6), 0.08))
    creases = ramp(np.sin(Y * 60 + noise(rng, SIZE, 5)) - 0.6, 0.5) * ramp(np.sin(Y * 9) - 0.7, 0.5)
    light = 1 - rng.uniform(0, 0.55) * across**3 + rng.normal(0, 0.1) * X
    light *= 1 - rng.uniform(0, 0.25) * creases + rng.uniform(0, 0.05) * noise(rng, SIZE, 6, 4)
    return sprite(shaded(picture, light), ramp(1 - across, 0.05))


def paint_sleeve(rng: Generator) -> Array:
    """Plain, knitted or flecked cloth, with folds and a cuff at the top."""
    flecks = ramp(noise(rng, SIZE, rng.uniform(6, 40), 2) - 0.3, 0.5) * pick(rng, (0, 0, 0.3, 1))
    cloth = mix(fill(SIZE, any_colour(rng)), any_colour(rng), flecks)
    light = 1 + rng.uniform(0.03, 0.2) * noise(rng, SIZE, 8, 2, stretch=3)
    light *= 1 + rng.uniform(0, 0.15) * np.sin(X * rng.uniform(50, 110))
    inside = np.minimum(0.9 - np.abs(X), Y + 0.9) + 0.03 * noise(rng, SIZE, 5)
    return sprite(shaded(cloth, light), ramp(inside, 0.03))


def paint_sticker(rng: Generator) -> Array:
    """A dot, a label, a crisp or a scrap of paper: blank, mottled, written or drawn on."""
    squareness = pick(rng, (2, 2, 2, 3, 20, 20))
    out = (np.abs(X) ** squareness + np.abs(Y) ** squareness) ** (1 / squareness)
    out = out + pick(rng, (0, 0, 0, 0.06, 0.12)) * (noise(rng, SIZE, 4, 2) + 1) * out
    paper = pick(rng, (any_colour(rng), rng.random(3), ink(rng, (244, 242, 236), (250, 232, 110))))
    if chance(rng, 0.3):  # In a token's colour, it must still not pass for one.
        paper = ink(rng, *pick(rng, list(DISC_COLOURS.values())), spread=0.06)
    picture = fill(SIZE, paper)
    match pick(rng, ("blank", "blank", "mottled", "words", "picture", "doodle", "doodle")):
        case "doodle":
            pen = any_colour(rng) if chance(rng, 0.35) else ink(rng, (20, 18, 18), (70, 44, 20))
            picture = mix(picture, pen, _doodle(rng))
        case "mottled":
            blotches = noise(rng, SIZE, rng.uniform(2, 20), 3, stretch=pick(rng, (1, 1, 6)))
            picture = mix(picture, any_colour(rng), ramp(blotches, rng.uniform(0.3, 4)))
        case "words":
            picture = mix(picture, any_colour(rng), _lettering(rng))
        case "picture":
            picture = jumble(rng, SIZE)
    if chance(rng, 0.25):
        picture = mix(picture, any_colour(rng), ramp(out - rng.uniform(0.7, 0.9), 0.03))
    light = 1 + pick(rng, (0, 0.03, 0.1)) * noise(rng, SIZE, 2, 4)
    return sprite(shaded(picture, light), ramp(0.97 - out, 0.03))


def paint_coin(rng: Generator) -> Array:
    """A coin or a bottle's cap: a raised rim, and a relief that catches the light."""
    metal = fill(SIZE, any_colour(rng) if chance(rng, 0.2) else ink(rng, *_METALS))
    if chance(rng, 0.25):
        metal = mix(metal, ink(rng, *_METALS), ramp(RADIUS - 0.7, 0.03))
    raised = _lettering(rng) if chance(rng, 0.5) else ramp(noise(rng, SIZE, 5, 3) - RADIUS, 0.3)
    raised = np.maximum(raised, ramp(RADIUS - 0.86, 0.04))
    light = 1 + rng.uniform(0.1, 0.6) * (raised - np.roll(raised, 3, axis=0))
    light *= 1 + rng.uniform(0, 0.2) * noise(rng, SIZE, 2, 4)
    return sprite(shaded(metal, light), ramp(0.97 - RADIUS, 0.03))


def paint_drink(rng: Generator) -> Array:
    """A glass from above: a clear wall that glints, round a drink that hides what is under it."""
    drink = ramp(rng.uniform(0.6, 0.9) - np.hypot(X, Y - rng.uniform(0, 0.15)), 0.05)
    colour = ink(rng, *_DRINKS, spread=0.06)
    picture = mix(fill(SIZE, ink(rng, (200, 206, 208), (90, 96, 96))), colour, drink)
    shine = ramp(np.sin(RADIUS * rng.uniform(9, 24)) + noise(rng, SIZE, 4) - 1.5, 0.5)
    opacity = np.maximum(np.maximum(drink * rng.uniform(0.8, 1), shine), rng.uniform(0.2, 0.7))
    return sprite(mix(picture, np.ones(3), shine), ramp(0.97 - RADIUS, 0.03) * opacity)


def _doodle(rng: Generator) -> Array:
    """A few dots, arcs and strokes, mostly mirrored as a face's or a logo's are."""
    mask, stroke = np.zeros((SIZE, SIZE), np.uint8), int(rng.integers(2, 8))
    for _ in range(rng.integers(2, 5)):
        at, to = rng.integers(SIZE // 4, SIZE * 3 // 4, (2, 2)).tolist()
        match pick(rng, ("dot", "arc", "stroke")):
            case "dot":
                cv2.circle(mask, at, int(rng.integers(3, 10)), 255, -1, cv2.LINE_AA)
            case "arc":
                axes, (turn, sweep) = rng.integers(10, 30, 2).tolist(), rng.uniform(60, 360, 2)
                cv2.ellipse(
                    mask, (SIZE // 2, at[1]), axes, turn, 0, sweep, 255, stroke, cv2.LINE_AA
                )
            case _:
                cv2.line(mask, at, to, 255, stroke, cv2.LINE_AA)
    return (np.maximum(mask, mask[:, ::-1]) if chance(rng, 0.7) else mask) / np.float32(255)


def _lettering(rng: Generator) -> Array:
    mask = np.zeros((SIZE, SIZE), np.uint8)
    scale = rng.uniform(0.5, 2.2)
    for baseline in range(round(14 + 22 * scale), SIZE, round(32 * scale)):
        word = "".join(map(chr, rng.integers(48, 123, round(3.5 / scale))))
        font, stroke = int(rng.integers(8)), int(rng.uniform(1, 3 + 2 * scale))
        cv2.putText(mask, word, (14, baseline), font, scale, 255, stroke, cv2.LINE_AA)
    return spun(rng, mask.astype(np.float32) / 255)
