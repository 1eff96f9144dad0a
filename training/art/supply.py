"""A stock of painted pieces, since painting each one afresh would take most of a render."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable

from numpy.random import Generator

from models.box import PrintedTile
from models.tiles import Animal, Habitat
from training.art.paint import Array, chance, pick
from training.art.tiles import paint_ground, paint_tile
from training.art.tokens import paint_disc

_KEPT_OF_A_KIND = 24


class Supply:
    def __init__(self, rng: Generator) -> None:
        self._rng = rng
        self._stock: dict[Hashable, list[Array]] = defaultdict(list)

    def take(
        self, kind: Hashable, paint: Callable[[Generator], Array], fresh: float = 0.2
    ) -> Array:
        """`fresh` is the share of requests that get a new painting."""
        stock = self._stock[kind]
        if stock and not chance(self._rng, fresh):
            return pick(self._rng, stock)
        stock[:] = [*stock[-_KEPT_OF_A_KIND:], paint(self._rng)]
        return stock[-1]

    def disc(self, animal: Animal, *, printed: bool = False) -> Array:
        return self.take((animal, printed), lambda rng: paint_disc(rng, animal, printed=printed))

    def tile(self, printed: PrintedTile) -> tuple[Array, int]:
        """A tile's sprite, and how many steps to turn it for it to show `printed.edges`."""
        edges = printed.edges
        first, second = (pick_one(printed.habitats) for pick_one in (min, max))
        turn = next(at for at in range(6) if edges[at] == edges[(at + 2) % 6] == first)
        if first is second:
            turn = int(self._rng.integers(6))
        animals = self._rng.permutation(sorted(printed.accepts))
        symbols = [self.disc(Animal(animal), printed=True) for animal in animals]
        return paint_tile(self._rng, self._ground(first, second), symbols), turn

    def _ground(self, first: Habitat, second: Habitat) -> Array:
        return self.take((first, second), lambda rng: paint_ground(rng, first, second))
