"""The five habitats' textures. Lengths are in tile widths."""

from __future__ import annotations

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import CORNERS
from models.tiles import Habitat
from training.art.paint import Array, blur, chance, fill, grid, ink, mix, noise, ramp, shaded, spun

SIZE = 116
SPAN = 1.2
X, Y = grid(SIZE, SPAN)
TO_RIM = 0.5 - np.max(
    [X * np.cos(angle) + Y * np.sin(angle) for angle in np.radians(range(0, 360, 60))], axis=0
).astype(np.float32)


def paint_habitat(rng: Generator, habitat: Habitat, to_divide: Array) -> Array:
    """A habitat's texture; `to_divide` is each pixel's distance from the tile's other habitat."""
    return _PAINTERS[habitat](rng, to_divide)


def _mountain(rng: Generator, to_divide: Array) -> Array:
    depth = np.minimum(TO_RIM, to_divide + rng.uniform(0, 0.06))
    if chance(rng, 0.25):  # Rock reaches in from the divide and leaves the snow a sickle.
        depth = np.minimum(depth, to_divide - 0.13 * np.clip(TO_RIM * 2.5, 0, 1) + 0.04)
    peak = np.unravel_index(np.argmax(depth + 0.04 * noise(rng, SIZE, 3)), depth.shape)
    bearing = np.arctan2(Y - Y[peak], X - X[peak]) + 0.1 * noise(rng, SIZE, 7, 2)

    def ridges(count: int) -> Array:
        bearings = np.linspace(-np.pi, np.pi, count, endpoint=False)
        heights: Array = np.interp(bearing, bearings, rng.standard_normal(count), period=2 * np.pi)
        return heights

    snow = ink(rng, (228, 230, 238), (190, 200, 222), (200, 218, 228), (236, 228, 226))
    shade = ink(rng, (84, 124, 186), (120, 160, 205), (70, 130, 165), (140, 152, 195))
    rock = ink(rng, (62, 64, 80), (92, 98, 108), (136, 126, 132), (78, 100, 108), (98, 90, 102))
    if chance(rng, 0.25):  # A crescent of snow around a shaded bowl.
        in_shade = (TO_RIM - rng.uniform(0.18, 0.3)) * 9 + 0.45 * ridges(16)
    elif chance(rng, 0.3):  # A ridge with its outer slope in shade.
        in_shade = (rng.uniform(0.13, 0.22) - TO_RIM) * 9 + 0.45 * ridges(24)
    else:
        in_shade = ridges(9) + 0.5 * spun(rng, noise(rng, SIZE, 6, stretch=3)) - rng.uniform(0, 0.8)
    picture = mix(fill(SIZE, snow), shade, ramp(in_shade, rng.uniform(0.15, 0.9)))
    picture = mix(picture, shade, ramp(ridges(60) - 0.7, 1.2) * rng.uniform(0.15, 0.6))
    picture = mix(picture, rock, ramp(noise(rng, SIZE, 28) - 1.7, 1) * rng.uniform(0.2, 0.8))
    if chance(rng, 0.15):
        lake = np.hypot(X - X[peak] - rng.normal(0, 0.08), Y - Y[peak] - rng.normal(0, 0.08))
        picture = mix(picture, ink(rng, (20, 125, 160)), ramp(0.075 - lake, 0.03))
    jagged = 0.016 * ridges(70) + 0.012 * noise(rng, SIZE, 22) + 0.018 * noise(rng, SIZE, 4)
    rim = fill(SIZE, rock) * (1 + 0.1 * noise(rng, SIZE, 24))[..., None]
    return mix(picture, rim, ramp(rng.uniform(0.04, 0.115) - depth + jagged, 0.03))


def _forest(rng: Generator, to_divide: Array) -> Array:
    floor = ink(
        rng, (12, 38, 20), (24, 70, 44), (56, 86, 52), (26, 66, 22), (44, 84, 34), spread=0.015
    )
    crown = ink(rng, (50, 114, 48), (48, 122, 66), (100, 142, 76), (66, 140, 36), (92, 130, 50))
    sunlit = ink(rng, (110, 156, 62), (96, 164, 98), (146, 176, 92))
    picture, dullness = fill(SIZE * 2, floor), rng.uniform(0.6, 2.5)
    step = rng.uniform(0.072, 0.098) * SIZE * 2 / SPAN
    for row, y in enumerate(np.arange(0, SIZE * 2 + step, step * 0.87)):
        for x in np.arange(row % 2 * step / 2, SIZE * 2 + step, step):
            at = (int(x + rng.normal(0, step * 0.16)), int(y + rng.normal(0, step * 0.16)))
            radius, light = step * rng.uniform(0.3, 0.52), rng.uniform(0.4, 1.1)
            leaves = floor + (crown - floor) * light
            cv2.circle(picture, at, int(radius), leaves.tolist(), -1)
            top = leaves + (sunlit - leaves) * rng.random() ** dullness
            cv2.circle(picture, at, int(radius * 0.55), top.tolist(), -1)
    picture = cv2.resize(picture, (SIZE, SIZE), interpolation=cv2.INTER_AREA)
    picture = spun(rng, blur(picture, rng.uniform(0.5, 1.1)))
    return mix(picture, floor, ramp(0.02 - to_divide, 0.06) * rng.uniform(0, 0.7))


