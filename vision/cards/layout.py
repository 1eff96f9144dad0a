"""What all scoring cards share. Lengths are in millimetres from an upright card's top left."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from models.tiles import Animal

WIDTH, HEIGHT = 70, 120
CENTER = np.array([WIDTH / 2, HEIGHT / 2])
# The panel is the cream part, with the table of points and the diagram.
PANEL_CENTER = np.array([WIDTH / 2, 88])
PANEL_SPOTS = np.mgrid[4:67:4, 68:110:4].reshape(2, -1).T
# From the top of the title band down: all of a card that tells which one it is.
LOWER_CORNERS = np.array([(0, 54), (WIDTH, 54), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32)


class Card(NamedTuple):
    species: Animal | None
    """None for the two variants."""
    letter: str | None
    """None for a card that the reader does not know, such as an expansion's."""


ANIMALS = (Animal.BEAR, Animal.ELK, Animal.SALMON, Animal.HAWK, Animal.FOX)
SPECIES = (*ANIMALS, None)
KNOWN_CARDS = (
    *(Card(animal, letter) for animal in ANIMALS for letter in "ABCD"),
    Card(None, "family"),
    Card(None, "intermediate"),
)
