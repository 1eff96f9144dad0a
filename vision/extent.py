"""Which places make up a landscape, when some are missed or lie under a hand, a glass or a card."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import replace
from statistics import median

from models.hexes import Hex, border, groups
from vision.classifier import Chances
from vision.priors import tiles_when_finished

# In places: about the breadth of an arm or a card, beyond which the landscape may go on.
_WIDEST_COVER = 2
_PLAINLY_PRESENT = 0.99
# The classifier gives a wooden table a cover of about 0.01, and understates unfamiliar things.
_LEAST_COVER = 0.2
# A thing that covers this much of a tile in view lies on the landscape, and may hide others.
_LEAST_OVERLAP = 0.04
# So few tiles may be hidden with no overlap, and few people photograph a landscape that short.
JUST_SHORT = 3
# A white table looks a little like a card all round, so a cover must stand out from the table.
_TIMES_THE_TABLE, _PLAIN_COVER = 3, 0.5
# A covered place with this many tiles around it is hardly ever a hole, and this likely a tile.
_ENCLOSED, _BURIED = 5, 0.9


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


def with_buried_tiles(chances: Mapping[Hex, Chances]) -> dict[Hex, Chances]:
    """Take a covered place for a tile if tiles enclose it, or if only such places are missing."""
    tiles = landscape_places(chances)
    hidden = hidden_places(tiles, chances)
    are_the_missing = len(tiles) + len(hidden) == tiles_when_finished(chances)
    buried = {
        place: replace(chances[place], presence=_BURIED, unseen_piece=1, unseen_habitats=1)
        for place in hidden
        if are_the_missing or _is_enclosed(place, tiles)
    }
    return {**chances, **buried}


def hidden_places(tiles: frozenset[Hex], chances: Mapping[Hex, Chances]) -> tuple[Hex, ...]:
    """The covered places beside these tiles. None is missing from a finished landscape."""
    if len(tiles) == tiles_when_finished(chances):
        return ()
    return tuple(sorted(_covered(chances) & border(tiles)))


def _covered(chances: Mapping[Hex, Chances]) -> set[Hex]:
    tiles = present(chances)
    around = [chances[place].cover if place in chances else 0 for place in border(tiles)]
    least = max(_LEAST_COVER, min(_TIMES_THE_TABLE * median(around or [0]), _PLAIN_COVER))
    covered = {place for place, read in chances.items() if read.cover > least} - tiles
    overlapped = {place for place in tiles if chances[place].cover > _LEAST_OVERLAP}
    is_just_short = 0 < tiles_when_finished(chances) - len(tiles) <= JUST_SHORT
    # Anything else merely lies beside the landscape.
    on_tiles = border(overlapped) | {
        place
        for place in covered & border(tiles)
        if chances[place].cover > _PLAIN_COVER and (is_just_short or _is_enclosed(place, tiles))
    }
    return {place for thing in groups(covered) if thing & on_tiles for place in thing}


def _is_enclosed(place: Hex, tiles: Set[Hex]) -> bool:
    return sum(near in tiles for near in place.neighbours()) >= _ENCLOSED


def _covered_near(tiles: set[Hex], chances: Mapping[Hex, Chances]) -> set[Hex]:
    near: set[Hex] = set()
    for _ in range(_WIDEST_COVER if len(tiles) < tiles_when_finished(chances) else 0):
        near |= _covered(chances) & border(tiles | near)
    return near
