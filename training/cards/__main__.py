"""Trains the card reader from nothing: python -m training.cards. Run it again to resume."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Annotated

import cv2
import torch
import typer

from training.cards.fitting import ALIGNER, CLASSIFIER, FINDER, Recipe, export, fit
from training.cards.mining import with_aligner_mistakes, with_finder_mistakes
from training.cards.renders import rendered_scenes
from training.cards.scenes import Scene

_WORK = Path(__file__).parents[1] / "work" / "cards"
_WEIGHTS = Path(__file__).parents[2] / "vision" / "weights"
_SCENES = 6000
# The finder needs few scenes, and its mistakes on the others are more like those on real photos.
_FINDER_SCENES = 2000


def main(
    work: Annotated[Path, typer.Option(help="For renders and checkpoints.")] = _WORK,
    weights: Annotated[Path, typer.Option(help="For the ONNX files.")] = _WEIGHTS,
    seed: Annotated[int, typer.Option(min=0, help="Of every random choice.")] = 0,
    effort: Annotated[float, typer.Option(min=0.0001, help="Scales renders and steps.")] = 1.0,
) -> None:
    def rendered(count: int) -> list[Scene]:
        return rendered_scenes(work / "scenes", ceil(count * effort), seed)

    def train(full: Recipe, scenes: list[Scene]) -> torch.nn.Module:
        recipe = replace(full, steps=ceil(full.steps * effort))
        network = fit(recipe, scenes, work, seed)
        export(recipe, network, weights)
        return network.to(memory_format=torch.channels_last)

    weights.mkdir(parents=True, exist_ok=True)
    finder = train(FINDER, rendered(_FINDER_SCENES))
    scenes = [with_finder_mistakes(scene, finder) for scene in rendered(_SCENES)]
    aligner = train(ALIGNER, scenes)
    train(CLASSIFIER, [with_aligner_mistakes(scene, aligner) for scene in scenes])


if __name__ == "__main__":
    # With one thread, sums come out the same however many cores there are.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    typer.run(main)
