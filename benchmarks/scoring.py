"""Scoring time for a typical game, and for the worst legal boards that a search can find."""

from __future__ import annotations

import random
import time
from dataclasses import replace
from itertools import count

import typer

from benchmarks.measure import median_ms, report, sample_game
from models.box import ANIMALS_IN_A_LANDSCAPE
from models.game import Cards, Game, Player
from models.hexes import Hex, border
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile
from scoring.cards import CARDS
from scoring.sheet import score_game

_PACKED = sorted(
    (Hex(q, r) for q in range(-3, 4) for r in range(-3, 4)),
    key=lambda place: sum(axis**2 for axis in place.position),
)[:ANIMALS_IN_A_LANDSCAPE]

# Prairie opens every shape to elk G, and three habitats every sight line to hawk G.
_EDGES = (Habitat.PRAIRIE,) * 2 + (Habitat.FOREST,) * 2 + (Habitat.RIVER,) * 2

# The cards that search for the best choice.
_SEARCHING = {Animal.ELK: "ABCDEFG", Animal.HAWK: "DG", Animal.FOX: "D"}

_shifts = count(1)


def _scoring_ms(game: Game, repeats: int, changed: int | None = None) -> float:
    """Counts are cached, so each run shifts the first `changed` landscapes, or all, anew."""

    def shifted() -> Game:
        shift = next(_shifts) % 1000
        moved = [replace(each, landscape=each.landscape.shifted(shift, 0)) for each in game.players]
        return replace(game, players=(*moved[:changed], *game.players[len(moved[:changed]) :]))

    games = iter([shifted() for _ in range(repeats + 1)])
    return median_ms(lambda: score_game(next(games)), repeats)


def _solo(tokens: dict[Hex, Animal], letter: str) -> Game:
    landscape = Landscape((place, Tile(_EDGES, animal)) for place, animal in tokens.items())
    return Game((Player("Solo", landscape),), Cards(*letter * 5))


def _worst(animal: Animal, letter: str, seconds: float) -> float:
    """Climbs from a tight pack. Hawks and foxes need other animals, so tokens change too."""
    rng = random.Random(0)
    tokens, slowest = dict.fromkeys(_PACKED, animal), 0.0
    tried, deadline = tokens, time.monotonic() + seconds
    while time.monotonic() < deadline:
        if (cost := _scoring_ms(_solo(tried, letter), 1)) > slowest * 0.97:
            tokens, slowest = tried, cost
        tried = dict(tokens)
        for _ in range(rng.choice((1, 1, 2, 3))):
            del tried[rng.choice(sorted(tried))]
            tried[rng.choice(sorted(border(tried)))] = rng.choice([*Animal, *[animal] * 20])
    return max(
        _scoring_ms(_solo(each, letter), 9) for each in (tokens, dict.fromkeys(_PACKED, animal))
    )


def main(seconds: float = 4) -> None:
    for letter in CARDS[Animal.BEAR]:
        game = Game(sample_game().players, Cards(*letter * 5))
        report(f"Four players, {letter} cards", _scoring_ms(game, 99))
    report("Four players, one landscape changed", _scoring_ms(sample_game(), 99, changed=1))
    for animal, letters in _SEARCHING.items():
        for letter in letters:
            report(f"Worst board found, {animal} {letter}", _worst(animal, letter, seconds))


if __name__ == "__main__":
    typer.run(main)
