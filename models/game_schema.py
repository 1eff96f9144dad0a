"""What a game file may hold, read as forgivingly as a right score allows."""

from __future__ import annotations

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    PlainValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError, PydanticKnownError

from models.errors import InputError
from models.game import (
    MAX_COORDINATE,
    MAX_NATURE_TOKENS,
    MAX_TYPED_POINTS,
    Cards,
    Challenge,
    Game,
    Player,
    Restriction,
    Rulings,
    Scenario,
    Typed,
    Variant,
    default_name,
    parse_cards,
)
from models.hexes import Hex
from models.landscape import Landscape
from models.messages import say
from models.quoting import quoted
from models.tiles import Animal, Habitat, Tile

_MISSPELT_FROM = 0.85
"""How alike two keys must be, from 0 to 1: "bears" and "bear" are, "played" and "players" not."""

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def tidy_keys(section: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in section.items()}


def _no_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


def _tidy_or_none(value: object) -> object:
    return None if tidy(value) in ("", "none", "null") else tidy(value)


def _capital(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


def _given(entries: dict[_Key, _Value | None]) -> dict[_Key, _Value]:
    return {key: value for key, value in entries.items() if value is not None}


_Whole = Annotated[
    int, BeforeValidator(_no_yes_or_no), Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)
]
_Points = Annotated[_Whole, Field(ge=0, le=MAX_TYPED_POINTS)]
_Letter = Annotated[str, Field(pattern="^[A-Z]$"), BeforeValidator(_capital)]
_LandmarkLetter = Annotated[str, Field(pattern="^[A-L]$"), BeforeValidator(_capital)]
_Animal = Annotated[Animal, BeforeValidator(tidy)]
_Habitat = Annotated[Habitat, BeforeValidator(tidy)]


@lru_cache(maxsize=4096)  # Another program may give every tile the same few keys of its own.
def _meant(key: str, absent: tuple[str, ...]) -> str | None:
    """The absent key that this one is a misspelling or a shortening of."""
    shortened = [name for name in absent if name.startswith(f"{key}_")]
    return next(iter(shortened or get_close_matches(key, absent, 1, _MISSPELT_FROM)), None)


class _Section(BaseModel, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _forgive_keys(cls, section: object) -> object:
        """Null means the default. Unknown keys pass, unless one is a known key misspelt."""
        if not isinstance(section, dict):
            return section
        tidied = tidy_keys(section)
        known = cls.model_fields
        absent = tuple(name for name in known if name not in tidied)
        for key in sorted(tidied.keys() - known):
            if meant := _meant(key[:40], absent):
                details = {"key": quoted(key), "meant": quoted(meant)}
                raise PydanticCustomError("misspelt", "misspelt key", details)
        return {name: tidied[name] for name in known if tidied.get(name) is not None}


class Header(_Section):
    version: Annotated[_Whole, Field(ge=1)]


class TileSection(_Section):
    q: _Whole
    r: _Whole
    edges: Annotated[list[_Habitat], Field(min_length=6, max_length=6)]
    animal: Annotated[Animal | None, BeforeValidator(_tidy_or_none)] = None
    landmark: Annotated[Habitat | None, BeforeValidator(_tidy_or_none)] = None
    keystone: bool | None = None


class TypedSection(_Section):
    wildlife: dict[_Animal, _Points | None] = Field(default_factory=dict)
    corridors: dict[_Habitat, _Points | None] = Field(default_factory=dict)
    landmarks: dict[_Habitat, _Points | None] = Field(default_factory=dict)
    extra: Annotated[_Whole, Field(ge=-MAX_TYPED_POINTS, le=MAX_TYPED_POINTS)] = 0

    def typed(self) -> Typed:
        return Typed(
            _given(self.wildlife), _given(self.corridors), _given(self.landmarks), self.extra
        )


class PlayerSection(_Section):
    name: Annotated[str, Field(coerce_numbers_to_str=True)] = ""
    nature_tokens: Annotated[_Whole, Field(ge=0, le=MAX_NATURE_TOKENS)] = 0
    tiles: Annotated[list[TileSection], Field(fail_fast=True)] | None = None
    landmark_cards: dict[_Habitat, _LandmarkLetter | None] = Field(default_factory=dict)
    typed: TypedSection | None = None
    card_set: Annotated[_Whole, Field(ge=0, le=1)] | None = None

    def player(self, seat: int) -> Player:
        if self.tiles is None and self.typed is None:
            where = f"players[{seat}].tiles"
            raise InputError(say("file.missing", "{where} is missing.", where=where))
        name = self.name.strip() or default_name(seat)
        return Player(
            name,
            self._landscape(name),
            self.nature_tokens,
            _given(self.landmark_cards),
            self.typed.typed() if self.typed else Typed(),
            self.card_set,
        )

    def _landscape(self, name: str) -> Landscape:
        tiles = {}
        for tile in self.tiles or ():
            if (place := Hex(tile.q, tile.r)) in tiles:
                raise InputError(
                    say(
                        "file.two_tiles",
                        "{name} has two tiles at q={q}, r={r}.",
                        name=name,
                        q=tile.q,
                        r=tile.r,
                    )
                )
            tiles[place] = Tile(tuple(tile.edges), tile.animal, tile.landmark, tile.keystone)
        return Landscape(tiles)


class CardsSection(_Section):
    bear: _Letter = "A"
    elk: _Letter = "A"
    salmon: _Letter = "A"
    hawk: _Letter = "A"
    fox: _Letter = "A"


def _cards(value: object) -> Cards | Variant:
    if isinstance(value, str):
        return parse_cards(value)
    return Cards(**CardsSection.model_validate(value).model_dump())


class RulingsSection(_Section):
    lenient_salmon: bool | None = None
    split_herds: bool | None = None
    ring_gaps: bool | None = None
    majorities: bool | None = None
    elk_rhombus: bool | None = None
    lone_hawks: bool | None = None
    bonus_in_goals: bool | None = None
    shared_leads: bool | None = None


class ChallengeSection(_Section):
    scenario: _Whole | None = None
    restriction: _Whole | None = None

    def challenge(self) -> Challenge | None:
        if self.scenario is None:
            return None if self.restriction is None else Restriction(self.restriction)
        if self.restriction is not None:
            raise InputError(
                say("file.two_challenges", "A game has a scenario or a restriction, not both.")
            )
        return Scenario(self.scenario)


class GameSection(_Section):
    cards: Annotated[Cards | Variant, PlainValidator(_cards)] | None = None
    second_cards: Annotated[Cards | Variant, PlainValidator(_cards)] | None = None
    rulings: RulingsSection | None = None
    challenge: ChallengeSection | None = None
    players: Annotated[list[PlayerSection], Field(fail_fast=True)]

    def game(self) -> Game:
        if isinstance(self.second_cards, Variant):
            raise InputError(
                say("file.second_variant", "second_cards should be five letters, not a variant.")
            )
        challenge = self.challenge.challenge() if self.challenge else None
        return Game(
            tuple(player.player(seat) for seat, player in enumerate(self.players)),
            self.cards or (challenge.cards if isinstance(challenge, Scenario) else Cards()),
            Rulings(**self.rulings.model_dump(exclude_none=True)) if self.rulings else Rulings(),
            challenge,
            self.second_cards,
        )
