"""Runs the committed weights on the host's engine, and turns their outputs into chances."""

from __future__ import annotations

import numpy as np

from vision.engine import engine
from vision.geometry import Array

BRIGHTEST_INPUT = 1.4
"""White is near 1. Glare is cut off here, in training as in reading."""


def run(name: str, images: Array, gains: Array) -> Array:
    """A network's output for images of shape (n, height, width, 3), times the channels' gains."""
    return engine().run_network(name, images, gains, BRIGHTEST_INPUT)


def summits(heat: Array, lowest: float) -> tuple[Array, Array]:
    """The rows and columns of a map's local maxima above `lowest`."""
    rows, columns = np.nonzero(heat > lowest)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(heat, 1), (3, 3))[rows, columns]
    highest = heat[rows, columns] >= around.max(axis=(1, 2))
    return rows[highest], columns[highest]


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def softmax(logits: Array) -> Array:
    """Each row as chances that sum to 1."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=float)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
