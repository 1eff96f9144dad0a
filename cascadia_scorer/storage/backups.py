"""What a backup takes from the database, which games are in one, and the last reports."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import day_in

_RECENT_GAMES = 100
"""No more are looked at, so that a long history does not slow the first screen."""


class PhotoRow(NamedTuple):
    id: str
    digest: str = ""
    taken: date | None = None


class Size(NamedTuple):
    game_id: str | None
    """None stands for the photos that belong to no game."""
    photos: int
    photo_bytes: int


def sizes(db: Database, group: str) -> list[Size]:
    """One for each game, in the order in which they came here, and one for the other photos."""
    rows = db.run(
        """SELECT games.id, count(photos.id), total(bytes) FROM games
        LEFT JOIN photos INDEXED BY photos_by_game ON game_id = games.id WHERE games.group_id = ?
        GROUP BY games.rowid ORDER BY games.rowid""",
        group,
    ) + db.run(
        "SELECT NULL, count(*), total(bytes) FROM photos WHERE group_id = ? AND game_id IS NULL",
        group,
    )
    return [Size(game_id, photos, int(size)) for game_id, photos, size in rows]


def photo_rows(db: Database, group: str, game_id: str | None) -> list[PhotoRow]:
    """The photos that are filed in a game, or with None in no game. Oldest first."""
    statement = """SELECT id, digest, taken FROM photos INDEXED BY photos_by_game
        WHERE game_id IS ? AND group_id = ? ORDER BY added, rowid"""
    rows = db.run(statement, game_id, group)
    return [PhotoRow(photo_id, str(digest), day_in(taken)) for photo_id, digest, taken in rows]


def photo_with_picture(db: Database, group: str, jpeg: bytes, game_id: str | None) -> str | None:
    """The game's photo that has these very bytes. With None, any of the group's."""
    column = "game_id" if game_id else "group_id"
    photo_id: str | None = db.value(
        f"""SELECT id FROM photos CROSS JOIN pictures ON photo_id = id
        WHERE {column} = ? AND bytes = ? AND jpeg = ?""",
        *(game_id or group, len(jpeg), jpeg),
    )
    return photo_id


def free_photos(db: Database, game_id: str) -> None:
    """Takes a game's landscapes off their photos, so that those can outlast it."""
    statement = "UPDATE steps SET sighting_id = NULL WHERE holding_id IN"
    db.run(f"{statement} (SELECT id FROM holdings WHERE game_id = ?)", game_id)


def note_packed(db: Database, group: str, game_ids: Iterable[str]) -> None:
    """These games are in a file that is still on its way. An earlier one never arrived."""
    db.run(
        """DELETE FROM games_in_backups WHERE NOT is_delivered
        AND game_id IN (SELECT id FROM games WHERE group_id = ?)""",
        group,
    )
    statement = "INSERT OR IGNORE INTO games_in_backups SELECT id, 0 FROM games WHERE id = ?"
    for game_id in game_ids:
        db.run(statement, game_id)


def note_delivered(db: Database, group: str) -> None:
    statement = "UPDATE games_in_backups SET is_delivered = 1 WHERE game_id IN"
    db.run(f"{statement} (SELECT id FROM games WHERE group_id = ?)", group)


def note_in_backup(db: Database, game_id: str) -> None:
    db.run("INSERT OR REPLACE INTO games_in_backups VALUES (?, 1)", game_id)


def count_without_backup(db: Database, group: str) -> int:
    """How many of the latest finished games are in no backup."""
    statement = """SELECT count(*) FROM (
            SELECT id FROM games WHERE group_id = ? AND is_finished = 1 AND NOT is_sample
            ORDER BY day DESC LIMIT ?)
        WHERE NOT EXISTS (SELECT 1 FROM games_in_backups WHERE game_id = id AND is_delivered)"""
    return int(db.value(statement, group, _RECENT_GAMES))


def save_report(db: Database, group: str, topic: str, report: str) -> None:
    db.run("INSERT OR REPLACE INTO reports VALUES (?, ?, ?)", group, topic, report)


def load_report(db: Database, group: str, topic: str) -> str | None:
    statement = "SELECT report FROM reports WHERE group_id = ? AND topic = ?"
    report: str | None = db.value(statement, group, topic)
    return report
