"""An endless stream of shuffled batches, with colours disturbed anew each time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from training.art.paint import Array, blur, chance, log_uniform, pick
from training.examples import Example
from training.render.harsh_light import in_harsh_light
from training.render.labels import Labels, load_render
from vision.network import BRIGHTEST_INPUT

Cutter = Callable[[Generator, Array, Labels], list[Example]]
_HARSH_SHARE = 0.45
_LUMA = np.array([0.3, 0.55, 0.15])


def batches(
    rng: Generator, folders: list[Path], cut: Cutter, size: int
) -> Iterator[tuple[Tensor, Tensor]]:
    pool: list[Example] = []
    while True:
        renders = sorted(path for folder in folders for path in folder.glob("*.labels"))
        if not renders:
            raise FileNotFoundError(f"There are no renders in {folders[0]}.")
        for index in rng.permutation(len(renders))[:2000]:
            pixels, labels = load_render(renders[index])
            if chance(rng, _HARSH_SHARE):
                pixels = in_harsh_light(rng, pixels)
            pool += cut(rng, pixels, labels)
            while len(pool) >= 24 * size:
                drawn = [pool.pop(rng.integers(len(pool))) for _ in range(size)]
                images = np.stack([_disturbed(rng, image) for image, _ in drawn])
                targets = np.stack([target for _, target in drawn])
                yield torch.from_numpy(images).permute(0, 3, 1, 2), torch.from_numpy(targets)


def _disturbed(rng: Generator, image: Array) -> Array:
    """The image with other colours, contrast and focus.

    Now and then colour is nearly gone, so that texture and outline must be learnt too.
    """
    saturation = rng.uniform(0.15, 0.6) if chance(rng, 0.08) else rng.uniform(0.75, 1.25)
    mixing = np.eye(3) * saturation + (1 - saturation) * _LUMA
    crosstalk = rng.normal(0, 0.04, (3, 3))
    mixing += crosstalk - crosstalk.mean(axis=1, keepdims=True)
    gains = np.exp(rng.normal(0, 0.06, (3, 1)) + rng.normal(-0.03, 0.14))
    veil = pick(rng, (0, 0, 0, rng.uniform(-0.1, 0.3)))
    image = cv2.transform(
        image, np.column_stack([mixing * gains * (1 - veil), np.full(3, veil * 0.8)])
    )
    if chance(rng, 0.08):
        image = blur(image, rng.uniform(0.5, 1.4))
    return cv2.pow(np.clip(image, 1e-3, BRIGHTEST_INPUT), log_uniform(rng, 0.8, 1.25))
