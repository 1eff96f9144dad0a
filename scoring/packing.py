"""The exact best choice among shapes that compete for the same animals.

Sets of places are bit masks here, since the search visits many thousands of them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from models.errors import InputError
from models.hexes import Hex
from models.messages import say

Shape = frozenset[Hex]
_Options = list[tuple[int, int]]
"""The mask and the points of each shape that starts at one place."""

# Far more than any legal board takes. Lowering it would refuse game files that score today.
_MOST_STEPS = 5_000_000
_STEPS_FOR_A_FRONT = 10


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
                say(
                    "search.too_large",
                    "{number} animals of one species lie too close together to be scored "
                    "exactly. The box holds 20 of each, so check the landscape.",
                    number=len(self.places),
                )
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
    """The shapes, no two sharing a place, that earn most together.

    It sweeps the places in order. A *front* is the mask of those that earlier shapes have taken,
    counted from the place at hand; that place is then taken, or left, or starts a shape.
    """
    search = Search({place for shape in points for place in shape})
    starting_at: list[_Options] = [[] for _ in search.places]
    for shape, value in points.items():
        mask = search.mask(shape)
        first = (mask & -mask).bit_length() - 1
        starting_at[first].append((mask >> first, value))
    for options in starting_at:
        options.sort(key=lambda option: (-option[1], option[0]))
    worth = _worth_of_fronts(_fronts(starting_at, search), starting_at)
    chosen, front = [], 0
    for index, options in enumerate(starting_at):
        most, after = worth[index][front], worth[index + 1]
        if after[front >> 1] < most:
            mask = next(
                mask
                for mask, value in options
                if not front & mask and value + after[(front | mask) >> 1] == most
            )
            chosen.append(search.shape(mask << index))
            front |= mask
        front >>= 1
    return chosen


def _fronts(starting_at: list[_Options], search: Search) -> list[set[int]]:
    """Those that can arise at each place. Listing them is cheap, so a search gives up early."""
    fronts = [{0}]
    for options in starting_at:
        free = [front >> 1 for front in fronts[-1] if not front & 1]
        search.spend(len(free) * (len(options) + _STEPS_FOR_A_FRONT))
        following = {front >> 1 for front in fronts[-1]}
        for mask, _ in options:
            ahead = mask >> 1
            following.update([front | ahead for front in free if not front & ahead])
        fronts.append(following)
    return fronts


def _worth_of_fronts(fronts: list[set[int]], starting_at: list[_Options]) -> list[dict[int, int]]:
    """The most that the remaining places can earn, for each front at each place."""
    worth = [{0: 0}]
    for arising, options in zip(fronts[-2::-1], reversed(starting_at), strict=True):
        after = worth[-1]
        here = {front: after[front >> 1] for front in arising}
        free = [front for front in arising if not front & 1]
        for mask, value in options:
            for front in free:
                if not front & mask and (total := value + after[(front | mask) >> 1]) > here[front]:
                    here[front] = total
        worth.append(here)
    return worth[::-1]