def _prairie(rng: Generator, to_divide: Array) -> Array:
    grass = ink(rng, (244, 196, 28), (230, 184, 14), (232, 184, 70), (214, 192, 36), (250, 214, 60))
    streaks = spun(rng, noise(rng, SIZE, 22, 2, stretch=4)) + 0.8 * noise(rng, SIZE, 4)
    dry = grass * np.array([0.93, 0.74, 0.7])
    picture = mix(fill(SIZE, grass), dry, ramp(streaks - 1.3, 2.4) * rng.uniform(0.2, 0.8))
    return shaded(picture, 1 + 0.015 * noise(rng, SIZE, 40))


def _wetland(rng: Generator, to_divide: Array) -> Array:
    reeds = ink(
        rng, (176, 202, 52), (138, 176, 44), (166, 186, 78), (150, 194, 80), (194, 208, 66),
        (184, 212, 30),
    )  # fmt: skip
    water = ink(
        rng, (72, 156, 170), (116, 182, 182), (60, 160, 164), (96, 184, 176), (104, 186, 204)
    )
    pale = reeds * np.array([1.2, 1.1, 1.2])
    picture = mix(fill(SIZE, reeds), pale, ramp(noise(rng, SIZE, 14, 2) - 0.6, 2.5))
    inland = np.minimum(np.minimum(TO_RIM, to_divide + 0.03), 0.17)
    pools = noise(rng, SIZE, rng.uniform(4, 8)) * 0.7 + noise(rng, SIZE, 18, 2) * 0.4
    pools += (inland - 0.17) * rng.uniform(8, 18) + rng.uniform(-0.5, 1)
    return mix(picture, water, ramp(pools, rng.uniform(0.7, 1.8)) * rng.uniform(0.7, 1))


def _river(rng: Generator, to_divide: Array) -> Array:
    deep = ink(rng, (20, 98, 168), (8, 130, 178), (66, 116, 192), (30, 152, 210), (92, 156, 214))
    shallow = np.clip(deep + np.array([0.12, 0.16, 0.12]) * rng.uniform(0.4, 1.4), 0, 1)
    ripples = noise(rng, SIZE, 4) * 0.7 + spun(rng, noise(rng, SIZE, 20, 2, stretch=3)) * 0.35
    picture = mix(fill(SIZE, deep), shallow, ramp(ripples - 0.3, 2.5))
    to_land = to_divide - (rng.uniform(0.01, 0.06) if chance(rng, 0.7) else -0.03)
    for corner in CORNERS:
        if chance(rng, 0.85):
            x, y = np.multiply(corner, rng.uniform(0.8, 1.02)) + rng.normal(0, 0.02, 2)
            to_land = np.minimum(to_land, np.hypot(X - x, Y - y) - rng.uniform(0.06, 0.135))
    for _ in range(rng.integers(0, 5)):
        x, y = rng.uniform(-0.42, 0.42, 2)
        to_land = np.minimum(to_land, np.hypot(X - x, Y - y) - rng.uniform(0, 0.07))
    to_land = to_land + 0.013 * noise(rng, SIZE, 12, 2)
    picture = mix(picture, shallow, ramp(0.04 - to_land, 0.12) * 0.7)
    sand = ink(rng, (196, 204, 190), (150, 176, 172), (214, 214, 204))
    picture = mix(picture, sand, ramp(0.012 - to_land, 0.016) * rng.uniform(0.5, 1))
    stone = fill(SIZE, ink(rng, (78, 100, 98), (140, 146, 134), (84, 116, 96)))
    stone *= (1 + 0.16 * noise(rng, SIZE, 34))[..., None]
    return mix(picture, stone, ramp(-0.006 - to_land, 0.016))


_PAINTERS: dict[Habitat, Callable[[Generator, Array], Array]] = {
    Habitat.MOUNTAIN: _mountain,
    Habitat.FOREST: _forest,
    Habitat.PRAIRIE: _prairie,
    Habitat.WETLAND: _wetland,
    Habitat.RIVER: _river,
}
