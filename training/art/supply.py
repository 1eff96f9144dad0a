"""A stock of painted pieces, since painting each one afresh would take most of a render."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable

from numpy.random import Generator

from models.box import PrintedTile
from models.tiles import Animal, turn_edges
from training.art.paint import Array, chance, pick
from training.art.tiles import paint_face, paint_tile
from training.art.tokens import paint_disc

_KEPT_OF_A_KIND = 24


class Supply:
    def __init__(self, rng: Generator) -> None:
        self._rng = rng
        self._stock: dict[Hashable, list[Array]] = defaultdict(list)

    def take(
        self, kind: Hashable, paint: Callable[[Generator], Array], fresh: float = 0.12
    ) -> Array:
        """A painting of this kind: a new one for the share `fresh` of requests, else from stock."""
        stock = self._stock[kind]
        if stock and not chance(self._rng, fresh):
            return pick(self._rng, stock)
        stock[:] = [*stock[-_KEPT_OF_A_KIND:], paint(self._rng)]
        return stock[-1]

    def disc(self, animal: Animal, *, printed: bool = False) -> Array:
        return self.take((animal, printed), lambda rng: paint_disc(rng, animal, printed=printed))

    def tile(self, printed: PrintedTile, *, expansion: bool = False) -> tuple[Array, int]:
        """A tile's sprite, and how many steps to turn it for it to show `printed.edges`."""
        turns = [turn_edges(printed.edges, -turn) for turn in range(6)]
        upright = min(
            turns, key=lambda edges: (edges[0] == edges[-1], -edges.count(edges[0]), edges)
        )
        turn = pick(self._rng, [turn for turn in range(6) if turns[turn] == upright])
        ground = self.take(upright, lambda rng: paint_face(rng, upright))
        animals = self._rng.permutation(sorted(printed.accepts))
        symbols = [self.disc(Animal(animal), printed=True) for animal in animals]
        return paint_tile(self._rng, ground, symbols, expansion=expansion), turn
