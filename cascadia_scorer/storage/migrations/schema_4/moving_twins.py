"""A copy that waited for a player's choice was an open game. It becomes another version."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from datetime import UTC, date, datetime

from cascadia_scorer.storage.formats.caveats import parse_caveat
from cascadia_scorer.storage.formats.details import Details, LookDetails, SeatDetails, dump_details
from cascadia_scorer.storage.formats.holdings import parse_holding
from cascadia_scorer.storage.formats.setups import parse_setup
from models.game import default_name
from models.game_file import dump_game
from models.game_marks import Claims, Marks

_SEATS = """SELECT seats.*, state, photo_id, sightings.number AS spot FROM seats
    JOIN holdings ON holdings.id = seats.holding_id
    JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
    LEFT JOIN sightings ON sightings.id = sighting_id
    WHERE seats.game_id = ? AND NOT is_removed ORDER BY position"""


def upgrade(db: sqlite3.Connection) -> None:
    twins = db.execute(
        """SELECT twin.*, backed_up.is_finished AS is_over FROM games AS twin
        JOIN games AS first ON first.id = twin.twin_id AND first.twin_id IS NULL
        LEFT JOIN backed_up ON game_id = twin.id WHERE NOT twin.is_finished"""
    )
    for twin in twins.fetchall():
        with suppress(ValueError, TypeError, AttributeError):  # A damaged one stays a game.
            _convert(db, twin)
    db.execute("DROP TABLE backed_up")
    db.execute("DROP INDEX games_by_twin")
    db.execute("ALTER TABLE games DROP COLUMN twin_id")


def _convert(db: sqlite3.Connection, twin: sqlite3.Row) -> None:
    game_id, rows = twin["id"], db.execute(_SEATS, [twin["id"]]).fetchall()
    setup, seats = parse_setup(twin["setup"]), [_seat(row) for row in rows]
    names = [row["name"] or default_name(row["number"] - 1) for row in rows]
    game = setup.game(tuple(it.holding.player(name) for it, name in zip(seats, names, strict=True)))
    aliases = db.execute("SELECT alias FROM game_aliases WHERE game_id = ?", [game_id])
    marks = Marks(
        game_id,
        is_open=not twin["is_over"],
        is_sample=bool(twin["is_sample"]),
        day=date.fromisoformat(twin["day"]) if twin["day"] else None,
        note=twin["note"],
        is_left_out=bool(twin["is_left_out"]),
        caveat=parse_caveat(twin["caveat"], len(rows)),
        claims=tuple(Claims(frozenset(row["vouched"].split()), row["pick"]) for row in rows),
        started=None if twin["is_over"] else datetime.fromtimestamp(twin["started"], UTC),
        aliases=tuple(alias for (alias,) in aliases),
    )
    files = dump_game(game, marks), dump_details(Details(setup=setup, seats=seats))
    db.execute(
        "INSERT INTO other_versions VALUES (?1, ?2, ?1, ?1, 0, ?3, ?4)",
        (game_id, twin["twin_id"], *files),
    )
    db.execute("UPDATE photos SET game_id = ? WHERE game_id = ?", (twin["twin_id"], game_id))
    db.execute(
        "DELETE FROM steps WHERE holding_id IN (SELECT id FROM holdings WHERE game_id = ?)",
        [game_id],
    )
    for table in ("seats", "holdings", "starts", "game_aliases", "games_in_backups"):
        db.execute(f"DELETE FROM {table} WHERE game_id = ?", [game_id])
    db.execute("UPDATE starts SET joined_id = NULL WHERE joined_id = ?", [game_id])
    db.execute("DELETE FROM games WHERE id = ?", [game_id])


def _seat(row: sqlite3.Row) -> SeatDetails:
    looks = [LookDetails(f"{row['photo_id']}.jpg", row["spot"])] if row["photo_id"] else []
    return SeatDetails(parse_holding(row["state"]), looks)
