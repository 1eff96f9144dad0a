"""A photo that has been read, and the landscapes that were seen in it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from models.advice import Advice
from models.hexes import Hex
from models.joined import Joined, Look
from models.reading import CardReading, LandscapeReading


@dataclass(frozen=True, kw_only=True)
class SavedLook(Look):
    """A look, with the photo that it came from."""

    sighting_id: str
    photo_id: str
    number: int


@dataclass(frozen=True, slots=True)
class Joining:
    """How several looks became one sighting."""

    grid_id: str
    looks: tuple[SavedLook, ...]
    joined: Joined


@dataclass(frozen=True)
class Sighting:
    """One reading of one landscape, from one photo or from several looks joined.

    A joined one lies on the photo that shows it best. Repairing a photo's grid gives a new sighting
    of the same number.
    """

    id: str
    photo_id: str
    number: int
    """Its place in the photo, from 1."""
    photo_size: tuple[int, int]
    reading: LandscapeReading = field(compare=False)
    joining: Joining | None = field(default=None, compare=False)

    @cached_property
    def looks(self) -> tuple[SavedLook, ...]:
        """The looks that were joined, oldest first."""
        if self.joining:
            return self.joining.looks
        return (
            SavedLook(
                self.reading,
                self.photo_size,
                sighting_id=self.id,
                photo_id=self.photo_id,
                number=self.number,
            ),
        )

    @property
    def grid_id(self) -> str:
        """Shared by the sightings in which a place means the same tile."""
        return self.joining.grid_id if self.joining else self.id

    @property
    def disputed(self) -> frozenset[Hex]:
        """The places where two looks are sure, and differ."""
        return frozenset(self.joining.joined.disputed if self.joining else ())

    @property
    def main_look(self) -> SavedLook:
        """The one on whose photo it lies."""
        return self.looks[self.joining.joined.main if self.joining else 0]

    def best_look(self, place: Hex) -> SavedLook:
        """The one that saw this place best."""
        index = self.joining.joined.best_look.get(place) if self.joining else None
        return self.main_look if index is None else self.looks[index]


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
    placed: frozenset[int] = frozenset()
    """The numbers of the landscapes whose players were found, even if they added nothing."""

    @property
    def wanted(self) -> tuple[Sighting, ...]:
        """The landscapes that it was taken of: not a neighbour's that the frame cuts off."""
        return tuple(it for it in self.sightings if not it.reading.cut_off) or self.sightings[:1]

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
