"""A rendered photo with the truth about it, and its form on disk."""

from __future__ import annotations

import pickle
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from models.hexes import Hex
from models.landscape import Landscape
from training.art.paint import Array


@dataclass(frozen=True)
class LaidLandscape:
    landscape: Landscape
    pose: Array
    """3×3, from `Hex.position` to the table."""
    centers: dict[Hex, Array]
    """On the table: tiles lie a little off their places."""


@dataclass(frozen=True)
class Labels:
    homography: Array
    """From the table to pixels."""
    landscapes: list[LaidLandscape]
    """A spare tile is a landscape of one."""
    nature_tokens: list[Array]
    decoys: list[Array]
    """Where things lie that could pass for a tile."""
    loose_tokens: list[Array]
    """Animal tokens that lie on the bare table or on each other."""
    supply_tokens: list[Array]
    """The Nature tokens that lie in a bowl or a heap."""
    cover: Array
    """A small 8-bit map of the whole picture: where a hand, a glass or a card hides the table."""


def save_render(path: Path, pixels: Array, labels: Labels, quality: int) -> None:
    cv2.imwrite(
        str(path.with_suffix(".jpg")), pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality]
    )
    # The labels appear last and whole, so that a trainer can read while we render.
    path.with_suffix(".part").write_bytes(pickle.dumps(labels))
    path.with_suffix(".part").replace(path.with_suffix(".labels"))


def load_render(path: Path) -> tuple[Array, Labels]:
    pixels = cv2.imread(str(path.with_suffix(".jpg")), cv2.IMREAD_COLOR_RGB)
    return np.asarray(pixels), pickle.loads(path.with_suffix(".labels").read_bytes())
