"""From a file's bytes to an upright sRGB photo. The host's engine does the decoding."""

from __future__ import annotations

import numpy as np

from vision.engine import engine
from vision.engine.photo_files import EMPTY, GREY, MAX_BYTES, PhotoError, check_file_size
from vision.photo import Photo

__all__ = ["MAX_BYTES", "PhotoError", "decode_photo"]

_GREY_BELOW = 4
"""Levels between a pixel's channels. Less than this is a codec's noise, not colour."""
_BLANK_BELOW = 40
"""Levels between darkest and brightest. Such a photo is dark or empty, as the reader will say."""


def decode_photo(data: bytes) -> Photo:
    """Raises `PhotoError`, with the reason, for a file that the reader cannot use."""
    if not data:
        raise PhotoError(EMPTY)
    check_file_size(len(data))
    photo = engine().decode(data)
    if _is_grey(photo):
        raise PhotoError(GREY)
    return photo


def _is_grey(photo: Photo) -> bool:
    step = 1 + max(photo.pixels.shape) // 256
    sample = photo.pixels[::step, ::step]
    colourfulness = np.percentile(np.ptp(sample, axis=2), 99.9)
    return bool(colourfulness < _GREY_BELOW and np.ptp(sample) > _BLANK_BELOW)
