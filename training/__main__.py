"""Trains every network from nothing: python -m training. Run it again to resume."""

from __future__ import annotations

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from training.cards.recipe import train_cards
from training.fitting import CLASSIFIER, FINDER, NATURE, train
from training.render.scene import render_nature_tokens, render_scene
from training.renders import render_folder

_WORK = Path(__file__).parent / "work"
_WEIGHTS = Path(__file__).parents[1] / "vision" / "weights"
_RENDERS = 4000
_RENDERS_A_SEED = 100_000  # So that no two seeds share a render.


def main(
    work: Annotated[Path, typer.Option(help="For renders and checkpoints.")] = _WORK,
    weights: Annotated[Path, typer.Option(help="For the ONNX files.")] = _WEIGHTS,
    start: Annotated[Path | None, typer.Option(help="ONNX files to train further.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=9, help="Of renders and batches.")] = 0,
    renders: Annotated[int, typer.Option(min=1)] = _RENDERS,
    finder_steps: Annotated[int, typer.Option(min=0)] = FINDER.steps,
    classifier_steps: Annotated[int, typer.Option(min=0)] = CLASSIFIER.steps,
    nature_steps: Annotated[int, typer.Option(min=0)] = NATURE.steps,
    effort: Annotated[float, typer.Option(min=0.0001, help="Scales renders and steps.")] = 1.0,
    cards: Annotated[
        bool | None,
        typer.Option(help="Train the card reader too. Not by default with --start or any steps."),
    ] = None,
) -> None:
    steps = {FINDER: finder_steps, CLASSIFIER: classifier_steps, NATURE: nature_steps}
    if cards is None:
        cards = not start and all(count == recipe.steps for recipe, count in steps.items())
    first = seed * _RENDERS_A_SEED
    numbers = range(first, first + ceil(renders * effort))
    render_folder(work / "renders", render_scene, numbers)
    if nature_steps:
        render_folder(work / "nature_renders", render_nature_tokens, numbers[: len(numbers) // 2])
    weights.mkdir(parents=True, exist_ok=True)
    recipes = [
        replace(recipe, steps=ceil(count * effort), seed=seed)
        for recipe, count in steps.items()
        if count
    ]
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(train, recipe, work, weights, start) for recipe in recipes]
        if cards:
            jobs.append(pool.submit(train_cards, work / "cards", weights, seed, effort))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    typer.run(main)
