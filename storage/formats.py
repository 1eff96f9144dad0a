"""The JSON inside the database's rows.

It is spelt out here, apart from the model's classes, so that those can change while old rows still
open. A new key needs a default.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, Field

from models.advice import Advice
from models.game import (
    MAX_COORDINATE,
    Cards,
    Restriction,
    Rulings,
    Scenario,
    Typed,
    Variant,
    format_cards,
)
from models.hexes import Hex, Point
from models.holding import Holding
from models.landscape import Landscape
from models.reading import CardReading, LandscapeReading, TileReading
from models.setup import Setup, Source
from models.tiles import Animal, Habitat, Tile
from storage.errors import DamagedGame

_HABITATS = {habitat[0].upper(): habitat for habitat in Habitat}
# Every tap loads its game's rows again; this holds those of some hundreds of players.
_PARSED_ROWS = 512

_Coordinate = Annotated[int, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Tile = tuple[str, Animal | None, Habitat | None, bool | None]
"""Edges such as "FFFRRR", animal, landmark, keystone."""
_Read = tuple[int, int, _Tile, Point, tuple[float, float, float], _Tile | None]
"""q, r, tile, centre, confidence in presence, face and animal, runner-up."""


@dataclass(frozen=True, slots=True)
class Breakdown:
    """Where one player's total came from."""

    cards: Cards | Variant
    wildlife: Mapping[Animal, int]
    habitats: Mapping[Habitat, int]
    """Corridors with their bonuses."""
    nature: int
    landmarks: int
    extra: int


class _State(BaseModel):
    tiles: list[tuple[_Coordinate, _Coordinate, _Tile]]
    nature: int = 0
    nature_given: bool = False
    settled: list[tuple[int, int]] = []
    landmark_cards: dict[Habitat, str] = {}
    typed_wildlife: dict[Animal, int] = {}
    typed_corridors: dict[Habitat, int] = {}
    typed_landmarks: dict[Habitat, int] = {}
    extra: int = 0
    card_set: int | None = None


class _Reading(BaseModel):
    tiles: list[_Read]
    homography: tuple[tuple[float, ...], ...]
    maybe_missing: list[_Read] = []
    nature_points: tuple[Point, ...] = ()
    nature_sure: bool = False
    cut_off: bool = False
    advice: tuple[Advice, ...] = ()


class _Notes(BaseModel):
    cards: list[tuple[Animal | None, str | None, float, Point]] = []
    advice: tuple[Advice, ...] = ()


class _Setup(BaseModel):
    letters: str
    rulings: dict[str, bool]
    variant: Variant | None = None
    scenario: int | None = None
    restriction: int | None = None
    second_cards: str | None = None
    expansion: bool = False
    sources: dict[Animal, Source] = {}
    seen: dict[Animal, str] = {}
    variant_source: Source = Source.USUAL


class _Breakdown(BaseModel):
    cards: str
    wildlife: dict[Animal, int]
    habitats: dict[Habitat, int]
    nature: int
    landmarks: int
    extra: int


def dump_holding(holding: Holding) -> str:
    """Less its sighting, which has a row of its own."""
    return _State(
        tiles=[(q, r, _dump_tile(tile)) for (q, r), tile in sorted(holding.landscape.items())],
        nature=holding.nature_tokens,
        nature_given=holding.nature_given,
        settled=sorted(holding.settled),
        landmark_cards=dict(holding.landmark_cards),
        typed_wildlife=dict(holding.typed.wildlife),
        typed_corridors=dict(holding.typed.corridors),
        typed_landmarks=dict(holding.typed.landmarks),
        extra=holding.typed.extra,
        card_set=holding.card_set,
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=_PARSED_ROWS)
def parse_holding(text: str) -> Holding:
    with _or_damaged():
        state = _State.model_validate_json(text)
        return Holding(
            Landscape((Hex(q, r), _parse_tile(tile)) for q, r, tile in state.tiles),
            state.nature,
            state.landmark_cards,
            Typed(state.typed_wildlife, state.typed_corridors, state.typed_landmarks, state.extra),
            state.card_set,
            settled=frozenset(Hex(*place) for place in state.settled),
            nature_given=state.nature_given,
        )


