"""Retrains the reader from nothing: python -m training. Run it again to resume."""

from __future__ import annotations

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from training.fitting import CLASSIFIER, FINDER, train
from training.renders import render_folder

_WORK = Path(__file__).parent / "work"
_WEIGHTS = Path(__file__).parents[1] / "vision" / "weights"
_RENDERS = 8500


def main(
    work: Annotated[Path, typer.Option(help="For renders and checkpoints.")] = _WORK,
    weights: Annotated[Path, typer.Option(help="For the ONNX files.")] = _WEIGHTS,
    start: Annotated[Path | None, typer.Option(help="ONNX files to train further.")] = None,
    effort: Annotated[float, typer.Option(min=0.001, help="Scales renders and steps.")] = 1.0,
) -> None:
    render_folder(work / "renders", range(round(_RENDERS * effort)))
    weights.mkdir(parents=True, exist_ok=True)
    recipes = [replace(each, steps=round(each.steps * effort)) for each in (FINDER, CLASSIFIER)]
    with ProcessPoolExecutor(len(recipes)) as pool:
        for job in [pool.submit(train, recipe, work, weights, start) for recipe in recipes]:
            job.result()


if __name__ == "__main__":
    typer.run(main)
