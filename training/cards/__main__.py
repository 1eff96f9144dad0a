"""Trains the card reader alone: python -m training.cards. Run it again to resume."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from training.cards.recipe import train_cards

_WORK = Path(__file__).parents[1] / "work" / "cards"
_WEIGHTS = Path(__file__).parents[2] / "vision" / "weights"


def main(
    work: Annotated[Path, typer.Option(help="For renders and checkpoints.")] = _WORK,
    weights: Annotated[Path, typer.Option(help="For the ONNX files.")] = _WEIGHTS,
    seed: Annotated[int, typer.Option(min=0, help="Of every random choice.")] = 0,
    effort: Annotated[float, typer.Option(min=0.0001, help="Scales renders and steps.")] = 1.0,
) -> None:
    train_cards(work, weights, seed, effort)


if __name__ == "__main__":
    typer.run(main)
