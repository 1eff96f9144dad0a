"""A landscape is all its looks, joined: finding the player whom a look shows, and adding it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.database import new_id
from models.alignment import Alignment
from models.holding import NO_LEEWAY, Holding
from models.homography import project_xy
from models.joined import Look
from models.photos import Joining, SavedLook, Sighting
from models.reading import LandscapeReading, TileReading
from models.table import Seat, Table
from vision.looks import Comparison, Verdict, join, worth_keeping

# Tiles that no photo shows are compared as if they lay in the middle of a huge, sure one.
_HUGE_PHOTO = (100_000, 100_000)
_FROM_ABOVE = ((100.0, 0.0, 50_000.0), (0.0, 100.0, 50_000.0), (0.0, 0.0, 1.0))


@dataclass(frozen=True, slots=True)
class Match:
    """A player whose landscape some looks may show."""

    seat: Seat
    comparison: Comparison

    @property
    def is_sure(self) -> bool:
        return self.comparison.verdict is Verdict.SAME


def matches(visit: Visit, table: Table, looks: Sequence[Look]) -> list[Match]:
    """The players whose landscape these looks may show, likeliest first."""
    found = (match(visit, seat, looks) for seat in table.seats)
    return sorted(filter(None, found), key=lambda it: (not it.is_sure, -it.comparison.evidence))


def match(visit: Visit, seat: Seat, looks: Sequence[Look]) -> Match | None:
    """How the looks fit a player's landscape. None if they have none, or plainly another."""
    if not (looks and (known := evidence(seat.holding))):
        return None
    comparison = visit.reader.compare(known, looks)
    return None if comparison.verdict is Verdict.DIFFERENT else Match(seat, comparison)


def evidence(holding: Holding) -> Sequence[Look]:
    """What a landscape is recognised by: its looks, or else the tiles that a player entered."""
    if holding.looks or not holding.landscape:
        return holding.looks
    tiles = tuple(
        TileReading(place, tile, project_xy(_FROM_ABOVE, *place.position), 1, 1, 1, None)
        for place, tile in holding.landscape.items()
    )
    return [Look(LandscapeReading(tiles, _FROM_ABOVE), _HUGE_PHOTO)]


def with_looks(holding: Holding, new: Sequence[SavedLook]) -> Holding:
    """The holding with whichever of these looks add anything. They are on its grid already."""
    looks = [*holding.looks, *new]
    return from_looks(holding, [looks[index] for index in worth_keeping(looks)] if new else looks)


def from_looks(holding: Holding, looks: Sequence[SavedLook]) -> Holding:
    """Read from just these looks, with its corrections on top."""
    if [it.sighting_id for it in looks] == [it.sighting_id for it in holding.looks]:
        return holding
    if not looks:
        return holding.afresh()
    return holding.seen_again(joined_sighting(looks, holding.grid_id))


def merged(holding: Holding, other: Holding, alignment: Alignment) -> Holding:
    """Two holdings of one landscape as one. Where their corrections differ, the first's count."""
    both = with_looks(holding, [look.moved(alignment) for look in other.looks])
    leeway = other.saved_leeway if holding.saved_leeway == NO_LEEWAY else holding.saved_leeway
    both = replace(both, saved_leeway=leeway)
    return both.corrected(other.corrections, alignment).corrected(holding.corrections, Alignment())


def joined_sighting(looks: Sequence[SavedLook], grid_id: str | None = None) -> Sighting:
    """What the looks show together. They share a grid, which is by default named for the first."""
    first, joined = looks[0], join(looks)
    grid_id, main = grid_id or first.sighting_id, looks[joined.main]
    is_plain = len(looks) == 1 and (first.sighting_id, first.alignment) == (grid_id, Alignment())
    return Sighting(
        first.sighting_id if is_plain else new_id(),
        main.photo_id,
        main.number,
        main.photo_size,
        joined.reading,
        None if is_plain else Joining(grid_id, tuple(looks), joined),
    )
