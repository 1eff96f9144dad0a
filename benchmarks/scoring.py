"""Scoring time for a typical game, and for the worst legal boards that a search can find."""

from __future__ import annotations

import random
import time
from functools import partial

import typer

from benchmarks.measure import median_ms, report, sample_game
from models.box import ANIMALS_IN_A_LANDSCAPE
from models.game import Cards, Game, Player
from models.hexes import Hex, border
from models.landscape import Landscape
from models.tiles import FACES, Animal, Tile
from scoring.sheet import score_game

_PACKED = sorted(
    (Hex(q, r) for q in range(-3, 4) for r in range(-3, 4)),
    key=lambda place: sum(axis**2 for axis in place.position),
)[:ANIMALS_IN_A_LANDSCAPE]


def _solo(tokens: dict[Hex, Animal], letter: str) -> Game:
    landscape = Landscape((place, Tile(FACES[0], animal)) for place, animal in tokens.items())
    return Game((Player("Solo", landscape),), Cards(*letter * 5))


def _worst(animal: Animal, letter: str, seconds: float) -> float:
    """Climbs from a tight pack. Hawks and foxes need other animals, so tokens change too."""
    rng = random.Random(0)
    tokens, slowest = dict.fromkeys(_PACKED, animal), 0.0
    tried, deadline = tokens, time.monotonic() + seconds
    while time.monotonic() < deadline:
        if (cost := median_ms(partial(score_game, _solo(tried, letter)), 1)) > slowest * 0.97:
            tokens, slowest = tried, cost
        tried = dict(tokens)
        for _ in range(rng.choice((1, 1, 2, 3))):
            del tried[rng.choice(sorted(tried))]
            tried[rng.choice(sorted(border(tried)))] = rng.choice([*Animal, *[animal] * 20])
    return max(
        median_ms(partial(score_game, _solo(each, letter)))
        for each in (tokens, dict.fromkeys(_PACKED, animal))
    )


def main(seconds: float = 4) -> None:
    for letter in "ABCD":
        game = Game(sample_game().players, Cards(*letter * 5))
        report(f"Four players, {letter} cards", median_ms(partial(score_game, game), 99))
    for animal, letters in ((Animal.ELK, "ABCD"), (Animal.HAWK, "BCD"), (Animal.FOX, "AD")):
        for letter in letters:
            report(f"Worst board found, {animal} {letter}", _worst(animal, letter, seconds))


if __name__ == "__main__":
    typer.run(main)
