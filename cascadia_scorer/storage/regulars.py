"""A group's regular players, and whose each phone is."""

from __future__ import annotations

import time
from collections.abc import Container
from itertools import chain, count

from cascadia_scorer.storage.database import Database, new_id
from cascadia_scorer.storage.errors import NotFound
from cascadia_scorer.storage.regular_aliases import note_former_name, pass_on_aliases
from models.game import MAX_NAME_LENGTH
from models.messages import say
from models.table import Regular, caseless, folded


def list_regulars(db: Database, group: str) -> list[Regular]:
    """The group's regulars, those who played last first."""
    statement = """SELECT id, CAST(name AS TEXT) FROM regulars WHERE group_id = ?
        ORDER BY last_seated DESC, rowid"""
    return [Regular(*row) for row in db.run(statement, group)]


def load_regular(db: Database, group: str, regular_id: str) -> Regular:
    statement = "SELECT id, name FROM regulars WHERE id = ? AND group_id = ?"
    for row in db.run(statement, regular_id, group):
        return Regular(*row)
    raise NotFound(say("regular.gone", "That player is not in this group."))


def find_regular(db: Database, group: str, name: str) -> Regular | None:
    """The regular of this name. Of two look-alikes, the one that is spelt this way."""
    alike = [it for it in list_regulars(db, group) if folded(it.name) == folded(name)]
    return min(alike, key=lambda it: caseless(it.name) != caseless(name), default=None)


def regular_named(db: Database, group: str, name: str, *, unless: Container[str] = ()) -> Regular:
    """The regular of this name, who is added if new.

    Two of one name in a game are two people, so with the first in `unless` it gives "Sam (2)".
    """
    numbered = (f"{name[: MAX_NAME_LENGTH - 4]} ({number})" for number in count(2))
    found = (find_regular(db, group, it) or _add(db, group, it) for it in chain([name], numbered))
    return next(regular for regular in found if regular.id not in unless)


def _add(db: Database, group: str, name: str) -> Regular:
    regular = Regular(new_id(), name)
    db.run("INSERT INTO regulars VALUES (?, ?, ?, ?, 0)", regular.id, group, name, caseless(name))
    return regular


def note_seated(db: Database, regular_id: str, when: float | None = None) -> None:
    statement = "UPDATE regulars SET last_seated = max(last_seated, ?) WHERE id = ?"
    db.run(statement, when or time.time(), regular_id)


def rename_regular(db: Database, regular_id: str, name: str) -> list[str]:
    """Returns the games in which the name changed."""
    if db.value("SELECT name FROM regulars WHERE id = ?", regular_id) != name:
        note_former_name(db, regular_id)
    statement = "UPDATE regulars SET name = ?, folded = ? WHERE id = ?"
    db.run(statement, name, caseless(name), regular_id)
    return _reseat(db, regular_id, Regular(regular_id, name))


def merge_regulars(db: Database, leaving_id: str, staying: Regular) -> list[str]:
    """Returns the games in which the name changed."""
    games = _reseat(db, leaving_id, staying)
    db.run("UPDATE phones SET regular_id = ? WHERE regular_id = ?", staying.id, leaving_id)
    pass_on_aliases(db, leaving_id, staying.id)
    remove_regular(db, leaving_id)
    return games


def remove_regular(db: Database, regular_id: str) -> None:
    db.run("DELETE FROM regulars WHERE id = ?", regular_id)


def is_seated(db: Database, regular_id: str) -> bool:
    return bool(
        db.run("SELECT 1 FROM seats WHERE regular_id = ? AND NOT is_removed LIMIT 1", regular_id)
    )


def have_met(db: Database, first_id: str, second_id: str) -> bool:
    """Whether the two have sat in one game. It goes through the first one's games."""
    statement = """SELECT 1 FROM seats AS first CROSS JOIN seats AS second INDEXED BY seats_by_game
        ON second.game_id = first.game_id WHERE first.regular_id = ? AND second.regular_id = ?
        AND NOT first.is_removed AND NOT second.is_removed LIMIT 1"""
    return bool(db.run(statement, first_id, second_id))


def _reseat(db: Database, regular_id: str, successor: Regular) -> list[str]:
    statement = "UPDATE seats SET name = ?, regular_id = ? WHERE regular_id = ? RETURNING game_id"
    return [game for (game,) in db.run(statement, successor.name, successor.id, regular_id)]


def forget_unseated(db: Database, group: str) -> None:
    """Removes the regulars who are in no game, so that a mistyped name is not offered for ever."""
    db.run(
        """DELETE FROM regulars WHERE group_id = ?
        AND NOT EXISTS (SELECT 1 FROM seats WHERE regular_id = regulars.id)""",
        group,
    )


def phone_owner(db: Database, group: str, phone: str) -> str | None:
    statement = "SELECT regular_id FROM phones WHERE group_id = ? AND id = ?"
    regular_id: str | None = db.value(statement, group, phone)
    return regular_id


def set_phone_owner(
    db: Database, group: str, phone: str, regular_id: str | None, *, unless_known: bool = False
) -> None:
    conflict = "IGNORE" if unless_known else "REPLACE"
    db.run(f"INSERT OR {conflict} INTO phones VALUES (?, ?, ?)", group, phone, regular_id)
