"""Saved games: starting, loading, finishing, deleting. Every look-up by id names the group."""

from __future__ import annotations

import time
from contextlib import suppress
from datetime import UTC, datetime

from models.messages import say
from models.setup import Setup
from models.table import Table
from storage.database import Database, new_id
from storage.errors import DamagedGame, NotFound
from storage.formats.setups import dump_setup, parse_setup
from storage.photos import release_photo, unplaced_photo
from storage.regulars import forget_unseated
from storage.seats import load_seats

# A player's last game is sought no further back, so that a long history costs nothing.
_RECENT_GAMES = 30


def add_game(
    db: Database,
    group: str,
    setup: Setup,
    *,
    is_sample: bool = False,
    played: datetime | None = None,
    twin_id: str | None = None,
) -> str:
    """An open game with no seats yet."""
    game_id = new_id()
    db.run(
        """INSERT INTO games (id, group_id, started, played, is_sample, twin_id, setup)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(game_id, group, time.time(), played.timestamp() if played else None),
        *(is_sample, twin_id, dump_setup(setup)),
    )
    return game_id


def load_table(db: Database, group: str, game_id: str) -> Table:
    with db.reading():
        for row in db.run("SELECT * FROM games WHERE id = ? AND group_id = ?", game_id, group):
            return Table(
                game_id,
                row["revision"],
                datetime.fromtimestamp(row["started"], UTC),
                None if row["played"] is None else datetime.fromtimestamp(row["played"], UTC),
                bool(row["is_finished"]),
                bool(row["is_sample"]),
                parse_setup(row["setup"]),
                load_seats(db, game_id),
                row["rematch_id"],
                row["twin_id"],
                None if row["is_finished"] else unplaced_photo(db, game_id),
            )
    raise NotFound(say("game.gone", "That game has been deleted."))


def is_open(db: Database, group: str, game_id: str | None) -> bool:
    statement = "SELECT NOT is_finished FROM games WHERE id = ? AND group_id = ?"
    return bool(db.value(statement, game_id, group))


def revision(db: Database, group: str, game_id: str | None) -> int:
    """Of a game, or with None of the group's lists. It is -1 for one that is gone."""
    if game_id:
        statement = "SELECT revision FROM games WHERE id = ? AND group_id = ?"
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
    """That of this regular's latest finished game, or failing that the group's."""
    rows = db.run(
        """SELECT setup FROM (
            SELECT id, played, setup FROM games WHERE group_id = ? AND is_finished = 1
            AND NOT is_sample AND id != ? ORDER BY played DESC LIMIT ?) AS recent
        ORDER BY EXISTS (SELECT 1 FROM seats INDEXED BY seats_by_game
            WHERE game_id = recent.id AND regular_id = ? AND NOT is_removed) DESC, played DESC""",
        *(group, but, _RECENT_GAMES, regular_id),
    )
    for (text,) in rows:
        with suppress(DamagedGame):
            return parse_setup(text)
    return None


def mark_finished(db: Database, game_id: str) -> None:
    db.run(
        """UPDATE games SET is_finished = 1, twin_id = NULL, played = coalesce(played, ?)
        WHERE id = ?""",
        time.time(),
        game_id,
    )


def mark_open(db: Database, game_id: str) -> None:
    """Its results go, since only a finished game has any."""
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
    """With its photos, save those still pending. It reads no row, so a damaged game goes too."""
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
            forget_unseated(db, group)
            db.scrub_after_commit()
