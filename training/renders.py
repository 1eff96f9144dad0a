"""Fills a folder with renders, on every core."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array
from training.art.supply import Supply
from training.render.labels import Labels, save_render

BATCH = 250

Renderer = Callable[[Generator, Supply], tuple[Array, Labels]]


def render_folder(folder: Path, render: Renderer, numbers: range) -> None:
    """Render the numbered scenes that are missing. A batch's first number is its seed."""
    folder.mkdir(parents=True, exist_ok=True)
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    missing = [batch for batch in batches if not (folder / f"{batch[-1]:06}.labels").exists()]
    with ProcessPoolExecutor() as pool:
        for batch, _ in zip(
            missing, pool.map(partial(_render_batch, folder, render), missing), strict=True
        ):
            print(f"rendered up to {batch[-1]}", flush=True)


def _render_batch(folder: Path, render: Renderer, numbers: range) -> None:
    cv2.setNumThreads(1)
    rng = np.random.default_rng(numbers[0])
    supply = Supply(rng)
    for number in numbers:
        pixels, labels = render(rng, supply)
        save_render(folder / f"{number:06}", pixels, labels, quality=int(rng.integers(50, 96)))
