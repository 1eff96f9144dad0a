"""Tells players' landscapes from what only looks like one: heaps, markets and spare tiles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from models import box, landmarks_box
from models.hexes import Hex
from models.landscape import Landscape
from models.reading import TILES_AT_THE_START
from vision.classifier import Chances

# In one game the landscapes grow alike, so one with a smaller share of the largest's tiles is
# a spare starter or a few discards.
SMALLEST_SHARE = 0.35
# Up to this many tiles, a market or the discards could lie as neatly as a landscape does.
_FEW_TILES = 6
# Up to this many, tiles with no animal on any were not laid in play. More may be a staged board.
_MOST_BARE_SPARES = 9
# Bare tiles are spare starters when this share of them make up starters; a misread spoils one.
_MOSTLY_STARTERS = 0.6
# Tiles with no starter are part of a heap when loose tokens cover this many places around them,
# unless they are more than this many, which is most of a landscape.
_HEAPED_PLACES, _MOST_TILES_IN_A_HEAP = 2, 15
# Fewer hexagons than this may be a pattern on anything.
_FEWEST_OF_A_GAME = 6
# The box has far fewer tiles with one face, so this many, and this share, are a cloth's weave.
_FEWEST_REPEATS, _REPEATED_SHARE = 10, 2 / 3

_PRINTED_STARTERS = (*box.STARTER_LAYOUTS, *landmarks_box.STARTER_LAYOUTS)
# A front camera saves its picture mirrored.
_STARTERS = (*_PRINTED_STARTERS, *(starter.mirrored() for starter in _PRINTED_STARTERS))


def is_spare(patch: Landscape, on_table: Sequence[Landscape], *, cut_off: bool) -> bool:
    """Whether a patch is nobody's landscape: discards, the market or spare starters.

    `on_table` is every patch in the photo. One that is cut off may not show its starter.
    """
    if len(patch) < SMALLEST_SHARE * max(map(len, on_table)):
        return True
    if patch.animals():
        return len(patch) <= _FEW_TILES and not cut_off and not _places_in_starters(patch)
    in_starters = _places_in_starters(patch)
    if len(patch) <= TILES_AT_THE_START:
        return not in_starters or any(other.animals() for other in on_table)
    return len(patch) <= _MOST_BARE_SPARES or len(in_starters) >= _MOSTLY_STARTERS * len(patch)


def is_other_game(chances: Sequence[Chances]) -> bool:
    """Whether the tiles of one lattice are, taken together, not Cascadia's."""
    return len(chances) >= _FEWEST_OF_A_GAME and fmean(read.other_game for read in chances) > 1 / 2


def is_weave(patch: Landscape) -> bool:
    """Whether nearly all its tiles are the same one, as when a yellow cloth reads as prairie."""
    repeats = max(Counter(tile.edges for tile in patch.values()).values())
    return repeats >= max(_FEWEST_REPEATS, _REPEATED_SHARE * len(patch))


def is_heap(patch: Landscape, under_heap: frozenset[Hex]) -> bool:
    """Whether these are only the few tiles that show, or seem to, beside spilt tokens."""
    is_small = len(patch) <= _MOST_TILES_IN_A_HEAP
    return is_small and len(under_heap) >= _HEAPED_PLACES and not _places_in_starters(patch)


def _places_in_starters(patch: Landscape) -> set[Hex]:
    edges = {place: tile.edges for place, tile in patch.items()}
    placings = (
        starter.shifted(*at)
        for at, tile in patch.items()
        for starter in _STARTERS
        if starter[Hex(0, 0)].edges == tile.edges
    )
    return {
        place
        for starter in placings
        if all(edges.get(place) == tile.edges for place, tile in starter.items())
        for place in starter
    }
