"""The engine on a computer: Pillow for picture files, and OpenCV for the rest."""

from __future__ import annotations

import io
import threading
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image

from vision.engine.pillow.decoder import decode_with_pillow
from vision.geometry import Array
from vision.photo import Photo, Pixels

# A network holds its input between two calls, and already uses every core.
_ONE_AT_A_TIME = threading.Lock()


class NativeEngine:
    def decode(self, data: bytes) -> Photo:
        return decode_with_pillow(data)

    def encode_jpeg(self, pixels: Pixels, quality: int) -> bytes:
        jpeg = io.BytesIO()
        Image.fromarray(pixels).save(jpeg, "JPEG", quality=quality)
        return jpeg.getvalue()

    def halve(self, pixels: Pixels) -> Pixels:
        half = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return np.asarray(half, np.uint8)

    def resize(self, pixels: Pixels, size: tuple[int, int]) -> Pixels:
        method = cv2.INTER_AREA if max(size) < max(pixels.shape[:2]) else cv2.INTER_LINEAR
        return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)

    def warp(self, pixels: Pixels, to_pixels: Array, size: tuple[int, int]) -> Pixels:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpPerspective(pixels, to_pixels, size, flags=flags), np.uint8)

    def run_network(self, name: str, images: Array, gains: Array, brightest: float) -> Array:
        batch = np.ascontiguousarray(images.transpose(0, 3, 1, 2), np.float32)
        batch = np.minimum(batch * gains[:, None, None].astype(np.float32), brightest)
        with _ONE_AT_A_TIME:
            network = _network(name)
            network.setInput(batch)
            return np.array(network.forward())


@cache
def _network(name: str) -> cv2.dnn.Net:
    weights = (files("vision") / "weights" / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
