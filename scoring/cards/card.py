"""What a wildlife card is, and what it looks at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from models.game import Rulings
from models.hexes import Hex, border, groups
from models.tiles import Animal
from scoring.points import Part


@dataclass(frozen=True, slots=True)
class Wildlife:
    """A landscape's tokens, seen from one species."""

    species: Animal
    animals: Mapping[Hex, Animal]
    rulings: Rulings

    @property
    def own(self) -> frozenset[Hex]:
        return frozenset(at for at, animal in self.animals.items() if animal is self.species)

    def groups(self) -> list[frozenset[Hex]]:
        return groups(self.own)

    def around(self, places: Iterable[Hex]) -> dict[Hex, Animal]:
        """The tokens that touch these places."""
        return {at: self.animals[at] for at in sorted(border(places) & self.animals.keys())}


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    rule: str
    score: Callable[[Wildlife], Iterable[Part]]
    disputed: str | None = None
    """The field of `Rulings` that can change this card's score."""
