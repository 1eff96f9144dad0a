"""Trains the three card networks in turn, each on what the one before gets wrong."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from pathlib import Path

import torch

from training.cards.fitting import ALIGNER, CLASSIFIER, FINDER, Recipe, fit
from training.cards.mining import with_aligner_mistakes, with_finder_mistakes
from training.cards.renders import rendered_scenes
from training.cards.scenes import Scene
from training.onnx_files import export, restore
from training.threads import use_one_thread

_SCENES = 6000
# The finder needs few scenes, and its mistakes on the others are more like those on real photos.
_FINDER_SCENES = 2000


def train_cards(work: Path, weights: Path, seed: int, effort: float, start: Path | None) -> None:
    """Train all three networks; or, from the weights in `start`, the classifier alone."""

    def rendered(count: int) -> list[Scene]:
        return rendered_scenes(work / "scenes", ceil(count * effort), seed)

    def train(full: Recipe, scenes: list[Scene]) -> torch.nn.Module:
        recipe = replace(full, steps=ceil(full.steps * effort))
        file_name = f"{recipe.name}.onnx"
        if start and full is not CLASSIFIER:
            network = recipe.network()
            restore(network, start / file_name, torch.rand(2, 3, *[recipe.input_size] * 2))
        else:
            network = fit(recipe, scenes, work, seed, start and start / file_name)
            export(network, recipe.input_size, weights / file_name)
        return network.to(memory_format=torch.channels_last)

    use_one_thread()
    weights.mkdir(parents=True, exist_ok=True)
    finder = train(FINDER, rendered(_FINDER_SCENES))
    scenes = [with_finder_mistakes(scene, finder) for scene in rendered(_SCENES)]
    aligner = train(ALIGNER, scenes)
    train(CLASSIFIER, [with_aligner_mistakes(scene, aligner) for scene in scenes])
