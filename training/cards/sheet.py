"""A sheet to print on, measured in millimetres."""

from __future__ import annotations

import string
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from training.art.paint import Array

_DOTS_A_MM = 4
_PHRASES_OF_A_LENGTH = 12


class Sheet:
    def __init__(self, width: int, height: int, colour: Array) -> None:
        self._image = Image.new("RGB", (width * _DOTS_A_MM, height * _DOTS_A_MM), _ink(colour)[:3])
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def polygon(self, points: ArrayLike, colour: Array, opacity: float = 1) -> None:
        self._draw.polygon(_dots(points), _ink(colour, opacity))

    def box(self, left: float, top: float, right: float, bottom: float, colour: Array) -> None:
        self._draw.rectangle(_dots((left, top, right, bottom)), _ink(colour))

    def circle(self, x: float, y: float, diameter: float, colour: Array) -> None:
        reach = diameter / 2
        self._draw.ellipse(_dots((x - reach, y - reach, x + reach, y + reach)), _ink(colour))

    def line(self, points: ArrayLike, width: float, colour: Array, opacity: float = 1) -> None:
        self._draw.line(_dots(points), _ink(colour, opacity), max(1, round(width * _DOTS_A_MM)))

    def text(
        self, text: str, x: float, y: float, width: float, height: float, colour: Array
    ) -> None:
        """Print words, stretched to fill a box with that centre."""
        left, top, across, down = map(round, _dots((x - width / 2, y - height / 2, width, height)))
        self._image.paste(
            _ink(colour)[:3],
            (left, top),
            _lettering(text).resize((across, down), Image.Resampling.BOX),
        )

    def picture(self, picture: Array, left: float, top: float, width: float, height: float) -> None:
        """Print a painting, or a sprite through its mask."""
        x, y, across, down = map(round, _dots((left, top, width, height)))
        dots = cv2.resize(cv2.convertScaleAbs(picture, alpha=255), (across, down))
        image = Image.fromarray(dots)
        self._image.paste(image, (x, y), image if image.mode == "RGBA" else None)

    def sprite(self) -> Array:
        """The sheet with rounded corners, in the middle of a square as wide as its longer side."""
        image = self._image.reduce(2).convert("RGBA")
        side = max(image.size)
        left, top = (side - image.width) // 2, (side - image.height) // 2
        square, mask = (
            image.resize((side, side), Image.Resampling.NEAREST),
            Image.new("L", (side, side)),
        )
        square.paste(image, (left, top))
        outline = (left, top, left + image.width - 1, top + image.height - 1)
        ImageDraw.Draw(mask).rounded_rectangle(outline, 1.5 * _DOTS_A_MM, 255)
        square.putalpha(mask)
        return np.asarray(square, np.float32) / np.float32(255)


def words(rng: Generator, letters: float) -> str:
    """About that many letters of no language."""
    return _words(int(rng.integers(_PHRASES_OF_A_LENGTH)), max(1, round(letters / 3)) * 3)


@cache
def _words(seed: int, letters: int) -> str:
    alphabet = (string.ascii_uppercase, string.ascii_lowercase, "#@%&BMWE8")[seed % 3]
    alphabet = alphabet.ljust(len(alphabet) * 7 // 6)
    return "E" + "".join(np.random.default_rng(seed).choice(list(alphabet), letters))


@cache
def _lettering(text: str) -> Image.Image:
    font = ImageFont.load_default(28)
    image = Image.new("L", (30 * len(text), 44))
    ImageDraw.Draw(image).text((2, 2), text, 255, font, stroke_width=0.7)
    return image.crop(image.getbbox())


def _dots(millimetres: ArrayLike) -> list[float]:
    return list((np.ravel(millimetres) * _DOTS_A_MM).tolist())


def _ink(colour: Array, opacity: float = 1) -> tuple[int, int, int, int]:
    red, green, blue = colour.tolist()
    return int(red * 255), int(green * 255), int(blue * 255), int(opacity * 255)
