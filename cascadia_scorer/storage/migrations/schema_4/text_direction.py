"""Takes the marks that reverse the following text out of stored names and notes."""

from __future__ import annotations

from sqlite3 import Connection

from models.quoting import DIRECTION_MARKS
from models.table import caseless

_TEXTS = {
    "groups": "name",
    "regulars": "name",
    "seats": "name",
    "games": "note",
    "steps": "reseating",
}
_REMOVED = dict.fromkeys(map(ord, DIRECTION_MARKS))


def upgrade(db: Connection) -> None:
    for table, column in _TEXTS.items():
        marked = f"typeof({column}) = 'text' AND {column} GLOB '*[{DIRECTION_MARKS}]*'"
        rows = db.execute(f"SELECT rowid, {column} FROM {table} WHERE {marked}").fetchall()
        for rowid, text in rows:
            plain = text.translate(_REMOVED).strip() or "?"
            db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (plain, rowid))
            if table == "regulars":  # Where two now share a name, the league offers a merge.
                statement = "UPDATE OR IGNORE regulars SET folded = ? WHERE rowid = ?"
                db.execute(statement, (caseless(plain), rowid))
