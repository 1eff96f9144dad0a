"""The reader's engine in a browser. `worker/engine.js` is its other half."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import filetype  # type: ignore[import-untyped]
import numpy as np

from models.messages import Message, say
from phone.host.waiting import awaited
from vision.engine.photo_files import DAMAGED, ENOUGH_PIXELS, RAW, PhotoError, what_it_is_instead
from vision.geometry import Array
from vision.photo import Photo, Pixels

_EVERY_BROWSER_DECODES = ("jpg", "png", "apng", "gif", "bmp", "webp")
_RAW_FORMATS = ("cr2", "dng")


class BrowserEngine:
    def __init__(self, browser: Any) -> None:
        self._browser = browser

    def decode(self, data: bytes) -> Photo:
        picture = self._decoded(data)
        if not picture:
            raise PhotoError(why_not_decoded(data))
        pixels = np.empty((picture.height, picture.width, 3), np.uint8)
        picture.data.assign_to(pixels)
        width, height = picture.size
        return Photo(pixels, (width, height))

    def shrunk_jpeg(self, data: bytes, long_side: int, quality: int) -> bytes:
        """A copy of a photo, with no metadata. Asked for before `decode`, it costs little more."""
        picture = self._decoded(data, long_side, quality)
        return bytes(picture.copy.to_bytes()) if picture else b""

    def encode_jpeg(self, pixels: Pixels, quality: int) -> bytes:
        pixels = np.ascontiguousarray(pixels)
        key = ("encode", pixels[::16].tobytes(), pixels.shape, quality)
        return bytes(awaited(key, lambda: self._browser.encodeJpeg(pixels, quality)).to_bytes())

    def halve(self, pixels: Pixels) -> Pixels:
        height, width = pixels.shape[:2]
        return _drawn(self._browser.halve, pixels, (round(width / 2), round(height / 2)))

    def resize(self, pixels: Pixels, size: tuple[int, int]) -> Pixels:
        return _drawn(self._browser.resize, pixels, size)

    def warp(self, pixels: Pixels, to_pixels: Array, size: tuple[int, int]) -> Pixels:
        return _drawn(self._browser.warp, pixels, size, *map(float, to_pixels.flat))

    def run_network(self, name: str, images: Array, gains: Array, brightest: float) -> Array:
        levels = np.ascontiguousarray(images, np.uint8 if images.dtype == np.uint8 else np.float32)
        output = self._browser.runNetwork(name, levels, brightest, *map(float, gains))
        values = np.empty(tuple(output.shape), np.float32)
        output.data.assign_to(values)
        return values

    def _decoded(self, data: bytes, *copy: int) -> Any:
        return awaited(("decode", data), lambda: self._browser.decode(data, ENOUGH_PIXELS, *copy))


def why_not_decoded(data: bytes) -> Message:
    kind = filetype.image_match(data)
    if not kind:
        return what_it_is_instead(data)
    if kind.extension in _EVERY_BROWSER_DECODES:
        return DAMAGED
    if kind.extension in _RAW_FORMATS:
        return RAW
    return say(
        "photo.not_in_this_browser",
        "This browser cannot open {format} pictures. Save it as a JPEG and choose that, or "
        "set your camera to take JPEG pictures.",
        format=kind.extension.upper(),
    )


def _drawn(
    draw: Callable[..., None], source: Pixels, size: tuple[int, int], *more: float
) -> Pixels:
    result = np.empty((size[1], size[0], 3), np.uint8)
    draw(np.ascontiguousarray(source), result, *more)
    return result
