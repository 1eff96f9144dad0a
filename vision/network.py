"""Runs the committed weights with OpenCV."""

from __future__ import annotations

import threading
from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from vision.geometry import Array

BRIGHTEST_INPUT = 1.4
"""White is near 1. Glare is cut off here, in training as in reading."""

# A network holds its input between two calls, and already uses every core.
_ONE_AT_A_TIME = threading.Lock()


@cache
def _load(name: str) -> cv2.dnn.Net:
    weights = (files("vision") / "weights" / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))


def run(name: str, images: Array, gains: Array) -> Array:
    """A network's output for 8-bit images of shape (n, height, width, 3)."""
    batch = np.ascontiguousarray(images.transpose(0, 3, 1, 2)) * gains[:, None, None]
    with _ONE_AT_A_TIME:
        network = _load(name)
        network.setInput(np.minimum(batch, BRIGHTEST_INPUT, out=batch))
        return np.array(network.forward())


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def softmax(logits: Array) -> Array:
    """Each row as chances that sum to 1."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=float)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
