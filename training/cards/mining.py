"""Finds what one network mistakes for cards, which the next must learn to refuse."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import nn

from training.art.paint import Array
from training.cards.fitting import quick_arithmetic
from training.cards.scenes import Scene
from vision.cards.aligner import FRAMING, corrected
from vision.cards.finder import exposure_gains, sightings_in
from vision.geometry import resizing

_SIDES = (416, 192)
# Far below the reader's own limit: real photos mislead the finder more than renders do.
_WEAKEST = 0.02
_MOST_A_SCENE = 6
# A sighting this near a card is of that card.
_NEAR_MM = 25
_ROUNDS = 2


def with_finder_mistakes(scene: Scene, finder: nn.Module) -> Scene:
    """The scene with the finder's strongest false sightings among its decoys."""
    pixels = scene.pixels()
    gains, mistakes = exposure_gains(pixels), []
    for side in _SIDES:
        image = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        for strength, seen in sightings_in(_run(finder, image[None] * gains)[0], _WEAKEST):
            pose = resizing(len(pixels) / side) @ seen
            if not scene.has_card_near(pose, _NEAR_MM):
                mistakes.append((strength, pose))
    mistakes.sort(key=lambda mistake: -mistake[0])
    return replace(scene, decoys=scene.decoys + [pose for _, pose in mistakes[:_MOST_A_SCENE]])


def with_aligner_mistakes(scene: Scene, aligner: nn.Module) -> Scene:
    """The scene with its most convincing decoys only, each posed as like a card as can be."""
    if not scene.decoys:
        return scene
    pixels, poses = scene.pixels(), scene.decoys
    for _ in range(_ROUNDS):
        crops = FRAMING.levelled(np.array([FRAMING.cut(pixels, pose) for pose in poses]))
        aligned = sorted(corrected(poses, _run(aligner, crops)), key=lambda each: -each[0])
        poses = [pose for _, pose in aligned[: _MOST_A_SCENE - 2]]
    return replace(scene, decoys=poses)


def _run(network: nn.Module, images: Array) -> Array:
    with torch.no_grad(), quick_arithmetic():
        output = network.eval()(torch.from_numpy(images).permute(0, 3, 1, 2))
    return np.asarray(output.float())
