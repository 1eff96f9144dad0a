"""The versioned game file. docs/command.md describes it."""

from __future__ import annotations

import json
from dataclasses import asdict
from functools import partial
from typing import Any

import filetype  # type: ignore[import-untyped]
from pydantic import ValidationError

from models.errors import InputError
from models.game import (
    MAX_PLAYERS,
    MAX_TILES,
    Cards,
    Game,
    Player,
    Scenario,
    Typed,
    Variant,
)
from models.game_complaints import first_complaint
from models.game_marks import Marks, game_marks, player_marks, read_marks
from models.game_schema import GameSection, Header, tidy, tidy_keys
from models.hexes import Hex
from models.messages import say
from models.quoting import quoted
from models.tiles import Tile

FORMAT = "cascadia-game"
VERSION = 2
MAX_FILE_BYTES = 2_000_000

_MOST_OBJECTS = 2 * MAX_PLAYERS * MAX_TILES
_MOST_VALUES = 15 * _MOST_OBJECTS
_MOST_DIFFERENT_KEYS = 500
_MOST_CHECKED = 100
"""Players. Up to here, the message says how many there are."""
_TOO_MUCH = say(
    "file.too_much",
    "The file holds far more than a game can: at most {players} players, with {tiles} tiles each.",
    players=MAX_PLAYERS,
    tiles=MAX_TILES,
)


def load_game(data: bytes) -> Game:
    return load_saved_game(data)[0]


def load_saved_game(data: bytes) -> tuple[Game, Marks]:
    return game_in(_document(data))


def game_in(document: dict[str, Any]) -> tuple[Game, Marks]:
    """The game in a game file's parsed JSON."""
    try:
        version = Header.model_validate(document).version
        if version > VERSION:
            raise InputError(
                say(
                    "file.newer",
                    "This game file is version {version}, from a newer Cascadia Scorer. "
                    "Update to open it; this one reads up to version {known}.",
                    version=version,
                    known=VERSION,
                )
            )
        if isinstance(players := document.get("players"), list) and len(players) > _MOST_CHECKED:
            raise InputError(_TOO_MUCH)
        return GameSection.model_validate(document).game(), read_marks(document)
    except ValidationError as error:
        raise InputError(first_complaint(error)) from None


def dump_game(game: Game, marks: Marks | None = None) -> str:
    return json.dumps(game_json(game, marks or Marks()), indent=1, ensure_ascii=False) + "\n"


def game_json(game: Game, marks: Marks) -> dict[str, Any]:
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION, **game_marks(marks)}
    document["cards"] = cards_json(game.cards)
    if game.second_cards:
        document["second_cards"] = cards_json(game.second_cards)
    if game.challenge:
        kind = "scenario" if isinstance(game.challenge, Scenario) else "restriction"
        document["challenge"] = {kind: game.challenge.number}
    document["rulings"] = asdict(game.rulings)
    document["players"] = [
        _player_json(player, player_marks(marks, seat)) for seat, player in enumerate(game.players)
    ]
    return document


def cards_json(cards: Cards | Variant) -> str | dict[str, str]:
    return cards if isinstance(cards, Variant) else asdict(cards)


def tile_json(place: Hex, tile: Tile) -> dict[str, Any]:
    return {
        "q": place.q,
        "r": place.r,
        "edges": list(tile.edges),
        "animal": tile.animal,
        "landmark": tile.landmark,
        "keystone": tile.is_keystone,
    }


def _player_json(player: Player, marks: dict[str, Any]) -> dict[str, Any]:
    section: dict[str, Any] = {"name": player.name, "nature_tokens": player.nature_tokens, **marks}
    if player.card_set is not None:
        section["card_set"] = player.card_set
    if player.landmark_cards:
        section["landmark_cards"] = dict(player.landmark_cards)
    if player.typed != Typed():
        numbers = {
            "wildlife": dict(player.typed.wildlife),
            "corridors": dict(player.typed.corridors),
            "landmarks": dict(player.typed.landmarks),
            "extra": player.typed.extra,
        }
        section["typed"] = {key: value for key, value in numbers.items() if value}
    section["tiles"] = [tile_json(*item) for item in sorted(player.landscape.items())]
    return section


def _document(data: bytes) -> dict[str, Any]:
    if filetype.is_image(data):
        raise InputError(say("file.is_photo", "This is a photo, not a game file."))
    document = _json(data)
    if not isinstance(document, dict) or tidy(tidy_keys(document).get("format")) != FORMAT:
        raise InputError(
            say(
                "file.other_json",
                'This is not a Cascadia game file: it lacks "format": "{format}".',
                format=FORMAT,
            )
        )
    return tidy_keys(document)


def _json(data: bytes) -> object:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(
            say(
                "file.too_large",
                "The file is over {most} MB, the limit for a game file.",
                most=MAX_FILE_BYTES // 10**6,
            )
        )
    if not data.strip():
        raise InputError(say("file.empty", "The file is empty."))
    _refuse_vast(data)
    try:
        return json.loads(data, object_pairs_hook=partial(_object, set()))
    except InputError:
        raise
    except UnicodeDecodeError:
        message = say("file.encoding", "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.")
    except json.JSONDecodeError as error:
        message = say(
            "file.not_json",
            "The file is damaged or is not JSON: {cause} (line {line}, column {column}).",
            cause=error.msg,
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        message = say("file.nested", "The file is nested too deeply to read.")
    except ValueError:
        message = say("file.long_number", "The file holds a number that is too long to read.")
    raise InputError(message)


def _refuse_vast(data: bytes) -> None:
    """By its punctuation alone, since parsing and checking such a file would take seconds."""
    if data.count(b"{") > _MOST_OBJECTS or data.count(b",") > _MOST_VALUES:
        raise InputError(_TOO_MUCH)


def _object(keys: set[str], pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`keys` gathers those of the whole file, as each unknown one is tried as a misspelling."""
    keys.update(key for key, _ in pairs)
    if len(keys) > _MOST_DIFFERENT_KEYS:
        raise InputError(_TOO_MUCH)
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) not in [value]:  # Unlike !=, this lets NaN equal itself.
            raise InputError(
                say(
                    "file.repeated_key",
                    "The file gives {key} twice, with different values.",
                    key=quoted(key),
                )
            )
    return found
