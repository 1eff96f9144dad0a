"""What a backup holds of a game beside its game file: the readings, and who has which."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from cascadia_scorer.storage.formats.holdings import dump_holding, parse_holding
from cascadia_scorer.storage.formats.parsing import or_damaged
from cascadia_scorer.storage.formats.readings import (
    dump_notes,
    dump_reading,
    parse_notes,
    parse_reading,
)
from cascadia_scorer.storage.formats.setups import dump_setup, parse_setup
from models.game import MAX_PLAYERS
from models.holding import Holding
from models.reading import LandscapeReading, PhotoReading
from models.setup import Setup

_MOST_TILES = 300
_MOST_TILES_ACROSS = 40
"""It bounds the size of the straightened picture."""

_Side = Annotated[int, Field(ge=1, le=2**16)]


@dataclass(frozen=True)
class PhotoDetails:
    reading: PhotoReading
    digest: str = ""
    taken: date | None = None
    is_pending: bool = False


@dataclass(frozen=True)
class SeatDetails:
    holding: Holding
    seen_in: tuple[str, int] | None
    """The photo's file, and the landscape's number in it."""


@dataclass(frozen=True)
class Details:
    photos: Mapping[str, PhotoDetails] = field(default_factory=dict)
    """By file name."""
    setup: Setup | None = None
    seats: Sequence[SeatDetails] = ()
    fingerprints: Sequence[str] = ()


class _Photo(BaseModel):
    size: tuple[_Side, _Side]
    landscapes: Annotated[list[str], Field(max_length=50)]
    notes: str
    digest: Annotated[str, Field(max_length=64)] = ""
    taken: date | None = None
    is_pending: bool = False


class _Details(BaseModel):
    """Each text in it is as the database stores it."""

    photos: dict[str, _Photo] = {}
    setup: str | None = None
    seats: Annotated[list[tuple[str, tuple[str, int] | None]], Field(max_length=MAX_PLAYERS)] = []
    fingerprints: Annotated[list[Annotated[str, Field(max_length=50)]], Field(max_length=1000)] = []


def dump_details(details: Details) -> str:
    return _Details.model_construct(
        photos={name: _dump_photo(photo) for name, photo in details.photos.items()},
        setup=details.setup and dump_setup(details.setup),
        seats=[(dump_holding(seat.holding), seat.seen_in) for seat in details.seats],
        fingerprints=list(details.fingerprints),
    ).model_dump_json(exclude_defaults=True)


def parse_details(content: bytes) -> Details:
    with or_damaged():
        stored = _Details.model_validate_json(content)
        return Details(
            {name: _parse_photo(photo) for name, photo in stored.photos.items()},
            parse_setup(stored.setup) if stored.setup else None,
            [SeatDetails(parse_holding(state), seen_in) for state, seen_in in stored.seats],
            stored.fingerprints,
        )


def _dump_photo(photo: PhotoDetails) -> _Photo:
    reading = photo.reading
    return _Photo.model_construct(
        size=reading.size,
        landscapes=list(map(dump_reading, reading.landscapes)),
        notes=dump_notes(reading.cards, reading.advice),
        digest=photo.digest,
        taken=photo.taken,
        is_pending=photo.is_pending,
    )


def _parse_photo(stored: _Photo) -> PhotoDetails:
    landscapes = tuple(map(parse_reading, stored.landscapes))
    if not all(map(_is_drawable, landscapes)):
        raise ValueError("no reader gives such a landscape")
    reading = PhotoReading.of(stored.size, landscapes, *parse_notes(stored.notes))
    return PhotoDetails(reading, stored.digest, stored.taken, stored.is_pending)


def _is_drawable(reading: LandscapeReading) -> bool:
    reads, homography = (*reading.tiles, *reading.maybe_missing), np.array(reading.homography)
    return bool(
        reading.tiles
        and len(reads) + len(reading.hidden) <= _MOST_TILES
        and np.ptp([read.place for read in reads], axis=0).max() <= _MOST_TILES_ACROSS
        and np.isfinite([(*read.center, read.confidence) for read in reads]).all()
        and homography.shape == (3, 3)
        and np.isfinite(homography).all()
        and np.linalg.det(homography)
    )
