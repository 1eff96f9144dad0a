"""The groups of a public server. Only a key's hash is stored."""

from __future__ import annotations

import secrets
import time

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.replaced_keys import key_hash, note_replacement, replacements

_KEY_BYTES = 16
_ROW_BYTES = 150
"""A row's ids and numbers, and its entries in the indexes."""
_OF_GAMES = "JOIN games ON games.id = game_id"
_WHAT_GROWS = {
    "games": "setup || note",
    "photos": "notes",
    "sightings JOIN photos ON photos.id = photo_id": "reading || coalesce(joining, '')",
    f"seats {_OF_GAMES}": "name || vouched",
    f"holdings {_OF_GAMES}": "''",
    f"steps JOIN holdings ON holdings.id = holding_id {_OF_GAMES}": "state",
    f"other_versions {_OF_GAMES}": "game_file || details",
    "game_aliases": "''",
    "regular_aliases": "''",
    "regulars": "name || folded",
    "receipts": "id || outcome",
}
"""The rows that a group can add to, and the text in each."""
_PHOTOS_AT_ONCE = 20
_REPLACE_KEY = "UPDATE OR IGNORE groups SET key_hash = ?2, next_key_hash = NULL WHERE key_hash = ?1"


def add_group(db: Database) -> tuple[str, str]:
    """Adds a group, and returns its id and its key."""
    group, key = new_id(), secrets.token_urlsafe(_KEY_BYTES)
    statement = "INSERT INTO groups (id, created, key_hash) VALUES (?, ?, ?)"
    db.run(statement, group, time.time(), key_hash(key))
    return group, key


def group_with_key(db: Database, key: str) -> str | None:
    """The group that a key opens. The first use of an offered key replaces the old one."""
    hashed = key_hash(key)
    group: str | None = db.value("SELECT id FROM groups WHERE key_hash = ?", hashed)
    either = "SELECT id FROM groups WHERE ? IN (key_hash, next_key_hash)"
    if not group and db.value(either, hashed):
        with db.transaction():  # Another request may be using it too.
            if group := db.value(either, hashed):
                replace_key(db, group, key)
    return group


def replace_key(db: Database, group: str, key: str) -> None:
    """Makes `key` the only one that opens the group, unless it is taken or replaced."""
    new = key_hash(key)
    with db.transaction():
        owner = db.value("SELECT id FROM groups WHERE ? IN (key_hash, next_key_hash)", new)
        old = db.value("SELECT key_hash FROM groups WHERE id = ?", group)
        was_replaced = new in dict(replacements(db.path.parent))
        if old not in (None, new) and owner in (None, group) and not was_replaced:
            note_replacement(db.path.parent, old, new)
            db.run(_REPLACE_KEY, old, new)


def repeat_replacements(db: Database) -> None:
    """Replaces again the keys that a restored database has brought back."""
    keys = {hashed for (hashed,) in db.run("SELECT key_hash FROM groups")}
    for old, new in replacements(db.path.parent):
        if old in keys:
            db.run(_REPLACE_KEY, old, new)
            keys.add(new)


def offer_key(db: Database, group: str) -> str:
    """Makes a new key. The old one lasts until it is used, so a lost answer locks nobody out."""
    key = secrets.token_urlsafe(_KEY_BYTES)
    db.run("UPDATE groups SET next_key_hash = ? WHERE id = ?", key_hash(key), group)
    return key


def group_name(db: Database, group: str) -> str:
    return db.value("SELECT name FROM groups WHERE id = ?", group) or ""


def rename_group(db: Database, group: str, name: str) -> None:
    db.run("UPDATE groups SET name = ? WHERE id = ?", name, group)


def delete_group(db: Database, group: str) -> None:
    """Deletes a group, a few photos at a time, so that other groups play on meanwhile."""
    while db.run(
        """DELETE FROM photos WHERE id IN (SELECT id FROM photos WHERE group_id = ? LIMIT ?)
        RETURNING id""",
        group,
        _PHOTOS_AT_ONCE,
    ):
        time.sleep(0.001)  # Lets a waiting thread take the lock.
    with db.transaction():
        db.run("DELETE FROM groups WHERE id = ?", group)
        db.scrub_after_commit()


def game_ids(db: Database, group: str) -> list[str]:
    rows = db.run("SELECT id FROM games WHERE group_id = ? ORDER BY started", group)
    return [game_id for (game_id,) in rows]


def idle_groups(db: Database, since: float) -> list[str]:
    """The public groups in which nothing has changed since this time."""
    rows = db.run(
        """SELECT id FROM groups WHERE key_hash IS NOT NULL AND created < ?1 AND NOT EXISTS (
            SELECT 1 FROM receipts WHERE group_id = groups.id AND added >= ?1)""",
        since,
    )
    return [group for (group,) in rows]


def group_bytes(db: Database, group: str) -> int:
    """What it stores: its pictures, and every row, undo steps and receipts included."""
    parts = [
        ("bytes", "photos"),
        *(
            (f"{_ROW_BYTES} + length(CAST({text} AS BLOB))", rows)
            for rows, text in _WHAT_GROWS.items()
        ),
    ]
    with db.reading():
        return sum(
            int(db.value(f"SELECT total({size}) FROM {rows} WHERE group_id = ?", group))
            for size, rows in parts
        )


def database_bytes(db: Database) -> int:
    """The bytes in use. What has been deleted is room again, though the file does not shrink."""
    statement = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.value(statement))
