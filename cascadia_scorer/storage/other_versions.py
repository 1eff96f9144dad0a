"""Versions of a game that wait for a player's choice, and the differences already decided."""

from __future__ import annotations

from typing import NamedTuple

from cascadia_scorer.storage.database import Database, new_id
from models.game_marks import Marks

_COLUMNS = "other_versions.id, game_id, CAST(game_file AS BLOB), CAST(details AS BLOB)"
_OF_GROUP = "FROM other_versions CROSS JOIN games ON games.id = game_id WHERE group_id = ?"


class OtherVersion(NamedTuple):
    id: str
    game_id: str
    game_file: bytes
    details: bytes
    """As in a backup. Its photos are filed in the game."""


def add_version(
    db: Database, game_id: str, digest: str, marks: Marks, game_file: str, details: str
) -> None:
    """One with the same digest may be waiting already."""
    statement = "INSERT OR IGNORE INTO other_versions VALUES (?, ?, ?, ?, ?, ?, ?)"
    db.run(statement, new_id(), game_id, digest, marks.id or "", marks.revision, game_file, details)


def delete_version(db: Database, version_id: str) -> None:
    db.run("DELETE FROM other_versions WHERE id = ?", version_id)


def delete_earlier_versions(db: Database, game_id: str, marks: Marks) -> None:
    """Deletes those that came from the same place, before it was changed there."""
    statement = """DELETE FROM other_versions
        WHERE game_id = ? AND source = ? AND revision BETWEEN 1 AND ? - 1"""
    db.run(statement, game_id, marks.id, marks.revision)


def load_version(db: Database, group: str, version_id: str) -> OtherVersion | None:
    rows = db.run(f"SELECT {_COLUMNS} {_OF_GROUP} AND other_versions.id = ?", group, version_id)
    return OtherVersion(*rows[0]) if rows else None


def versions_of(db: Database, game_id: str) -> list[OtherVersion]:
    statement = f"SELECT {_COLUMNS} FROM other_versions WHERE game_id = ? ORDER BY rowid"
    return [OtherVersion(*row) for row in db.run(statement, game_id)]


def games_with_versions(db: Database, group: str) -> list[str]:
    rows = db.run(f"SELECT game_id {_OF_GROUP} ORDER BY other_versions.rowid", group)
    return list(dict.fromkeys(game_id for (game_id,) in rows))


def decline(db: Database, game_id: str, difference: str) -> None:
    db.run("INSERT OR IGNORE INTO declined VALUES (?, ?)", game_id, difference)


def declined(db: Database, game_id: str) -> set[str]:
    return {it for (it,) in db.run("SELECT difference FROM declined WHERE game_id = ?", game_id)}


def forget_declined(db: Database, game_id: str) -> None:
    db.run("DELETE FROM declined WHERE game_id = ?", game_id)
