"""Which places make up a landscape, when some are missed or lie under a hand, a glass or a card."""

from __future__ import annotations

from collections.abc import Mapping
from statistics import median

from models.hexes import Hex, border, groups
from vision.classifier import Chances
from vision.priors import tiles_when_finished

# In places: about the breadth of an arm or a card, beyond which the landscape may go on.
_WIDEST_COVER = 2
_PLAINLY_PRESENT = 0.99
# The classifier gives the bare table a cover of about 0.01, and understates unfamiliar things.
# Few people photograph a landscape that is a few tiles short, so then a hint is enough.
_LEAST_COVER, _LEAST_COVER_WHEN_JUST_SHORT, _JUST_SHORT = 0.2, 0.05, 5
# A white table looks a little like a card all round, so a cover must stand out from the table.
_TIMES_THE_TABLE, _PLAIN_COVER = 3, 0.6


def present(chances: Mapping[Hex, Chances]) -> set[Hex]:
    return {place for place, read in chances.items() if read.is_present}


def is_plainly_finished(chances: Mapping[Hex, Chances]) -> bool:
    plain = sum(read.presence > _PLAINLY_PRESENT for read in chances.values())
    return plain == len(present(chances)) == tiles_when_finished(chances)


def places_to_look_at(chances: Mapping[Hex, Chances]) -> list[Hex]:
    """The unread places beside the tiles, and beyond whatever may cover some."""
    tiles = present(chances)
    return sorted(border(tiles | _covered_near(tiles, chances)) - chances.keys())


def landscape_places(chances: Mapping[Hex, Chances]) -> frozenset[Hex]:
    """The largest group of tiles, with those that a missed or a hidden tile would join to it."""
    found = groups(present(chances))
    largest = max(found, key=len, default=frozenset())
    tiles = largest.union(
        *(group for group in found if len(group) > 1 and border(group) & border(largest))
    )
    beyond_cover = border(_covered_near(set(tiles), chances))
    joined = tiles.union(*(group for group in found if group & beyond_cover))
    # If that makes too many, they are the market's or a neighbour's.
    return joined if len(joined) < tiles_when_finished(chances) else tiles


def hidden_places(tiles: frozenset[Hex], chances: Mapping[Hex, Chances]) -> tuple[Hex, ...]:
    """The covered places beside these tiles. None is missing from a finished landscape."""
    if len(tiles) == tiles_when_finished(chances):
        return ()
    return tuple(sorted(_covered(chances) & border(tiles)))


def _covered(chances: Mapping[Hex, Chances]) -> set[Hex]:
    tiles = present(chances)
    is_just_short = 0 < tiles_when_finished(chances) - len(tiles) <= _JUST_SHORT
    least = _LEAST_COVER_WHEN_JUST_SHORT if is_just_short else _LEAST_COVER
    around = [chances[place].cover if place in chances else 0 for place in border(tiles)]
    least = max(least, min(_TIMES_THE_TABLE * median(around or [0]), _PLAIN_COVER))
    return {place for place, read in chances.items() if read.cover > least} - tiles


def _covered_near(tiles: set[Hex], chances: Mapping[Hex, Chances]) -> set[Hex]:
    near: set[Hex] = set()
    for _ in range(_WIDEST_COVER if len(tiles) < tiles_when_finished(chances) else 0):
        near |= _covered(chances) & border(tiles | near)
    return near
