"""Brushes shared by every painting. Pictures are float32 RGB from 0 to 1; masks are 0 to 1."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Rgb = tuple[int, int, int]
T = TypeVar("T")


def pick(rng: Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def chance(rng: Generator, probability: float) -> bool:
    return bool(rng.random() < probability)


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def rotation(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def ink(rng: Generator, *printings: Rgb, spread: float = 0.025) -> Array:
    """A colour among those that different printings give, and most often near one of them."""
    mixed = rng.dirichlet(np.full(len(printings), 0.2)) @ np.array(printings) / 255
    return np.asarray(np.clip(mixed + rng.normal(0, spread, 3), 0, 1), np.float32)


def any_colour(rng: Generator) -> Array:
    hue, saturation, value = rng.random(), rng.random() ** 1.4, rng.uniform(0.05, 1)
    return np.array(colorsys.hsv_to_rgb(hue, saturation, value), np.float32)


@cache
def grid(size: int, span: float) -> tuple[Array, Array]:
    """The x and y of each pixel of a square that is `span` wide and centred on 0."""
    steps = (np.arange(size, dtype=np.float32) - (size - 1) / 2) * (span / size)
    x, y = np.meshgrid(steps, steps)
    return x, y


def noise(rng: Generator, size: int, cells: float, octaves: int = 1, stretch: float = 1) -> Array:
    """Smooth noise of about unit spread, with `cells` bumps across; `stretch` makes streaks."""
    total = np.zeros((size, size), np.float32)
    for octave in range(octaves):
        rows = min(size, int(cells * 2**octave) + 1)
        coarse = rng.standard_normal((rows, max(2, int(rows / stretch))), dtype=np.float32)
        total += cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC) * 0.55**octave
    return total


def spun(rng: Generator, picture: Array) -> Array:
    size = len(picture)
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), rng.uniform(0, 360), 1)
    return cv2.warpAffine(picture, turn, (size, size), borderMode=cv2.BORDER_REFLECT)


def ramp(values: Array, softness: float) -> Array:
    """A mask that rises from 0 to 1 as `values` cross zero."""
    return np.clip(values / softness + 0.5, 0, 1).astype(np.float32, copy=False)


def blur(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def fill(size: int, colour: Array) -> Array:
    return fill_like(np.empty((size, size)), colour)


def fill_like(picture: Array, colour: Array) -> Array:
    height, width = picture.shape[:2]
    return np.tile(np.tile(colour.astype(np.float32), (width, 1)), (height, 1, 1))


def shaded(picture: Array, light: Array) -> Array:
    """Each pixel times its own brightness."""
    return np.asarray(picture * light[..., None], np.float32)


def mix(under: Array, over: Array, mask: Array) -> Array:
    """`over`, a picture or a colour, laid on `under` through a mask."""
    if over.ndim == 1:
        over = fill_like(under, over)
    under, over, mask = (np.ascontiguousarray(part, np.float32) for part in (under, over, mask))
    return cv2.blendLinear(under, over, 1 - mask, mask)


def polygon(size: int, points: ArrayLike, span: float) -> Array:
    """The mask of a polygon given in the coordinates of `grid`."""
    pixels = np.asarray(points) * (size / span) + (size - 1) / 2
    mask = np.zeros((size * 2, size * 2), np.uint8)
    cv2.fillPoly(mask, [np.round((pixels * 2 + 0.5) * 16).astype(np.int32)], 255, shift=4)
    return cv2.resize(mask, (size, size), interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def grown(mask: Array, pixels: float) -> Array:
    return np.clip(blur(mask, pixels) * 4.5 - 0.25, 0, 1)


def sprite(picture: Array, mask: Array) -> Array:
    """A picture with its mask as a fourth channel."""
    return np.dstack([np.clip(picture, 0, 1), mask]).astype(np.float32)


def stamp(picture: Array, stamped: Array, center: ArrayLike, width: float, angle: float) -> Array:
    """A sprite printed on a picture; `center` and `width` are in pixels."""
    small = cv2.resize(stamped, (round(width),) * 2, interpolation=cv2.INTER_AREA)
    turn = rotation(angle)
    shift = np.asarray(center) - turn @ np.full(2, (len(small) - 1) / 2)
    placed = cv2.warpAffine(small, np.column_stack([turn, shift]), picture.shape[1::-1])
    return mix(picture, placed[..., :3], placed[..., 3])
