"""From a picture's own colours to sRGB. Pillow applies ICC profiles; HDR curves are done here."""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

_Levels = NDArray[np.float32]

_SAME_COLOUR = 2
"""Levels out of 255 by which rounding may move a colour."""
_BRIGHTEST_PERCENTILE = 99
"""HDR is dimmed until this much of it fits, and only glints burn out."""

# The numbers of ITU-T H.273, by which HEIC and AVIF name their primaries and their curve.
_BT_2020, _DISPLAY_P3 = 9, 12
_PQ, _HLG = 16, 18
_PRIMARIES_LIKE_SRGB = (1, 2, 5, 6)
_CURVES_LIKE_SRGB = (1, 2, 4, 6, 13, 14, 15)

_EVERY_LEVEL = np.linspace(0, 1, 256, dtype=np.float32)
_BT_2020_LUMINANCE = np.array([0.2627, 0.678, 0.0593], np.float32)
_HLG_SCREEN_GAMMA = 1.2
"""HLG holds the scene's light, and a screen raises its luminance to this power."""
_TO_SRGB_PRIMARIES = {
    **dict.fromkeys(_PRIMARIES_LIKE_SRGB, ((1, 0, 0), (0, 1, 0), (0, 0, 1))),
    _BT_2020: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    _DISPLAY_P3: ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
}


@dataclass(frozen=True)
class ColourSpace:
    profile: bytes | None
    primaries: int
    curve: int

    @classmethod
    def of(cls, image: Image.Image, data: bytes) -> ColourSpace:
        profile = image.info.get("icc_profile")
        if named := image.info.get("nclx_profile"):
            return cls(profile, named["color_primaries"], named["transfer_characteristics"])
        # Pillow does not pass on an AVIF's colour box.
        if image.format == "AVIF" and (box := re.search(b"(?s)colrnclx(....)", data)):
            return cls(profile, *struct.unpack(">HH", box[1]))
        return cls(profile, _PRIMARIES_LIKE_SRGB[0], _CURVES_LIKE_SRGB[0])


def in_srgb(image: Image.Image, space: ColourSpace) -> Image.Image | None:
    """In mode RGB; None if the colours cannot be converted."""
    if space.profile:
        try:
            if image.mode == "RGB" and _is_srgb(space.profile):
                return image
            return _by_profile(image, space.profile)
        except (ImageCms.PyCMSError, OSError, TypeError):
            return None
    if space.primaries in _PRIMARIES_LIKE_SRGB and space.curve in _CURVES_LIKE_SRGB:
        return image if image.mode == "RGB" else image.convert("RGB")
    if space.primaries not in _TO_SRGB_PRIMARIES or space.curve not in _TO_LIGHT:
        return None
    light = _TO_LIGHT[space.curve](_EVERY_LEVEL)[np.asarray(image.convert("RGB"))]
    if space.curve == _HLG:
        light *= (light @ _BT_2020_LUMINANCE)[..., None] ** (_HLG_SCREEN_GAMMA - 1)
    return _from_light(light @ np.array(_TO_SRGB_PRIMARIES[space.primaries], np.float32).T)


def _by_profile(image: Image.Image, profile: bytes) -> Image.Image | None:
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")


@lru_cache(maxsize=4)
def _is_srgb(profile: bytes) -> bool:
    """By what it does, since names mislead. Converting would cost as much as decoding."""
    colours = np.array([list(product((0, 64, 128, 192, 255), repeat=3))], np.uint8)
    converted = np.asarray(_by_profile(Image.fromarray(colours), profile), int)
    return bool(np.abs(converted - colours).max() <= _SAME_COLOUR)


def _srgb_light(signal: _Levels) -> _Levels:
    return np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)


def _pq_light(signal: _Levels) -> _Levels:
    """ITU-R BT.2100's curve, with paper white at the 203 cd/m² of BT.2408."""
    root = signal ** (32 / 2523)
    nits = 10_000 * (np.maximum(root - 107 / 128, 0) / (2413 / 128 - 299 / 16 * root)) ** (
        8192 / 1305
    )
    return np.asarray(nits / 203, np.float32)


def _hlg_light(signal: _Levels) -> _Levels:
    """BT.2100's curve, with paper white at BT.2408's 75% of the signal."""
    bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.asarray(np.where(signal <= 0.5, signal**2 / 3, bright) / 0.26496256, np.float32)


_TO_LIGHT: dict[int, Callable[[_Levels], _Levels]] = {
    **dict.fromkeys(_CURVES_LIKE_SRGB, _srgb_light),
    _PQ: _pq_light,
    _HLG: _hlg_light,
}


def _from_light(light: _Levels) -> Image.Image:
    """`light` has shape (height, width, 3), with paper white at 1. It is overwritten."""
    steps = 4095  # Fine enough to reach every one of sRGB's darkest levels.
    light *= steps / max(1.0, float(np.percentile(light[::8, ::8], _BRIGHTEST_PERCENTILE)))
    of_level = _srgb_light(_EVERY_LEVEL) * steps
    levels = np.interp(np.arange(steps + 1), of_level, np.arange(256)).round().astype(np.uint8)
    return Image.fromarray(levels[light.clip(0, steps, out=light).astype(np.uint16)])
