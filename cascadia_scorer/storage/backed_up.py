"""The rows that saving and opening a backup file read and write."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import day_in
from cascadia_scorer.storage.formats.holdings import dump_holding
from models.holding import Holding

_RECENT_GAMES = 100
"""No more are looked at, so that a long history does not slow the first screen."""


class PhotoRow(NamedTuple):
    id: str
    digest: str
    taken: date | None


def mark_backed_up(db: Database, game_id: str, *, is_finished: bool) -> None:
    statement = "INSERT OR REPLACE INTO backed_up SELECT id, ? FROM games WHERE id = ?"
    db.run(statement, is_finished, game_id)


def is_finished_in_backup(db: Database, game_id: str) -> bool:
    return bool(db.value("SELECT is_finished FROM backed_up WHERE game_id = ?", game_id))


def count_without_backup(db: Database, group: str) -> int:
    """Of the latest finished games."""
    statement = """SELECT count(*) FROM (
            SELECT id FROM games WHERE group_id = ? AND is_finished = 1 AND NOT is_sample
            ORDER BY day DESC LIMIT ?)
        WHERE NOT EXISTS (SELECT 1 FROM backed_up WHERE game_id = id AND is_finished)"""
    return int(db.value(statement, group, _RECENT_GAMES))


def count_games_and_photos(db: Database, group: str) -> tuple[int, int, int]:
    """Its games, its photos, and their bytes."""
    [(games, photos, size)] = db.run(
        """SELECT (SELECT count(*) FROM games WHERE group_id = ?1), count(*), total(bytes)
        FROM photos WHERE group_id = ?1""",
        group,
    )
    return games, photos, int(size)


def twin_ids(db: Database, group: str) -> list[str]:
    """The copies of which nobody has said yet whether they are wanted."""
    statement = """SELECT id FROM games WHERE group_id = ? AND is_finished = 0
        AND twin_id IS NOT NULL ORDER BY started"""
    return [game_id for (game_id,) in db.run(statement, group)]


def forget_twin(db: Database, game_id: str) -> None:
    db.run("UPDATE games SET twin_id = NULL WHERE id = ?", game_id)


def forget_origins(db: Database, game_id: str) -> None:
    """It is a game of its own from now on, whichever it was copied from."""
    db.run("DELETE FROM marks WHERE game_id = ? AND mark LIKE 'origin:%'", game_id)


def fingerprints_of(db: Database, game_id: str) -> set[str]:
    return {str(it) for (it,) in db.run("SELECT mark FROM marks WHERE game_id = ?", game_id)}


def save_fingerprints(db: Database, game_id: str, fingerprints: Iterable[str]) -> None:
    for fingerprint in fingerprints:
        db.run("INSERT OR IGNORE INTO marks VALUES (?, ?)", fingerprint, game_id)


def photo_rows(db: Database, group: str) -> dict[str | None, list[PhotoRow]]:
    """By their game's id, oldest first."""
    by_game: dict[str | None, list[PhotoRow]] = {}
    statement = "SELECT game_id, id, digest, taken FROM photos WHERE group_id = ? ORDER BY added"
    for game_id, photo_id, digest, text in db.run(statement, group):
        by_game.setdefault(game_id, []).append(PhotoRow(photo_id, str(digest), day_in(text)))
    return by_game


def photo_with_picture(db: Database, group: str, jpeg: bytes, game_id: str | None) -> str | None:
    """The game's photo that has these very bytes. With None, any of the group's."""
    column = "game_id" if game_id else "group_id"
    photo_id: str | None = db.value(
        f"""SELECT id FROM photos CROSS JOIN pictures ON photo_id = id
        WHERE {column} = ? AND bytes = ? AND jpeg = ?""",
        *(game_id or group, len(jpeg), jpeg),
    )
    return photo_id


def unread_photos(db: Database, game_id: str) -> list[str]:
    """Those that came from a backup without their readings, which no player's screen shows."""
    statement = "SELECT id FROM photos WHERE game_id = ? AND width = 0 ORDER BY added"
    return [photo_id for (photo_id,) in db.run(statement, game_id)]


def overwrite_holding(db: Database, holding_id: str, holding: Holding) -> None:
    """Without a step for Undo: it is the same landscape, now with its photo."""
    db.run(
        """UPDATE steps SET state = ?, sighting_id = ?
        WHERE (holding_id, step) = (SELECT id, step FROM holdings WHERE id = ?)""",
        *(dump_holding(holding), holding.sighting_id, holding_id),
    )


def save_report(db: Database, group: str, report: str) -> None:
    db.run("INSERT OR REPLACE INTO opened_backups VALUES (?, ?)", group, report)


def load_report(db: Database, group: str) -> str | None:
    report: str | None = db.value("SELECT report FROM opened_backups WHERE group_id = ?", group)
    return report
