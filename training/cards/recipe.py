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
from training.onnx_files import export
from training.threads import use_one_thread

_SCENES = 6000
# The finder needs few scenes, and its mistakes on the others are more like those on real photos.
_FINDER_SCENES = 2000


def train_cards(work: Path, weights: Path, seed: int, effort: float) -> None:
    def rendered(count: int) -> list[Scene]:
        return rendered_scenes(work / "scenes", ceil(count * effort), seed)

    def train(full: Recipe, scenes: list[Scene]) -> torch.nn.Module:
        recipe = replace(full, steps=ceil(full.steps * effort))
        network = fit(recipe, scenes, work, seed)
        export(network, recipe.input_size, weights / f"{recipe.name}.onnx")
        return network.to(memory_format=torch.channels_last)

    use_one_thread()
    weights.mkdir(parents=True, exist_ok=True)
    finder = train(FINDER, rendered(_FINDER_SCENES))
    scenes = [with_finder_mistakes(scene, finder) for scene in rendered(_SCENES)]
    aligner = train(ALIGNER, scenes)
    train(CLASSIFIER, [with_aligner_mistakes(scene, aligner) for scene in scenes])
