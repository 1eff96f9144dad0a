"""The exact best way to cut a large herd into connected parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from scoring.packing import Search, Shape, bits

Choice = tuple[int, tuple[int, ...]]
"""Points, and the masks that earn them."""


def best_cut(herd: Shape, table: Sequence[int]) -> list[Shape]:
    """The best way to cut a herd. A part longer than the table gains by losing an animal."""
    if len(herd) <= len(table):
        return [herd]
    cutter = _Cutter(herd, table)
    return [cutter.search.shape(mask) for mask in cutter.best(cutter.search.mask(herd))[1]]


class _Cutter:
    def __init__(self, herd: Shape, table: Sequence[int]) -> None:
        self.search = Search(herd)
        self._table = table
        mask = self.search.mask
        self._touching = {mask([place]): mask(place.neighbours()) for place in herd}
        self._known: dict[int, Choice] = {}
        # What so many animals would earn if any cut were possible.
        self._ceiling = [0]
        for count in range(1, len(herd) + 1):
            sizes = enumerate(table[:count], 1)
            self._ceiling.append(max(value + self._ceiling[count - size] for size, value in sizes))

    def best(self, herd: int) -> Choice:
        count = herd.bit_count()
        if count <= len(self._table):
            return self._table[count - 1], (herd,)
        if herd not in self._known:
            self._known[herd] = self._best_of_cuts(herd, count)
        return self._known[herd]

    def _best_of_cuts(self, herd: int, count: int) -> Choice:
        outermost = min(bits(herd), key=lambda bit: (self._touching[bit] & herd).bit_count())
        most: Choice = (0, ())
        for size, value in reversed(list(enumerate(self._table, 1))):
            for part in self._parts(outermost, self._touching[outermost], herd ^ outermost, size):
                if value + self._ceiling[count - size] <= most[0]:
                    break
                rest = list(self._pieces(herd ^ part))
                if value + sum(self._ceiling[piece.bit_count()] for piece in rest) > most[0]:
                    cuts = [self.best(piece) for piece in rest]
                    total = value + sum(points for points, _ in cuts)
                    if total > most[0]:
                        most = total, (part, *(mask for _, masks in cuts for mask in masks))
        return most

    def _parts(self, part: int, reach: int, allowed: int, size: int) -> Iterator[int]:
        """Each connected set of `size` that extends `part`, once."""
        self.search.spend(10)
        if part.bit_count() == size:
            yield part
            return
        for bit in bits(reach & allowed):
            allowed ^= bit
            yield from self._parts(part | bit, reach | self._touching[bit], allowed, size)

    def _pieces(self, animals: int) -> Iterator[int]:
        self.search.spend(2 * animals.bit_count())
        while animals:
            piece = front = animals & -animals
            while front:
                bit = front & -front
                fresh = self._touching[bit] & animals & ~piece
                piece, front = piece | fresh, front ^ bit | fresh
            yield piece
            animals ^= piece
