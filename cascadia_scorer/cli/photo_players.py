"""The players that some photos show: one for each landscape, however often it appears."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from models.landmarks_box import TILES_IN_A_LANDSCAPE
from models.photos import Joining, SavedLook, Sighting
from models.reading import PhotoReading
from vision.looks import group_looks, join

# Two parts of a landscape may share this many tiles, and still not be known for one.
_UNTELLING_OVERLAP = 3


@dataclass(frozen=True)
class SeenPlayer:
    sighting: Sighting
    """All the looks at their landscape, joined."""
    photos: tuple[int, ...]
    """The indexes of the photos that show it."""


@dataclass(frozen=True)
class SeenPlayers:
    seated: list[SeenPlayer]
    left_out: list[SeenPlayer]
    """The neighbours, whom every frame cuts off."""
    may_repeat: list[tuple[int, int]]
    """Pairs of seats that may be one player."""


def players_in(photos: Sequence[PhotoReading]) -> SeenPlayers:
    """One player for each landscape, in order of first appearance. A glimpse is none."""
    if any(not it.is_bare_starter for photo in photos for it in photo.landscapes):
        photos = [
            replace(
                it, landscapes=tuple(read for read in it.landscapes if not read.is_bare_starter)
            )
            for it in photos
        ]
    shown = [(at, read) for at, photo in enumerate(photos) for read in photo.players]
    subjects = len(shown)
    shown += [
        (at, read)
        for at, photo in enumerate(photos)
        for read in photo.landscapes
        if read not in photo.players
    ]
    looks = [
        SavedLook(read, photos[at].size, sighting_id=str(index), photo_id=str(at), number=index)
        for index, (at, read) in enumerate(shown)
    ]
    groups = group_looks(looks)
    seats: dict[int, int] = {}
    seated: list[SeenPlayer] = []
    left_out = []
    for number, group in enumerate(groups):
        sighting = _sighting([looks[n].moved(it.alignment) for n, it in group.looks.items()])
        player = SeenPlayer(sighting, tuple(sorted({shown[index][0] for index in group.looks})))
        if min(group.looks) < subjects or not sighting.reading.cut_off:
            seats[number] = len(seated)
            seated.append(player)
        else:
            left_out.append(player)
    may_repeat = [
        (seats[first], seats[second])
        for first, second in combinations(seats, 2)
        if first in groups[second].may_repeat
        or _may_be_halves(seated[seats[first]], seated[seats[second]])
    ]
    return SeenPlayers(seated, left_out, may_repeat)


def _sighting(looks: list[SavedLook]) -> Sighting:
    joined = join(looks)
    main, joining = looks[joined.main], Joining("", tuple(looks), joined)
    return Sighting("", main.photo_id, main.number, main.photo_size, joined.reading, joining)


def _may_be_halves(*players: SeenPlayer) -> bool:
    readings = [player.sighting.reading for player in players]
    fit = sum(len(it.tiles) for it in readings) <= TILES_IN_A_LANDSCAPE + _UNTELLING_OVERLAP
    return fit and all(it.cut_off for it in readings)
