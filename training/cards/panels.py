"""What is printed on a card's panel: the measured ones, and invented ones to be refused.

Lengths are in millimetres from the card's top left corner.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from models.hexes import Hex
from models.tiles import Animal
from training.art.paint import chance, pick
from vision.cards.layout import ANIMALS, KNOWN_CARDS, Card

HABITAT_FILLS = ("forest", "prairie", "wetland", "river", "mountain")
_ANIMAL_FILLS = tuple(animal.value for animal in ANIMALS)
_BASE_CARDS = tuple(card for card in KNOWN_CARDS if card.species)

Segment = tuple[float, float, float, float]


class Cell(NamedTuple):
    """One hex of a diagram."""

    x: float
    y: float
    pitch: float
    fill: str
    """A species, a habitat, "cross" or "any"."""
    opacity: float


@dataclass(frozen=True)
class Panel:
    hexes: tuple[Cell, ...]
    seals: tuple[tuple[float, float, float, str], ...]
    """Centre, diameter and points."""
    counts: tuple[tuple[float, float, str], ...]
    lines: tuple[Segment, ...]
    words: tuple[tuple[float, float, float], ...]
    """Centre and width."""
    arrows: tuple[Segment, ...]


@cache
def measured_panel(card: Card) -> Panel:
    name = f"{card.species.value} {card.letter}" if card.species else card.letter
    parts = json.loads(Path(__file__).with_name("panels.json").read_text())[name]
    hexes = tuple(Cell(*cell) for cell in parts.pop("hexes"))
    return Panel(hexes, **{part: tuple(map(tuple, rows)) for part, rows in parts.items()})


def invented_panel(rng: Generator, animal: Animal) -> Panel:
    """A panel in the game's manner that is none of this animal's four."""
    own = measured_panel(Card(animal, pick(rng, "ABCD")))
    other = measured_panel(pick(rng, [card for card in _BASE_CARDS if card.species != animal]))
    kind = rng.random()
    if kind < 0.2:
        panel = _with_changed_hexes(rng, own, animal, int(rng.integers(3, 7)))
    elif kind < 0.6:
        panel = _with_new_diagram(rng, own, animal)
    else:
        panel = _with_new_diagram(rng, other, animal)
    return _with_new_points(rng, panel)


def twin_panel(rng: Generator, animal: Animal) -> Panel:
    """One of this animal's four panels, all but unchanged."""
    own = measured_panel(Card(animal, pick(rng, "ABCD")))
    return _with_new_points(rng, _with_changed_hexes(rng, own, animal, int(rng.integers(0, 3))))


def _with_new_points(rng: Generator, panel: Panel) -> Panel:
    seals = tuple((*seal[:3], str(rng.integers(1, pick(rng, (10, 30))))) for seal in panel.seals)
    return replace(panel, seals=seals)


def _with_changed_hexes(rng: Generator, panel: Panel, animal: Animal, count: int) -> Panel:
    """The panel with a habitat or a neighbour added, as several of the expansion's cards are."""
    strangers = [fill for fill in _ANIMAL_FILLS if fill != animal.value]
    fill = pick(rng, pick(rng, (HABITAT_FILLS, HABITAT_FILLS, strangers)))
    hexes = list(panel.hexes)
    changeable = [index for index, cell in enumerate(hexes) if cell.fill != fill]
    for index in rng.permutation(changeable)[:count]:
        hexes[index] = hexes[index]._replace(fill=fill, opacity=1)
    return replace(panel, hexes=tuple(hexes))


def _with_new_diagram(rng: Generator, panel: Panel, animal: Animal) -> Panel:
    """The same table, with hexes grown at random where the old ones were."""
    old = np.array([cell[:2] for cell in panel.hexes])
    low, high = old.min(axis=0) - 3, old.max(axis=0) + 3
    pitch = rng.uniform(6, 9.5)
    places = [Hex(0, 0)]
    if chance(rng, 0.3):
        places += places[0].neighbours()
    for _ in range(rng.integers(2, 22)):
        places.append(pick(rng, pick(rng, places[-3:]).neighbours()))
    spots = np.array([place.position for place in dict.fromkeys(places)]) * pitch
    spots += (low + high - spots.min(axis=0) - spots.max(axis=0)) / 2
    company = pick(rng, (("cross",), ("cross",), _ANIMAL_FILLS, HABITAT_FILLS, (animal.value,)))
    company = (*company, pick(rng, (*company, *_ANIMAL_FILLS, *HABITAT_FILLS)))
    own_share, faded_share = rng.uniform(0, 0.6), pick(rng, (0, 0.3, 0.7))
    hexes: list[Cell] = []
    for x, y in spots[((spots > low) & (spots < high)).all(axis=1)]:
        is_own = not hexes or chance(rng, own_share)
        fill = animal.value if is_own else pick(rng, company)
        hexes.append(Cell(x, y, pitch, fill, 0.3 if not is_own and chance(rng, faded_share) else 1))
    own = [cell[:2] for cell in hexes if cell.fill == animal.value]
    pairs = zip(own[::2], own[1::2], strict=False) if animal is Animal.HAWK else ()
    return replace(panel, hexes=tuple(hexes), arrows=tuple((*a, *b) for a, b in pairs))
