"""How a regular is known again: by digests of their ids elsewhere, and of their other names."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from enum import StrEnum

from cascadia_scorer.storage.database import Database
from models.game_marks import MOST_ALIASES, Person
from models.table import folded


class Kind(StrEnum):
    ID = "id"
    FORMER_NAME = "former"
    NAME_ELSEWHERE = "elsewhere"


def spelling_of(name: str) -> str:
    """A digest of the name, so that a link does not give away an old nickname."""
    return hashlib.sha256(folded(name).encode(errors="replace")).hexdigest()[:8]


def id_alias(regular_id: str) -> str:
    return hashlib.sha256(regular_id.encode(errors="replace")).hexdigest()[:12]


def add_aliases(db: Database, regular_id: str, kind: Kind, aliases: Iterable[str]) -> None:
    """One that another regular has stays theirs."""
    statement = "INSERT OR IGNORE INTO regular_aliases SELECT group_id, ?, ?, id FROM regulars"
    for alias in aliases:
        db.run(f"{statement} WHERE id = ?", kind, alias, regular_id)


def note_former_name(db: Database, regular_id: str) -> None:
    """Call it before the name changes."""
    for group, name in db.run("SELECT group_id, name FROM regulars WHERE id = ?", regular_id):
        statement = "INSERT OR REPLACE INTO regular_aliases VALUES (?, ?, ?, ?)"
        db.run(statement, group, Kind.FORMER_NAME, spelling_of(str(name)), regular_id)


def pass_on_aliases(db: Database, leaving_id: str, staying_id: str) -> None:
    """Makes one regular known by all that another is, who is about to be merged into them."""
    note_former_name(db, leaving_id)
    add_aliases(db, leaving_id, Kind.ID, [id_alias(leaving_id)])
    db.run("UPDATE regular_aliases SET regular_id = ? WHERE regular_id = ?", staying_id, leaving_id)


def regulars_known_as(db: Database, group: str, kind: Kind, aliases: Iterable[str]) -> list[str]:
    statement = "SELECT regular_id FROM regular_aliases WHERE (group_id, kind, alias) = (?, ?, ?)"
    return [it for alias in aliases for (it,) in db.run(statement, group, kind, alias)]


def person(db: Database, regular_id: str) -> Person:
    statement = "SELECT kind, alias FROM regular_aliases WHERE regular_id = ? ORDER BY rowid"
    rows = db.run(statement, regular_id)
    ids, names = (
        [str(alias) for kind, alias in rows if kind == wanted]
        for wanted in (Kind.ID, Kind.FORMER_NAME)
    )
    return Person((*ids[: MOST_ALIASES - 1], id_alias(regular_id)), tuple(names[-MOST_ALIASES:]))
