"""What a backup holds of a game beside its game file: the readings, and who has which.

It comes from outside, so each part is checked, and one that fails costs only itself.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import AfterValidator, BaseModel, Field

from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.holdings import dump_holding, parse_holding
from cascadia_scorer.storage.formats.parsing import or_damaged
from cascadia_scorer.storage.formats.readings import (
    dump_notes,
    dump_reading,
    parse_notes,
    parse_reading,
)
from cascadia_scorer.storage.formats.setups import dump_setup, parse_setup
from models.alignment import Alignment
from models.game import MAX_PLAYERS, MAX_TILES
from models.hexes import CORNERS, Hex
from models.holding import Holding
from models.reading import LandscapeReading, PhotoReading
from models.setup import Setup

_LONGEST_ROW = 200_000
_LONGEST_LIST = 2000
_LARGEST_NUMBER = 1e9
_MOST_TILES_ACROSS = 40
"""It bounds the size of the straightened picture."""
_OLD_ALIAS = "origin:"


class LookDetails(NamedTuple):
    photo: str
    """Its file's name."""
    number: int
    alignment: Alignment = Alignment()


@dataclass(frozen=True)
class PhotoDetails:
    reading: PhotoReading
    digest: str = ""
    taken: date | None = None
    is_pending: bool = False
    stored_bytes: int = 0
    """What its reading takes in the database."""


@dataclass(frozen=True)
class SeatDetails:
    holding: Holding
    looks: Sequence[LookDetails] = ()


@dataclass(frozen=True)
class Details:
    photos: Mapping[str, PhotoDetails | None] = field(default_factory=dict)
    """By file name. None where the reading is damaged."""
    setup: Setup | None = None
    seats: Sequence[SeatDetails] = ()
    aliases: Sequence[str] = ()
    """Backups of version 1 have them here, and later ones in the game file."""


def _bounded(row: str) -> str:
    """A row of JSON that has no overlong list, and no number that is not one or is vast."""
    values = [json.loads(row)]
    for value in values:
        if isinstance(value, list | dict):
            if len(value) > _LONGEST_LIST:
                raise ValueError("an overlong list")
            values += value.values() if isinstance(value, dict) else value
        elif isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER:
            raise ValueError("a number out of bounds")
    return row


_Row = Annotated[str, Field(max_length=_LONGEST_ROW), AfterValidator(_bounded)]
"""As the database stores it."""
_Side = Annotated[int, Field(ge=1, le=2**16)]
_Shift = Annotated[int, Field(ge=-1000, le=1000)]
_Look = tuple[str, int, Annotated[int, Field(ge=0, le=5)], _Shift, _Shift, bool]
"""File, number, and the alignment: turn, shift and whether it is mirrored."""


class _Photo(BaseModel):
    size: tuple[_Side, _Side]
    landscapes: Annotated[list[_Row], Field(max_length=50)]
    notes: _Row
    digest: Annotated[str, Field(max_length=64)] = ""
    taken: date | None = None
    is_pending: bool = False


class _Details(BaseModel):
    photos: Annotated[dict[str, Any], Field(max_length=_LONGEST_LIST)] = {}
    setup: _Row | None = None
    players: Annotated[
        list[tuple[_Row, Annotated[list[_Look], Field(max_length=20)]]],
        Field(max_length=MAX_PLAYERS),
    ] = []
    # Version 1.
    seats: Annotated[list[tuple[_Row, tuple[str, int] | None]], Field(max_length=MAX_PLAYERS)] = []
    fingerprints: Annotated[list[Annotated[str, Field(max_length=50)]], Field(max_length=1000)] = []


def dump_details(details: Details) -> str:
    return _Details.model_construct(
        photos={name: _dump_photo(photo) for name, photo in details.photos.items() if photo},
        setup=details.setup and dump_setup(details.setup),
        players=[
            (dump_holding(it.holding), list(map(_dump_look, it.looks))) for it in details.seats
        ],
    ).model_dump_json(exclude_defaults=True)


def parse_details(content: bytes) -> Details:
    try:
        with or_damaged():
            stored = _Details.model_validate_json(content)
    except RecursionError:
        raise DamagedGame from None
    seats = [
        SeatDetails(parse_holding(state), list(map(_parse_look, looks)))
        for state, looks in stored.players
    ] or [
        SeatDetails(parse_holding(state), [LookDetails(*seen_in)] if seen_in else [])
        for state, seen_in in stored.seats
    ]
    old = (it.removeprefix(_OLD_ALIAS) for it in stored.fingerprints if it.startswith(_OLD_ALIAS))
    return Details(
        {name: _parse_photo(photo) for name, photo in stored.photos.items()},
        parse_setup(stored.setup) if stored.setup else None,
        seats,
        [digest[:16] for digest in old],
    )


def _dump_look(look: LookDetails) -> _Look:
    it = look.alignment
    return (look.photo, look.number, it.turn % 6, *it.shift, it.mirrored)


def _parse_look(stored: _Look) -> LookDetails:
    photo, number, turn, q, r, mirrored = stored
    return LookDetails(photo, number, Alignment(turn, Hex(q, r), mirrored))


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


def _parse_photo(given: object) -> PhotoDetails | None:
    with suppress(ValueError, RecursionError):
        it = _Photo.model_validate(given)
        landscapes = tuple(map(parse_reading, it.landscapes))
        if all(_is_drawable(landscape, max(it.size)) for landscape in landscapes):
            reading = PhotoReading.of(it.size, landscapes, *parse_notes(it.notes))
            size = sum(map(len, [*it.landscapes, it.notes]))
            return PhotoDetails(reading, it.digest, it.taken, it.is_pending, size)
    return None


def _is_drawable(reading: LandscapeReading, photo_side: int) -> bool:
    """Whether its grid puts every tile in or near the photo, at a size that can be seen."""
    reads = (*reading.tiles, *reading.maybe_missing)
    places = [*(read.place for read in reads), *reading.hidden]
    if not reading.tiles or len(places) > MAX_TILES:
        return False
    centres = np.array([read.place.position for read in reading.tiles])
    corners = np.insert(centres[:, None] + CORNERS, 2, 1, axis=2)
    with np.errstate(all="ignore"):
        seen = corners @ np.array(reading.homography).reshape(3, 3).T
        pixels = seen[..., :2] / seen[..., 2:]
        return bool(
            np.ptp(places, axis=0).max() <= _MOST_TILES_ACROSS
            and np.shape(reading.homography) == (3, 3)
            and np.abs(pixels).max() < 10 * photo_side
            and np.ptp(pixels, axis=1).min() > 1
            and abs(np.linalg.det(reading.homography)) > 1e-100
            and all(0 <= read.confidence <= 1 for read in reads)
        )
