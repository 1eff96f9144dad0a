"""Saved games: starting, loading, finishing, deleting. Every look-up by id names the group."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, tzinfo

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.days import dates_in, day_in, save_day, save_played
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from cascadia_scorer.storage.formats.caveats import parse_caveat
from cascadia_scorer.storage.formats.setups import dump_setup, parse_setup
from cascadia_scorer.storage.game_aliases import note_deleted, was_deleted
from cascadia_scorer.storage.photos import release_photo, unplaced_photo
from cascadia_scorer.storage.regulars import forget_unseated
from cascadia_scorer.storage.seats import load_seats
from models.messages import say
from models.setup import Setup
from models.table import Seat, Table, shown_name

# A player's last game is sought no further back, so that a long history costs nothing.
_RECENT_GAMES = 30


def add_game(db: Database, group: str, setup: Setup, *, is_sample: bool = False) -> str:
    """An open game with no seats yet."""
    game_id = new_id()
    db.run(
        "INSERT INTO games (id, group_id, started, is_sample, setup) VALUES (?, ?, ?, ?, ?)",
        *(game_id, group, time.time(), is_sample, dump_setup(setup)),
    )
    return game_id


def load_table(db: Database, group: str, game_id: str, zone: tzinfo = UTC) -> Table:
    """Loads a game. `zone` is the phone's, for one that has no day of its own yet."""
    with db.reading():
        for row in db.run("SELECT * FROM games WHERE id = ? AND group_id = ?", game_id, group):
            seats = _sound_seats(db, game_id)
            if row["is_sample"]:
                seats = tuple(
                    replace(it, given_name=shown_name(it.given_name, True)) for it in seats
                )
            is_finished = bool(row["is_finished"])
            if is_finished and not seats:
                raise DamagedGame
            return Table(
                game_id,
                revision(db, group, game_id),
                *dates_in(row, zone),
                is_finished,
                bool(row["is_sample"]),
                parse_setup(row["setup"]),
                seats,
                row["rematch_id"],
                None if is_finished else unplaced_photo(db, game_id),
                row["note"] if isinstance(row["note"], str) else "",
                bool(row["is_left_out"]),
                parse_caveat(row["caveat"], len(seats)),
                bool(row["is_day_guessed"]),
            )
    if was_deleted(db, group, game_id):
        raise NotFound(say("game.gone", "That game has been deleted."))
    raise NotFound(
        say(
            "game.unknown", "That game is not here. It may be on another phone or in another group."
        )
    )


def _sound_seats(db: Database, game_id: str) -> tuple[Seat, ...]:
    """Loads the seats and checks their types, since SQLite lets any column hold anything."""
    try:
        seats = load_seats(db, game_id)
        for seat in seats:
            texts = (seat.id, seat.holding_id, seat.regular_id or "", seat.pick or "")
            if not all(isinstance(it, str) for it in (*texts, *seat.vouched, seat.player.name)):
                raise DamagedGame
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedGame from error
    return seats


def is_open(db: Database, group: str, game_id: str | None) -> bool:
    statement = "SELECT NOT is_finished FROM games WHERE id = ? AND group_id = ?"
    return bool(db.value(statement, game_id, group))


def revision(db: Database, group: str, game_id: str | None) -> int:
    """The count of changes to a game, or with None to the group's lists. -1 if it is gone."""
    if game_id:
        statement = "SELECT CAST(revision AS INTEGER) FROM games WHERE id = ? AND group_id = ?"
        found = db.value(statement, game_id, group)
    else:
        found = db.value("SELECT revision FROM groups WHERE id = ?", group)
    return -1 if found is None else int(found)


def advance_revision(db: Database, group: str, game_id: str | None) -> None:
    if game_id:
        statement = "UPDATE games SET revision = revision + 1 WHERE id = ? AND group_id = ?"
        db.run(statement, game_id, group)
    else:
        db.run("UPDATE groups SET revision = revision + 1 WHERE id = ?", group)


def save_setup(db: Database, game_id: str, setup: Setup) -> None:
    db.run("UPDATE games SET setup = ? WHERE id = ?", dump_setup(setup), game_id)


def last_setup(db: Database, group: str, regular_id: str | None, *, but: str = "") -> Setup | None:
    """The setup of this regular's latest finished game, or failing that of the group's.

    A game that came from elsewhere, which has an alias and no start, sets no rules here.
    """
    rows = db.run(
        """SELECT setup FROM (
            SELECT id, day, played, setup FROM games WHERE group_id = ? AND is_finished = 1
            AND NOT is_sample AND id != ? AND (EXISTS (SELECT 1 FROM starts WHERE game_id = id)
                OR NOT EXISTS (SELECT 1 FROM game_aliases WHERE game_id = id))
            ORDER BY day DESC, played DESC LIMIT ?) AS recent
        ORDER BY EXISTS (SELECT 1 FROM seats INDEXED BY seats_by_game
            WHERE game_id = recent.id AND regular_id = ? AND NOT is_removed) DESC,
            day DESC, played DESC""",
        *(group, but, _RECENT_GAMES, regular_id),
    )
    for (text,) in rows:
        with suppress(DamagedGame):
            return parse_setup(text)
    return None


def save_note(db: Database, game_id: str, note: str) -> None:
    db.run("UPDATE games SET note = ? WHERE id = ?", note, game_id)


def save_left_out(db: Database, game_id: str, is_left_out: bool) -> None:
    db.run("UPDATE games SET is_left_out = ? WHERE id = ?", is_left_out, game_id)


def mark_finished(db: Database, game_id: str, zone: tzinfo = UTC) -> None:
    """Finishes a game. The first time, it gets today's date in `zone`, unless it has a day."""
    statement = "UPDATE games SET is_finished = 1 WHERE id = ? RETURNING played, day"
    for played, chosen_day in db.run(statement, game_id):
        if played is None:
            save_played(db, game_id, datetime.now(zone))
            if day := day_in(chosen_day):
                save_day(db, game_id, day)


def mark_open(db: Database, game_id: str) -> None:
    """Opens a game again, and drops its results."""
    with db.transaction():
        db.run(
            "UPDATE games SET is_finished = 0, is_counted = 0, rules_version = NULL WHERE id = ?",
            game_id,
        )
        db.run(
            "DELETE FROM results WHERE seat_id IN (SELECT id FROM seats WHERE game_id = ?)", game_id
        )


def link_rematch(db: Database, game_id: str, rematch_id: str) -> None:
    db.run("UPDATE games SET rematch_id = ? WHERE id = ?", rematch_id, game_id)


def delete_game(db: Database, group: str, game_id: str) -> None:
    """Deletes a game and its photos, save pending ones. It parses no row, so damage is no bar."""
    with db.transaction():
        photos = db.run(
            """SELECT id FROM photos WHERE game_id = ?1 AND NOT is_pending
            UNION SELECT photo_id FROM holdings JOIN steps ON holding_id = holdings.id
            JOIN sightings ON sightings.id = sighting_id WHERE game_id = ?1""",
            game_id,
        )
        if db.run("DELETE FROM games WHERE id = ? AND group_id = ? RETURNING id", game_id, group):
            for (photo_id,) in photos:
                release_photo(db, photo_id)
            note_deleted(db, group, game_id)
            forget_unseated(db, group)
            db.scrub_after_commit()
