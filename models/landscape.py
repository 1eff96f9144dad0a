"""One player's tiles."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, Mapping

from models.hexes import Hex
from models.tiles import Animal, Tile


class Landscape(Mapping[Hex, Tile]):
    """An immutable map from places to tiles. It may be impossible, as a misread one is."""

    __slots__ = ("_tiles",)

    def __init__(self, tiles: Mapping[Hex, Tile] | Iterable[tuple[Hex, Tile]] = ()) -> None:
        self._tiles: dict[Hex, Tile] = dict(tiles)

    def __getitem__(self, place: Hex) -> Tile:
        return self._tiles[place]

    def __iter__(self) -> Iterator[Hex]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def items(self) -> ItemsView[Hex, Tile]:
        return self._tiles.items()

    def __hash__(self) -> int:
        return hash(frozenset(self._tiles.items()))

    def __repr__(self) -> str:
        return f"Landscape({self._tiles!r})"

    def animals(self) -> dict[Hex, Animal]:
        """The token on each occupied place."""
        return {place: tile.animal for place, tile in self._tiles.items() if tile.animal}

    def with_tile(self, place: Hex, tile: Tile | None) -> Landscape:
        """A copy with `tile` at `place`; None leaves the place empty."""
        if tile is None:
            return Landscape(item for item in self._tiles.items() if item[0] != place)
        return Landscape({**self._tiles, place: tile})

    def turned(self, steps: int = 1) -> Landscape:
        return Landscape((at.turned(steps), tile.turned(steps)) for at, tile in self.items())

    def mirrored(self) -> Landscape:
        return Landscape((at.mirrored(), tile.mirrored()) for at, tile in self.items())

    def shifted(self, dq: int, dr: int) -> Landscape:
        return Landscape((at.shifted(dq, dr), tile) for at, tile in self.items())
