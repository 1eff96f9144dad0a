"""How a game is found again: by the ids that it has had, or by its landscapes' outlines.

An alias is a digest of an id. A game's aliases outlast it, and are all that records its deletion.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable

from cascadia_scorer.storage.database import Database

_IS_DELETED = "NOT EXISTS (SELECT 1 FROM games WHERE id = game_id)"


def alias_of(game_id: str) -> str:
    return hashlib.sha256(game_id.encode(errors="replace")).hexdigest()[:16]


def add_aliases(db: Database, group: str, game_id: str, aliases: Iterable[str]) -> None:
    for alias in aliases:
        db.run("INSERT OR IGNORE INTO game_aliases VALUES (?, ?, ?)", group, alias, game_id)


def aliases(db: Database, game_id: str) -> list[str]:
    """The ids that a game has had, oldest first."""
    rows = db.run("SELECT alias FROM game_aliases WHERE game_id = ? ORDER BY rowid", game_id)
    return [str(alias) for (alias,) in rows]


def games_known_as(db: Database, group: str, known_as: Iterable[str]) -> list[str]:
    """The games, deleted ones too, that have any of these aliases."""
    statement = "SELECT game_id FROM game_aliases WHERE group_id = ? AND alias = ?"
    found = (game_id for alias in known_as for (game_id,) in db.run(statement, group, alias))
    return list(dict.fromkeys(found))


def pass_on_aliases(db: Database, old_id: str, new_id: str) -> None:
    """Makes a game the successor of one that was deleted."""
    db.run("UPDATE OR REPLACE game_aliases SET game_id = ? WHERE game_id = ?", new_id, old_id)


def note_deleted(db: Database, group: str, game_id: str) -> None:
    add_aliases(db, group, game_id, [alias_of(game_id)])


def was_deleted(db: Database, group: str, game_id: str) -> bool:
    statement = f"SELECT 1 FROM game_aliases WHERE group_id = ? AND alias = ? AND {_IS_DELETED}"
    return bool(db.run(statement, group, alias_of(game_id)))


def deleted_aliases(db: Database, group: str, most: int) -> list[str]:
    """The ids of the deleted games, newest first."""
    statement = f"""SELECT alias FROM game_aliases WHERE group_id = ? AND {_IS_DELETED}
        ORDER BY rowid DESC LIMIT ?"""
    return [str(alias) for (alias,) in db.run(statement, group, most)]


def games_to_outline(db: Database, group: str) -> list[tuple[str, int]]:
    """The id and revision of each game that has changed since its outlines were saved."""
    statement = "SELECT id, revision FROM games WHERE group_id = ? AND outlined IS NOT revision"
    return [(str(game_id), revision) for game_id, revision in db.run(statement, group)]


def save_outlines(db: Database, game_id: str, revision: int, outlines: Iterable[str]) -> None:
    if db.run("UPDATE games SET outlined = ? WHERE id = ? RETURNING 1", revision, game_id):
        db.run("DELETE FROM outlines WHERE game_id = ?", game_id)
        for outline in set(outlines):
            db.run("INSERT INTO outlines VALUES (?, ?)", outline, game_id)


def games_outlined(db: Database, group: str, outline: str, most: int) -> list[str]:
    statement = """SELECT id FROM outlines CROSS JOIN games ON id = game_id
        WHERE outline = ? AND group_id = ? LIMIT ?"""
    return [game_id for (game_id,) in db.run(statement, outline, group, most)]
