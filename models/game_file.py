"""The versioned game file. docs/command.md describes it."""

from __future__ import annotations

import json
from dataclasses import asdict
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from models.errors import InputError
from models.game import (
    MAX_NATURE_TOKENS,
    Cards,
    Game,
    Player,
    Rulings,
    Variant,
    default_name,
    parse_cards,
)
from models.hexes import Hex
from models.json_text import read_json
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile

FORMAT = "cascadia-game"
VERSION = 1


def load_game(data: bytes) -> Game:
    document = read_json(data)
    if not isinstance(document, dict) or _tidy(_tidy_keys(document).get("format")) != FORMAT:
        raise InputError(f'This is not a Cascadia game file: it lacks "format": "{FORMAT}".')
    try:
        version = _Header.model_validate(document).version
        if version > VERSION:
            raise InputError(
                f"This game file is version {version}, from a newer Cascadia Scorer. "
                f"Update to open it; this one reads up to version {VERSION}."
            )
        return _Game.model_validate(document).game()
    except ValidationError as error:
        raise InputError(_first_complaint(error)) from None


def dump_game(game: Game) -> str:
    players = [
        {
            "name": player.name,
            "nature_tokens": player.nature_tokens,
            "tiles": [tile_json(*item) for item in sorted(player.landscape.items())],
        }
        for player in game.players
    ]
    document = {
        "format": FORMAT,
        "version": VERSION,
        "cards": game.cards if isinstance(game.cards, Variant) else asdict(game.cards),
        "rulings": asdict(game.rulings),
        "players": players,
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def tile_json(place: Hex, tile: Tile) -> dict[str, Any]:
    return {"q": place.q, "r": place.r, "edges": list(tile.edges), "animal": tile.animal}


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _tidy_keys(document: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in document.items()}


def _no_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a whole number.")
    return value


def _animal_or_none(value: object) -> object:
    return None if _tidy(value) in ("", "none", "null") else _tidy(value)


def _letter(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


_Whole = Annotated[int, BeforeValidator(_no_yes_or_no), Field(ge=-(10**9), le=10**9)]
_Letter = Annotated[str, BeforeValidator(_letter), Field(pattern="^[A-Z]$")]


class _Section(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _forgive_keys(cls, section: object) -> object:
        """Null means the default. Unknown keys pass, unless one is a known key misspelt."""
        if not isinstance(section, dict):
            return section
        tidied = _tidy_keys(section)
        absent = [name for name in cls.model_fields if name not in tidied]
        for key in sorted(tidied.keys() - cls.model_fields.keys()):
            shortened = [name for name in absent if name.startswith(f"{key}_")]
            if meant := shortened or get_close_matches(key[:40], absent, 1, cutoff=0.85):
                raise ValueError(f'has the unknown key "{key}"; did you mean "{meant[0]}"?')
        return {key: value for key, value in tidied.items() if value is not None}


class _Header(_Section):
    version: Annotated[_Whole, Field(ge=1)]


class _Tile(_Section):
    q: _Whole
    r: _Whole
    edges: Annotated[
        list[Annotated[Habitat, BeforeValidator(_tidy)]], Field(min_length=6, max_length=6)
    ]
    animal: Annotated[Animal | None, BeforeValidator(_animal_or_none)] = None


class _Player(_Section):
    name: Annotated[str, Field(coerce_numbers_to_str=True)] = ""
    nature_tokens: Annotated[_Whole, Field(ge=0, le=MAX_NATURE_TOKENS)] = 0
    tiles: Annotated[list[_Tile], Field(fail_fast=True)]

    def player(self, seat: int) -> Player:
        name = self.name.strip() or default_name(seat)
        tiles = {}
        for tile in self.tiles:
            if (place := Hex(tile.q, tile.r)) in tiles:
                raise InputError(f"{name} has two tiles at q={tile.q}, r={tile.r}.")
            tiles[place] = Tile(tuple(tile.edges), tile.animal)
        return Player(name, Landscape(tiles), self.nature_tokens)


class _Cards(_Section):
    bear: _Letter = "A"
    elk: _Letter = "A"
    salmon: _Letter = "A"
    hawk: _Letter = "A"
    fox: _Letter = "A"


class _Rulings(_Section):
    lenient_salmon: bool | None = None
    split_herds: bool | None = None
    ring_gaps: bool | None = None
    majorities: bool | None = None


class _Game(_Section):
    cards: str | dict[str, Any] = Field(default_factory=dict)
    rulings: _Rulings = Field(default_factory=_Rulings)
    players: Annotated[list[_Player], Field(fail_fast=True)]

    def game(self) -> Game:
        players = tuple(player.player(seat) for seat, player in enumerate(self.players))
        return Game(players, self._cards(), Rulings(**self.rulings.model_dump(exclude_none=True)))

    def _cards(self) -> Cards | Variant:
        if isinstance(self.cards, str):
            return parse_cards(self.cards)
        try:
            return Cards(**_Cards.model_validate(self.cards).model_dump())
        except ValidationError as error:
            raise InputError(_first_complaint(error, "cards")) from None


def _first_complaint(error: ValidationError, *within: str) -> str:
    """Such as: players[0].tiles[3].animal is "wolf": it should be 'bear', 'elk'…"""
    first = error.errors()[0]
    steps = [step for step in (*within, *first["loc"]) if step != "str"]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    where = path.lstrip(".") or "The file"
    if first["type"] == "missing":
        return f"{where} is missing."
    if first["type"] == "value_error":
        return f"{where} {first['msg'].removeprefix('Value error, ')}"
    wanted = _PLAINER.get(first["type"], first["msg"].replace("Input should", "it should", 1))
    return f"{where} is {json.dumps(first['input'], ensure_ascii=False)[:60]}: {wanted}."


_PLAINER = {
    "model_type": "it should be an object in { }",
    "string_pattern_mismatch": "it should be one letter",
    "too_short": "it should list six habitats",
    "too_long": "it should list six habitats",
}
