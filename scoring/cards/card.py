"""What a wildlife card is, and what it looks at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from models.box import ANIMALS_IN_A_LANDSCAPE
from models.game import Rulings
from models.hexes import Hex, border, groups
from models.tiles import Animal, Habitat, Tile
from scoring.points import Part, Score

Awards = tuple[tuple[int, int], ...]
"""All that a card can pay for one thing, as (the tokens that it takes, its points)."""


@dataclass(frozen=True, slots=True)
class Wildlife:
    """A landscape's tokens, seen from one species."""

    species: Animal
    animals: Mapping[Hex, Animal]
    rulings: Rulings
    tiles: Mapping[Hex, Tile] = field(default_factory=dict)
    """Only the expansion's cards look at these."""

    @property
    def own(self) -> frozenset[Hex]:
        return frozenset(at for at, animal in self.animals.items() if animal is self.species)

    def groups(self) -> list[frozenset[Hex]]:
        return groups(self.own)

    def around(self, places: Iterable[Hex]) -> dict[Hex, Animal]:
        """The tokens that touch these places."""
        return {at: self.animals[at] for at in sorted(border(places) & self.animals.keys())}

    def on(self, habitat: Habitat, places: Iterable[Hex]) -> frozenset[Hex]:
        """Those of the places whose tile shows any of the habitat."""
        return frozenset(place for place in places if habitat in self.tiles[place].edges)


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    rule: str
    """Like the name, a `Message` on our own cards."""
    score: Callable[[Wildlife], Iterable[Part]]
    disputed: str | None = None
    """The field of `Rulings` that can change this card's score."""
    doubt: Callable[[Score], str] | None = None
    """A note if a score rests on an uncertain rule that has no switch, else ""."""
    awards: Awards = ()
    """For telling a typed score that this card cannot give."""

    def can_pay(self, points: int) -> bool:
        """Whether some awards add up to this with one landscape's tokens, wherever they lie."""
        totals = [{0}]
        for tokens in range(1, ANIMALS_IN_A_LANDSCAPE + 1):
            totals.append(
                totals[-1].union(
                    total + value
                    for size, value in self.awards
                    if size <= tokens
                    for total in totals[tokens - size]
                )
            )
        return points in totals[-1] or not self.awards


def by_size(table: Sequence[int]) -> Awards:
    """The points for groups or shapes of 1, 2, 3… tokens."""
    return tuple(enumerate(table, 1))


def each(tokens: int, values: Iterable[int]) -> Awards:
    return tuple((tokens, value) for value in values)


def once(table: Sequence[int]) -> Awards:
    """One award for the whole species, which leaves no tokens for another."""
    return each(ANIMALS_IN_A_LANDSCAPE, table)
