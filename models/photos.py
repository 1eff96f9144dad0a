"""A photo that has been read, and the landscapes that were seen in it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from models.advice import Advice
from models.reading import CardReading, LandscapeReading


@dataclass(frozen=True, slots=True)
class Sighting:
    """One reading of one landscape. Repairing its grid gives a new sighting of the same number."""

    id: str
    photo_id: str
    number: int
    """Its place in the photo, from 1."""
    photo_size: tuple[int, int]
    reading: LandscapeReading = field(compare=False)


@dataclass(frozen=True, slots=True)
class SavedPhoto:
    id: str
    size: tuple[int, int]
    sightings: tuple[Sighting, ...]
    """The newest of each number."""
    cards: tuple[CardReading, ...]
    advice: tuple[Advice, ...]
    game_id: str | None
    """The game that somebody said it belongs to."""
    phone: str
    """The one that sent it."""
    batch: str
    """Shared by photos that were chosen together."""
    is_pending: bool
    """Nobody has said yet what becomes of it."""
    added: float = 0.0
    """When it arrived, in seconds since 1970."""

    def sighting(self, number: int) -> Sighting | None:
        return next((each for each in self.sightings if each.number == number), None)


def number_among(known: Sequence[tuple[int, LandscapeReading]], new: LandscapeReading) -> int:
    """The number of the known landscape that `new` reads again, or else the next free one."""
    shared, number = max(((_shared_tiles(old, new), n) for n, old in known), default=(0, 0))
    return number if shared else max((n for n, _ in known), default=0) + 1


def _shared_tiles(old: LandscapeReading, new: LandscapeReading) -> int:
    """How many tiles both saw, if that is most of the smaller one's; else 0."""
    shared = 0
    for read in new.tiles:
        radius = math.dist(read.center, new.outline(read.place)[0])
        shared += any(math.dist(read.center, other.center) < radius for other in old.tiles)
    return shared if 2 * shared > min(len(old.tiles), len(new.tiles)) else 0
