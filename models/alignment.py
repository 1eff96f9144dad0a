"""How one grid lies on another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from models.hexes import Hex
from models.homography import Homography
from models.reading import LandscapeReading, TileReading
from models.tiles import Edges, Tile


@dataclass(frozen=True, slots=True, order=True)
class Alignment:
    """A flip from top to bottom if `mirrored`, then `turn` steps clockwise, then a shift."""

    turn: int = 0
    shift: Hex = Hex(0, 0)  # noqa: RUF009
    mirrored: bool = False

    def place(self, place: Hex) -> Hex:
        return (place.mirrored() if self.mirrored else place).turned(self.turn).shifted(*self.shift)

    def tile(self, tile: Tile) -> Tile:
        edges = _edges(tile.edges, self.turn, self.mirrored)
        return Tile(edges, tile.animal, tile.landmark, tile.keystone)

    def then(self, other: Alignment) -> Alignment:
        """This one, followed by the other."""
        turn = other.turn + (-self.turn if other.mirrored else self.turn)
        return Alignment(turn % 6, other.place(self.shift), self.mirrored != other.mirrored)

    def inverse(self) -> Alignment:
        back = Alignment(self.turn if self.mirrored else -self.turn % 6, mirrored=self.mirrored)
        q, r = back.place(self.shift)
        return replace(back, shift=Hex(-q, -r))

    def reading(self, reading: LandscapeReading) -> LandscapeReading:
        """The same reading of the same photo, with its places named as on the other grid."""
        if self == Alignment():
            return reading
        return replace(
            reading,
            tiles=tuple(map(self._tile_reading, reading.tiles)),
            homography=self._homography(reading.homography),
            maybe_missing=tuple(map(self._tile_reading, reading.maybe_missing)),
            hidden=tuple(map(self.place, reading.hidden)),
        )

    def _tile_reading(self, read: TileReading) -> TileReading:
        return replace(
            read,
            place=self.place(read.place),
            tile=self.tile(read.tile),
            runner_up=read.runner_up and self.tile(read.runner_up),
            alternatives=tuple((self.tile(tile), chance) for tile, chance in read.alternatives),
        )

    def _homography(self, homography: Homography) -> Homography:
        back = self.inverse()
        x, y = back.shift.position
        cos, sin = Hex(1, 0).turned(back.turn).position
        flip = -1 if self.mirrored else 1
        return tuple(
            (a * cos + b * sin, flip * (b * cos - a * sin), a * x + b * y + c)
            for a, b, c in homography
        )


@lru_cache(maxsize=4096)  # Turning tiles anew would be a third of joining's time.
def _edges(edges: Edges, turn: int, mirrored: bool) -> Edges:
    return (Tile(edges).mirrored() if mirrored else Tile(edges)).turned(turn).edges
