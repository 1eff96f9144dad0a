"""Brings a database of schema 1 over: its games, photos and undo steps become the laptop's group.

A row that cannot be read is copied as it is, so it costs its own game alone.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from cascadia_scorer.storage.database import HOME_GROUP, Database, new_id
from cascadia_scorer.storage.fingerprints import add_fingerprints
from cascadia_scorer.storage.formats.holdings import dump_holding
from cascadia_scorer.storage.formats.readings import dump_notes
from cascadia_scorer.storage.formats.setups import dump_setup
from cascadia_scorer.storage.games import load_table
from cascadia_scorer.storage.photos import add_sighting
from cascadia_scorer.storage.regulars import note_seated, regular_named
from cascadia_scorer.storage.seats import name_seat
from models.advice import Advice
from models.game import Rulings, is_default_name, parse_cards
from models.hexes import Hex
from models.holding import Holding
from models.landscape import Landscape
from models.photos import number_among
from models.reading import LandscapeReading, TileReading
from models.setup import Setup, Source
from models.tiles import Animal, Habitat, Tile

_TABLES = ("games", "photos", "shots", "seats", "steps", "receipts")
_INDEXES = ("games_by_change", "seats_by_game", "steps_by_shot", "shots_by_photo")
_RULES_VERSION = 1
# Schema 1 kept advice as English sentences, which began like this.
_ADVICE = {
    "The photo is dark": Advice.DARK,
    "The photo is blurred": Advice.BLURRED,
    "The photo is taken from a low angle": Advice.STEEP,
    "The tiles are small": Advice.SMALL,
}

_Sightings = dict[tuple[str, int], str]
"""The new sighting for each shot and index of a landscape in it."""


def set_aside(db: Database) -> None:
    for index in _INDEXES:
        db.run(f"DROP INDEX {index}")
    for table in _TABLES:
        db.run(f"ALTER TABLE {table} RENAME TO old_{table}")
    db.run("CREATE INDEX old_seats_by_game ON old_seats (game_id)")
    db.run("CREATE INDEX old_shots_by_photo ON old_shots (photo_id)")


def bring_over(db: Database) -> None:
    sightings: _Sightings = {}
    for photo in db.run("SELECT id, added FROM old_photos"):
        sightings |= _bring_photo(db, photo)
    for game in db.run("SELECT * FROM old_games ORDER BY started"):
        _bring_game(db, game, sightings)
    db.run("INSERT INTO receipts SELECT ?, id, added, '{}' FROM old_receipts", HOME_GROUP)
    for table in _TABLES:
        db.run(f"DROP TABLE old_{table}")


def _bring_photo(db: Database, photo: sqlite3.Row) -> _Sightings:
    sightings: _Sightings = {}
    known: list[tuple[int, LandscapeReading]] = []
    size, advice = (1, 1), set()
    for shot in db.run("SELECT * FROM old_shots WHERE photo_id = ? ORDER BY rowid", photo["id"]):
        with _unless_damaged():
            reading = json.loads(shot["reading"])
            size = (int(reading["size"][0]), int(reading["size"][1]))
            said = " ".join(reading["warnings"])
            advice = {kind for start, kind in _ADVICE.items() if start in said}
            for index, stored in enumerate(reading["landscapes"]):
                landscape = _landscape_reading(stored)
                known.append((number_among(known, landscape), landscape))
                sightings[shot["id"], index] = add_sighting(db, photo["id"], *known[-1])
    db.run(
        """INSERT INTO photos (id, group_id, added, phone, batch, digest, is_pending, bytes, width,
        height, notes) SELECT id, ?, added, '', id, '', 1, length(jpeg), ?, ?, ?
        FROM old_photos WHERE id = ?""",
        *(HOME_GROUP, *size, dump_notes((), tuple(sorted(advice))), photo["id"]),
    )
    db.run("INSERT INTO pictures SELECT id, jpeg FROM old_photos WHERE id = ?", photo["id"])
    return sightings


def _bring_game(db: Database, game: sqlite3.Row, sightings: _Sightings) -> None:
    setup = game["rulings"]
    with _unless_damaged():
        chosen = Setup(rulings=Rulings(**json.loads(game["rulings"])))
        setup = dump_setup(chosen.with_cards(parse_cards(game["cards"]), Source.PLAYER))
    db.run(
        "INSERT INTO games (id, group_id, started, is_sample, setup) VALUES (?, ?, ?, ?, ?)",
        *(game["id"], HOME_GROUP, game["started"], game["is_sample"], setup),
    )
    seats = db.run("SELECT * FROM old_seats WHERE game_id = ? ORDER BY position", game["id"])
    for seat in seats:
        _bring_seat(db, game, seat)
        _bring_steps(db, seat, sightings)
    playing = [seat for seat in seats if not seat["is_removed"]]
    is_complete = False
    with _unless_damaged():
        is_complete = all(result["total"] is not None for result in json.loads(game["results"]))
    with _unless_damaged():
        table = load_table(db, HOME_GROUP, game["id"])
        add_fingerprints(db, table.id, table.game)  # Under the names that its saved files have.
        is_complete = not any(seat.is_waiting for seat in table.seats)
    _tell_apart(db, game)
    if is_complete and playing:
        with _unless_damaged():
            _finish(db, game, [seat["id"] for seat in playing])


def _bring_seat(db: Database, game: sqlite3.Row, seat: sqlite3.Row) -> None:
    name, number = seat["name"], seat["position"] + 1
    if is_default_name(name) and len(name) < len("Player 1000"):
        name, number = "", int(name.split()[1])
    is_expected = bool(name) and seat["step"] == 0
    db.run("INSERT INTO holdings VALUES (?, ?, ?)", seat["id"], game["id"], seat["step"])
    db.run(
        """INSERT INTO seats (id, game_id, position, number, name, holding_id, is_expected,
        is_removed) VALUES (?1, ?2, ?3, ?4, ?5, ?1, ?6, ?7)""",
        *(seat["id"], game["id"], seat["position"], number, name, is_expected, seat["is_removed"]),
    )


def _tell_apart(db: Database, game: sqlite3.Row) -> None:
    """Schema 1 had no regulars, and let two players of one game have one name."""
    seated: set[str] = set()
    numbers: set[int] = set()
    statement = "SELECT * FROM seats WHERE game_id = ? ORDER BY is_removed, name != '', position"
    for seat in db.run(statement, game["id"]):
        number = next(it for it in count(seat["number"]) if it not in numbers)
        numbers.add(number)
        db.run("UPDATE seats SET number = ? WHERE id = ?", number, seat["id"])
        if seat["name"] and not game["is_sample"]:
            unless = () if seat["is_removed"] else seated
            regular = regular_named(db, HOME_GROUP, seat["name"], unless=unless)
            name_seat(db, seat["id"], regular.name, regular.id)
            note_seated(db, regular.id, game["started"])
            seated.add(regular.id)


def _bring_steps(db: Database, seat: sqlite3.Row, sightings: _Sightings) -> None:
    for step in db.run("SELECT * FROM old_steps WHERE seat_id = ?", seat["id"]):
        state, sighting_id = step["state"], None
        with _unless_damaged():
            old = json.loads(state)
            sighting_id = sightings.get((step["shot_id"], old["landscape_index"]))
            state = dump_holding(_holding(old))
        db.run(
            """INSERT INTO steps (holding_id, step, sighting_id, phone, state, id)
            VALUES (?, ?, ?, '', ?, ?)""",
            *(seat["id"], step["step"], sighting_id, state, new_id()),
        )
        db.run(
            """UPDATE photos SET game_id = ?, is_pending = 0
            WHERE id = (SELECT photo_id FROM old_shots WHERE id = ?)""",
            seat["game_id"],
            step["shot_id"],
        )


def _finish(db: Database, game: sqlite3.Row, seat_ids: list[str]) -> None:
    """`play` scores it again in full; until then the totals of that time stand in."""
    db.run(
        "UPDATE games SET is_finished = 1, played = started, rules_version = ? WHERE id = ?",
        _RULES_VERSION,
        game["id"],
    )
    results = json.loads(game["results"])
    standings = [(result["total"], result["winner"]) for result in results]
    for seat_id, (total, is_winner) in zip(seat_ids, standings, strict=True):
        rank = 1 + sum(other > (total, is_winner) for other in standings)
        values = (seat_id, total, rank, is_winner)
        db.run("INSERT INTO results VALUES (?, ?, ?, ?, NULL, NULL)", *values)


@contextmanager
def _unless_damaged() -> Iterator[None]:
    with suppress(ValueError, LookupError, TypeError, ArithmeticError):
        yield


def _holding(old: dict[str, Any]) -> Holding:
    return Holding(
        Landscape((Hex(*place), _tile(tile)) for place, tile in old["tiles"]),
        old["nature_tokens"],
        settled=frozenset(Hex(*place) for place in old["settled"]),
        nature_given=old["nature_confirmed"] and bool(old["tiles"] or old["nature_tokens"]),
    )


def _landscape_reading(old: dict[str, Any]) -> LandscapeReading:
    return LandscapeReading(
        tuple(map(_tile_reading, old["tiles"])),
        tuple(map(tuple, old["homography"])),
        tuple(map(_tile_reading, old["maybe_missing"])),
        tuple(map(tuple, old["nature_points"])),
        old["cut_off"],
        advice=(Advice.CUT_OFF,) if old["cut_off"] else (),
    )


def _tile_reading(old: dict[str, Any]) -> TileReading:
    return TileReading(
        Hex(*old["place"]),
        _tile(old["tile"]),
        tuple(old["center"]),
        old["presence_confidence"],
        old["face_confidence"],
        old["animal_confidence"],
        _tile(old["runner_up"]) if old["runner_up"] else None,
    )


def _tile(old: dict[str, Any]) -> Tile:
    return Tile(tuple(map(Habitat, old["edges"])), old["animal"] and Animal(old["animal"]))
