"""The exact best choice among shapes that compete for the same animals.

Sets of places are bit masks here, since the search visits many thousands of them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from models.errors import InputError
from models.hexes import Hex

Shape = frozenset[Hex]
Choice = tuple[int, tuple[int, ...]]
"""Points, and the masks that earn them."""

# Several times what the worst legal board takes, and about a second of work.
_MOST_STEPS = 5_000_000


class SearchTooLarge(InputError):
    """So many animals lie together that their best score cannot be found exactly."""


class Search:
    """Numbers the places for one search, and stops it before it takes too long."""

    def __init__(self, places: Iterable[Hex]) -> None:
        self.places = _along_the_longest_axis(list(places))
        self._bits = {place: 1 << index for index, place in enumerate(self.places)}
        self._steps = 0

    def mask(self, places: Iterable[Hex]) -> int:
        return sum(self._bits.get(place, 0) for place in places)

    def shape(self, mask: int) -> Shape:
        return frozenset(self.places[bit.bit_length() - 1] for bit in bits(mask))

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise SearchTooLarge(
                f"{len(self.places)} animals of one species lie too close together to be scored "
                "exactly. The box holds 20 of each, so check the landscape."
            )


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


def _along_the_longest_axis(places: list[Hex]) -> list[Hex]:
    """Sweeping the long way keeps the search's front short, and so its states few."""

    def crowding(steps: int) -> int:
        columns = [place.turned(steps).q for place in places]
        return sum(map(columns.count, columns))

    steps = min(range(3), key=crowding) if len(places) > 8 else 0
    return sorted(places, key=lambda place: place.turned(steps))


def best_packing(points: Mapping[Shape, int]) -> list[Shape]:
    """The shapes, no two sharing a place, that earn most together."""
    search = Search({place for shape in points for place in shape})
    starting_at: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for shape, value in points.items():
        mask = search.mask(shape)
        starting_at[mask & -mask].append((mask, value))
    for options in starting_at.values():
        options.sort(key=lambda option: (-option[1], option[0]))
    known: dict[int, Choice] = {0: (0, ())}

    def best(free: int) -> Choice:
        """The first free place is in one of the shapes that start there, or in none."""
        first = free & -free
        search.spend(len(starting_at[first]) + 10)
        most, chosen = known.get(free ^ first) or best(free ^ first)
        for mask, value in starting_at[first]:
            if mask & free == mask:
                rest = known.get(free ^ mask) or best(free ^ mask)
                if value + rest[0] > most:
                    most, chosen = value + rest[0], (mask, *rest[1])
        known[free] = (most, chosen)
        return most, chosen

    everything = search.mask(search.places)
    return [search.shape(mask) for mask in (known.get(everything) or best(everything))[1]]
