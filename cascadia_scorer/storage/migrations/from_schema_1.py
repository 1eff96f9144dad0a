"""Brings a database of schema 1 over to schema 2, as the laptop's group.

It spells out schema 2's rows and JSON itself, so that today's classes are free to change. A row
that cannot be read is copied as it is, and costs its own game alone.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, combinations, count
from secrets import token_hex
from sqlite3 import Connection, Row
from typing import Any

from models.table import caseless, folded

_TABLES = ("games", "photos", "shots", "seats", "steps", "receipts")
_INDEXES = ("games_by_change", "seats_by_game", "steps_by_shot", "shots_by_photo")
_ANIMALS = ("bear", "elk", "salmon", "hawk", "fox")
_LONGEST_NAME = 200
# Schema 1 kept advice as English sentences, which began like this.
_ADVICE = {
    "The photo is blurred": "blurred",
    "The photo is dark": "dark",
    "The tiles are small": "small",
    "The photo is taken from a low angle": "steep",
}

_Json = dict[str, Any]
_Sightings = dict[tuple[str, int], str]
"""The new sighting for each shot and index of a landscape in it."""


def set_aside(db: Connection) -> None:
    for index in _INDEXES:
        db.execute(f"DROP INDEX {index}")
    for table in _TABLES:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    db.execute("CREATE INDEX old_seats_by_game ON old_seats (game_id)")
    db.execute("CREATE INDEX old_shots_by_photo ON old_shots (photo_id)")


def bring_over(db: Connection) -> None:
    sightings: _Sightings = {}
    for (photo_id,) in _run(db, "SELECT id FROM old_photos"):
        sightings |= _bring_photo(db, photo_id)
    for game in _run(db, "SELECT * FROM old_games ORDER BY started"):
        _bring_game(db, game, sightings)
    db.execute("INSERT INTO receipts SELECT 'home', id, added, '{}' FROM old_receipts")
    for table in _TABLES:
        db.execute(f"DROP TABLE old_{table}")


def _bring_photo(db: Connection, photo_id: str) -> _Sightings:
    sightings: _Sightings = {}
    known: list[tuple[int, _Json]] = []
    size, advice = (1, 1), []
    for shot in _run(db, "SELECT * FROM old_shots WHERE photo_id = ? ORDER BY rowid", photo_id):
        with _unless_damaged():
            reading = json.loads(shot["reading"])
            size = (int(reading["size"][0]), int(reading["size"][1]))
            said = " ".join(reading["warnings"])
            advice = [kind for start, kind in _ADVICE.items() if start in said]
            for index, landscape in enumerate(reading["landscapes"]):
                row = (token_hex(8), photo_id, _number(known, landscape), _reading(landscape))
                _run(db, "INSERT INTO sightings VALUES (?, ?, ?, ?)", *row)
                known.append((row[2], landscape))
                sightings[shot["id"], index] = row[0]
    _run(
        db,
        """INSERT INTO photos (id, group_id, added, phone, batch, digest, is_pending, bytes, width,
        height, notes) SELECT id, 'home', added, '', id, '', 1, length(jpeg), ?, ?, ?
        FROM old_photos WHERE id = ?""",
        *(*size, _compact({"advice": advice}), photo_id),
    )
    _run(db, "INSERT INTO pictures SELECT id, jpeg FROM old_photos WHERE id = ?", photo_id)
    return sightings


def _number(known: list[tuple[int, _Json]], new: _Json) -> int:
    """The number of the landscape that `new` reads again, or else the next free one."""
    centers = [tile["center"] for tile in new["tiles"]]
    radius = min((math.dist(*pair) for pair in combinations(centers, 2)), default=2) / 2
    for number, old in known:
        shared = sum(
            any(math.dist(center, tile["center"]) < radius for tile in old["tiles"])
            for center in centers
        )
        if 2 * shared > min(len(centers), len(old["tiles"])):
            return number
    return max((number for number, _ in known), default=0) + 1


def _bring_game(db: Connection, game: Row, sightings: _Sightings) -> None:
    setup = game["rulings"]
    with _unless_damaged():
        setup = _setup(game["cards"], json.loads(game["rulings"]))
    _run(
        db,
        "INSERT INTO games (id, group_id, started, is_sample, setup) VALUES (?, 'home', ?, ?, ?)",
        *(game["id"], game["started"], game["is_sample"], setup),
    )
    seats = _run(db, "SELECT * FROM old_seats WHERE game_id = ? ORDER BY position", game["id"])
    for seat in seats:
        _bring_seat(db, seat)
        _bring_steps(db, seat, sightings)
    _tell_apart(db, game)
    playing = [seat for seat in seats if not seat["is_removed"]]
    if playing and _is_complete(db, game, playing):
        with _unless_damaged():
            _finish(db, game, playing)


def _bring_seat(db: Connection, seat: Row) -> None:
    name, number = seat["name"], seat["position"] + 1
    if unnamed := re.fullmatch(r"Player (\d{1,3})", name):
        name, number = "", int(unnamed[1])
    is_expected = bool(name) and seat["step"] == 0
    _run(db, "INSERT INTO holdings VALUES (?, ?, ?)", seat["id"], seat["game_id"], seat["step"])
    _run(
        db,
        """INSERT INTO seats (id, game_id, position, number, name, holding_id, is_expected,
        is_removed) VALUES (?1, ?2, ?3, ?4, ?5, ?1, ?6, ?7)""",
        *(seat["id"], seat["game_id"], seat["position"]),
        *(number, name, is_expected, seat["is_removed"]),
    )


def _tell_apart(db: Connection, game: Row) -> None:
    """Makes regulars of the names. Two players of one name in one game are two people."""
    seated: set[str] = set()
    numbers: set[int] = set()
    statement = "SELECT * FROM seats WHERE game_id = ? ORDER BY is_removed, name != '', position"
    for seat in _run(db, statement, game["id"]):
        number = next(it for it in count(seat["number"]) if it not in numbers)
        numbers.add(number)
        _run(db, "UPDATE seats SET number = ? WHERE id = ?", number, seat["id"])
        if (name := seat["name"]) and not game["is_sample"]:
            numbered = (f"{name[: _LONGEST_NAME - 4]} ({it})" for it in count(2))
            regulars = (_regular(db, it) for it in chain([name], numbered))
            regular = next(it for it in regulars if seat["is_removed"] or it["id"] not in seated)
            seated.add(regular["id"])
            _run(db, "UPDATE seats SET regular_id = ?, name = ? WHERE id = ?", *regular, seat["id"])
            statement = "UPDATE regulars SET last_seated = ? WHERE id = ?"
            _run(db, statement, game["started"], regular["id"])


def _regular(db: Connection, name: str) -> Row:
    """The id and name of the regular who is called so, added if new."""
    known = _run(db, "SELECT id, name FROM regulars")
    adding = "INSERT INTO regulars VALUES (?, 'home', ?, ?, 0) RETURNING id, name"
    alike = [it for it in known if folded(it["name"]) == folded(name)]
    return (alike or _run(db, adding, token_hex(8), name, caseless(name)))[0]


def _bring_steps(db: Connection, seat: Row, sightings: _Sightings) -> None:
    for step in _run(db, "SELECT * FROM old_steps WHERE seat_id = ?", seat["id"]):
        state, sighting_id = step["state"], None
        with _unless_damaged():
            old = json.loads(state)
            sighting_id = sightings.get((step["shot_id"], old["landscape_index"]))
            state = _holding(old)
        statement = "INSERT INTO steps VALUES (?, ?, ?, '', ?)"
        _run(db, statement, seat["id"], step["step"], sighting_id, state)
        _run(
            db,
            """UPDATE photos SET game_id = ?, is_pending = 0
            WHERE id = (SELECT photo_id FROM old_shots WHERE id = ?)""",
            *(seat["game_id"], step["shot_id"]),
        )


def _is_complete(db: Connection, game: Row, playing: list[Row]) -> bool:
    """Whether everybody has a landscape. Where one is damaged, the saved totals tell."""
    statement = "SELECT state FROM old_steps WHERE seat_id = ? AND step = ?"
    with _unless_damaged():
        states = [_run(db, statement, seat["id"], seat["step"])[0]["state"] for seat in playing]
        return all(json.loads(state)["tiles"] for state in states)
    with _unless_damaged():
        return all(result["total"] is not None for result in json.loads(game["results"]))
    return False


def _finish(db: Connection, game: Row, playing: list[Row]) -> None:
    """Saves the totals of that time, which stand in until `play` has scored the game again."""
    finishing = "UPDATE games SET is_finished = 1, played = started, rules_version = 1 WHERE id = ?"
    _run(db, finishing, game["id"])
    standings = [(result["total"], result["winner"]) for result in json.loads(game["results"])]
    for seat, (total, is_winner) in zip(playing, standings, strict=True):
        rank = 1 + sum(other > (total, is_winner) for other in standings)
        statement = "INSERT INTO results VALUES (?, ?, ?, ?, NULL, NULL)"
        _run(db, statement, seat["id"], total, rank, is_winner)


def _setup(cards: str, rulings: _Json) -> str:
    if cards in ("family", "intermediate"):
        chosen: _Json = {"letters": "AAAAA", "variant": cards, "variant_source": "player"}
    else:
        sources = {animal: "player" for animal, _ in zip(_ANIMALS, cards, strict=True)}
        chosen = {"letters": cards, "sources": sources}
    return _compact(chosen | {"rulings": rulings})


def _holding(old: _Json) -> str:
    tiles = [[q, r, _tile(tile)] for (q, r), tile in old["tiles"]]
    given = {
        "nature": old["nature_tokens"],
        "nature_given": old["nature_confirmed"] and bool(tiles or old["nature_tokens"]),
        "settled": old["settled"],
    }
    return _compact({"tiles": tiles} | {key: value for key, value in given.items() if value})


def _reading(old: _Json) -> str:
    return _compact(
        {
            "tiles": [_tile_reading(it) for it in old["tiles"]],
            "homography": old["homography"],
            "maybe_missing": [_tile_reading(it) for it in old["maybe_missing"]],
            "nature_points": old["nature_points"],
            "cut_off": old["cut_off"],
            "advice": ["cut_off"] if old["cut_off"] else [],
        }
    )


def _tile_reading(old: _Json) -> list[Any]:
    confidences = [old[f"{it}_confidence"] for it in ("presence", "face", "animal")]
    runner_up = _tile(old["runner_up"]) if old["runner_up"] else None
    return [*old["place"], _tile(old["tile"]), old["center"], confidences, runner_up]


def _tile(old: _Json) -> list[str | None]:
    return ["".join(habitat[0] for habitat in old["edges"]).upper(), old["animal"], None, None]


def _compact(value: _Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def _run(db: Connection, statement: str, *values: object) -> list[Row]:
    return db.execute(statement, values).fetchall()


@contextmanager
def _unless_damaged() -> Iterator[None]:
    with suppress(ValueError, LookupError, TypeError, ArithmeticError):
        yield
