"""All that the reader needs from its host: picture files, resampling and running a network.

The rest of `vision` is plain NumPy. On a computer the engine is OpenCV and Pillow; the phone app
puts the browser's in its place.
"""

from __future__ import annotations

from typing import Protocol

from vision.geometry import Array
from vision.photo import Photo, Pixels


class Engine(Protocol):
    """Sizes are (width, height). No method changes the array that it is given."""

    def decode(self, data: bytes) -> Photo:
        """Upright, in sRGB, and under twice `ENOUGH_PIXELS`. Raises `PhotoError`."""

    def encode_jpeg(self, pixels: Pixels, quality: int) -> bytes:
        """Pixels only: no location, camera or time goes with them. `quality` is out of 100."""

    def halve(self, pixels: Pixels) -> Pixels:
        """At exactly half the scale, even where a side is odd. Each pixel is the mean of four."""

    def resize(self, pixels: Pixels, size: tuple[int, int]) -> Pixels:
        """Averaged over areas if the long side shrinks, and otherwise interpolated."""

    def warp(self, pixels: Pixels, to_pixels: Array, size: tuple[int, int]) -> Pixels:
        """The image that the homography `to_pixels` maps into `pixels`; black beyond the frame."""

    def run_network(self, name: str, images: Array, gains: Array, brightest: float) -> Array:
        """The one output of `weights/NAME.onnx`, for images of shape (n, height, width, 3).

        The network is given each channel times its gain, cut off at `brightest`, as float32.
        """


_engine: Engine | None = None


def engine() -> Engine:
    """The host's engine. OpenCV is loaded only if the host has set no other."""
    global _engine
    if _engine is None:
        from vision.engine.native import NativeEngine

        _engine = NativeEngine()
    return _engine


def use_engine(chosen: Engine) -> None:
    global _engine
    _engine = chosen
