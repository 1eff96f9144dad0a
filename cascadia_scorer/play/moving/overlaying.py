"""Lays one landscape on another, whichever way up each was photographed."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable

from models.alignment import Alignment
from models.box import TILES_IN_A_LANDSCAPE
from models.hexes import Hex
from models.landscape import Landscape

_WAYS_UP = [Alignment(turn, mirrored=flip) for flip in (False, True) for turn in range(6)]
_FEWEST_TELLING_TILES = TILES_IN_A_LANDSCAPE // 2
_SHARE_THAT_AGREES = 0.7
"""Of two readings of one landscape. Different ones share about a tenth."""


def outlines(landscapes: Iterable[Landscape]) -> list[str]:
    """A digest of the places that each landscape with tiles covers."""
    return [_outline(it) for it in landscapes if it]


def is_telling(landscape: Landscape) -> bool:
    """Whether it is large enough to tell games apart."""
    return len(landscape) >= _FEWEST_TELLING_TILES


def overlay(here: Landscape, there: Landscape) -> Alignment | None:
    """What lays `there` on `here`, if they are one landscape but for a few tiles."""
    if not (here and there):
        return None
    if here == there:
        return Alignment()
    agreeing, best = max((_best_shift(here, there, it) for it in _WAYS_UP), key=lambda it: it[0])
    return best if agreeing >= _SHARE_THAT_AGREES * max(len(here), len(there)) else None


def moved(landscape: Landscape, alignment: Alignment) -> Landscape:
    if alignment == Alignment():
        return landscape
    return Landscape((alignment.place(at), alignment.tile(it)) for at, it in landscape.items())


def _outline(landscape: Landscape) -> str:
    forms = []
    for way in _WAYS_UP:
        places = sorted(map(way.place, landscape))
        forms.append([(q - places[0].q, r - places[0].r) for q, r in places])
    return hashlib.sha256(repr(min(forms)).encode()).hexdigest()[:16]


def _best_shift(here: Landscape, there: Landscape, way: Alignment) -> tuple[int, Alignment]:
    """Tries the shift that matches the first places, and the one that most equal tiles vote for."""
    turned, place_of = moved(there, way), {tile: at for at, tile in here.items()}
    votes = Counter(_shift(at, place_of[it]) for at, it in turned.items() if it in place_of)
    agreeing, shift = max(
        (sum(here.get(at.shifted(*shift)) == it for at, it in turned.items()), shift)
        for shift in (_shift(min(turned), min(here)), *dict(votes.most_common(1)))
    )
    return agreeing, Alignment(way.turn, shift, way.mirrored)


def _shift(start: Hex, end: Hex) -> Hex:
    return Hex(end.q - start.q, end.r - start.r)