def dump_reading(reading: LandscapeReading) -> str:
    return _Reading(
        tiles=[_dump_read(read) for read in reading.tiles],
        homography=reading.homography,
        maybe_missing=[_dump_read(read) for read in reading.maybe_missing],
        nature_points=reading.nature_points,
        nature_sure=reading.nature_sure,
        cut_off=reading.cut_off,
        advice=reading.advice,
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=_PARSED_ROWS)
def parse_reading(text: str) -> LandscapeReading:
    with _or_damaged():
        stored = _Reading.model_validate_json(text)
        return LandscapeReading(
            tiles=tuple(map(_parse_read, stored.tiles)),
            homography=stored.homography,
            maybe_missing=tuple(map(_parse_read, stored.maybe_missing)),
            nature_points=stored.nature_points,
            nature_sure=stored.nature_sure,
            cut_off=stored.cut_off,
            advice=stored.advice,
        )


def dump_notes(cards: tuple[CardReading, ...], advice: tuple[Advice, ...]) -> str:
    stored = [(card.species, card.letter, card.confidence, card.center) for card in cards]
    return _Notes(cards=stored, advice=advice).model_dump_json(exclude_defaults=True)


def parse_notes(text: str) -> tuple[tuple[CardReading, ...], tuple[Advice, ...]]:
    with _or_damaged():
        notes = _Notes.model_validate_json(text)
        return tuple(CardReading(*card) for card in notes.cards), notes.advice


def dump_setup(setup: Setup) -> str:
    return _Setup(
        letters=format_cards(setup.letters),
        rulings=asdict(setup.rulings),
        variant=setup.variant,
        scenario=setup.challenge.number if isinstance(setup.challenge, Scenario) else None,
        restriction=setup.challenge.number if isinstance(setup.challenge, Restriction) else None,
        second_cards=format_cards(setup.second_cards) if setup.second_cards else None,
        expansion=setup.expansion,
        sources=dict(setup.sources),
        seen=dict(setup.seen),
        variant_source=setup.variant_source,
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=_PARSED_ROWS)
def parse_setup(text: str) -> Setup:
    with _or_damaged():
        stored = _Setup.model_validate_json(text)
        restriction = Restriction(stored.restriction) if stored.restriction else None
        return Setup(
            Cards(*stored.letters),
            stored.variant,
            Rulings(**stored.rulings),
            challenge=Scenario(stored.scenario) if stored.scenario else restriction,
            second_cards=Cards(*stored.second_cards) if stored.second_cards else None,
            expansion=stored.expansion,
            sources=stored.sources,
            seen=stored.seen,
            variant_source=stored.variant_source,
        )


def dump_breakdown(breakdown: Breakdown) -> str:
    return _Breakdown(
        cards=format_cards(breakdown.cards),
        wildlife=dict(breakdown.wildlife),
        habitats=dict(breakdown.habitats),
        nature=breakdown.nature,
        landmarks=breakdown.landmarks,
        extra=breakdown.extra,
    ).model_dump_json()


def parse_breakdown(text: str) -> Breakdown:
    with _or_damaged():
        it = _Breakdown.model_validate_json(text)
        cards = Cards(*it.cards) if it.cards.isupper() else Variant(it.cards)
        return Breakdown(cards, it.wildlife, it.habitats, it.nature, it.landmarks, it.extra)


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedGame from error


def _dump_tile(tile: Tile) -> _Tile:
    edges = "".join(habitat[0] for habitat in tile.edges).upper()
    return (edges, tile.animal, tile.landmark, tile.keystone)


@lru_cache(maxsize=2048)  # Equal tiles share one object.
def _parse_tile(stored: _Tile) -> Tile:
    edges, animal, landmark, keystone = stored
    return Tile(tuple(_HABITATS[letter] for letter in edges), animal, landmark, keystone)


def _dump_read(read: TileReading) -> _Read:
    confidences = (read.presence_confidence, read.face_confidence, read.animal_confidence)
    runner_up = _dump_tile(read.runner_up) if read.runner_up else None
    return (*read.place, _dump_tile(read.tile), read.center, confidences, runner_up)


def _parse_read(stored: _Read) -> TileReading:
    q, r, tile, center, confidences, runner_up = stored
    instead = _parse_tile(runner_up) if runner_up else None
    return TileReading(Hex(q, r), _parse_tile(tile), center, *confidences, instead)
