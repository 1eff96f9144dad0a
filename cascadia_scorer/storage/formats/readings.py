"""What the reader saw in a photo, as it is stored."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import (
    PARSED_ROWS,
    StoredTile,
    dump_tile,
    or_damaged,
    parse_tile,
)
from models.advice import Advice
from models.hexes import Hex, Point
from models.reading import CardReading, LandscapeReading, TilePart, TileReading
from models.tiles import Animal, Tile

_Read = tuple[int, int, StoredTile, Point, tuple[float, float, float], StoredTile | None]
"""q, r, tile, centre, confidence in presence, face and animal, runner-up."""
_Alternative = tuple[int, int, StoredTile, float]
"""q, r, tile, chance."""


class _Reading(BaseModel):
    tiles: list[_Read]
    homography: tuple[tuple[float, ...], ...]
    maybe_missing: list[_Read] = []
    nature_points: tuple[Point, ...] = ()
    nature_sure: bool = False
    cut_off: bool = False
    advice: tuple[Advice, ...] = ()
    alternatives: list[_Alternative] = []
    hidden: list[tuple[int, int]] = []
    unseen: list[tuple[int, int, TilePart]] = []


class _Notes(BaseModel):
    cards: list[tuple[Animal | None, str | None, float, Point]] = []
    advice: tuple[Advice, ...] = ()


def dump_reading(reading: LandscapeReading) -> str:
    reads = (*reading.tiles, *reading.maybe_missing)
    return _Reading(
        tiles=[_dump_read(read) for read in reading.tiles],
        homography=reading.homography,
        maybe_missing=[_dump_read(read) for read in reading.maybe_missing],
        nature_points=reading.nature_points,
        nature_sure=reading.nature_sure,
        cut_off=reading.cut_off,
        advice=reading.advice,
        alternatives=[
            (*read.place, dump_tile(tile), chance)
            for read in reads
            for tile, chance in read.alternatives
        ],
        hidden=list(reading.hidden),
        unseen=[(*read.place, part) for read in reads for part in sorted(read.unseen)],
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=PARSED_ROWS)
def parse_reading(text: str) -> LandscapeReading:
    with or_damaged():
        stored = _Reading.model_validate_json(text)
        return LandscapeReading(
            tiles=_parse_reads(stored.tiles, stored),
            homography=stored.homography,
            maybe_missing=_parse_reads(stored.maybe_missing, stored),
            nature_points=stored.nature_points,
            nature_sure=stored.nature_sure,
            cut_off=stored.cut_off,
            advice=stored.advice,
            hidden=tuple(Hex(q, r) for q, r in stored.hidden),
        )


def dump_notes(cards: tuple[CardReading, ...], advice: tuple[Advice, ...]) -> str:
    stored = [(card.species, card.letter, card.confidence, card.center) for card in cards]
    return _Notes(cards=stored, advice=advice).model_dump_json(exclude_defaults=True)


def parse_notes(text: str) -> tuple[tuple[CardReading, ...], tuple[Advice, ...]]:
    with or_damaged():
        notes = _Notes.model_validate_json(text)
        return tuple(CardReading(*card) for card in notes.cards), notes.advice


def _dump_read(read: TileReading) -> _Read:
    confidences = (read.presence_confidence, read.face_confidence, read.animal_confidence)
    runner_up = dump_tile(read.runner_up) if read.runner_up else None
    return (*read.place, dump_tile(read.tile), read.center, confidences, runner_up)


def _parse_reads(reads: list[_Read], stored: _Reading) -> tuple[TileReading, ...]:
    alternatives: defaultdict[Hex, list[tuple[Tile, float]]] = defaultdict(list)
    for q, r, tile, chance in stored.alternatives:
        alternatives[Hex(q, r)].append((parse_tile(tile), chance))
    unseen: defaultdict[Hex, set[TilePart]] = defaultdict(set)
    for q, r, part in stored.unseen:
        unseen[Hex(q, r)].add(part)
    return tuple(
        TileReading(
            Hex(q, r),
            parse_tile(tile),
            center,
            *confidences,
            parse_tile(runner_up) if runner_up else None,
            tuple(alternatives[Hex(q, r)]),
            frozenset(unseen[Hex(q, r)]),
        )
        for q, r, tile, center, confidences, runner_up in reads
    )
