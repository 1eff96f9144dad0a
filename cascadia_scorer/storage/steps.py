"""The undo history: each holding's earlier and later states, within a limit for each game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.formats.holdings import dump_holding, parse_holding
from cascadia_scorer.storage.formats.reseatings import Reseating, parse_reseating
from cascadia_scorer.storage.holdings import STEP_COLUMNS, STEP_JOINS, holding_in
from cascadia_scorer.storage.sightings import drop_if_unused, keep_joined
from models.holding import Holding

MOST_HISTORY_BYTES = 128_000
"""Of a game's steps that only Undo or Redo can reach: about a hundred corrections."""
_BYTES_IN_A_ROW = 150
"""Beside its texts: ids, and entries in indexes."""


class Direction(IntEnum):
    UNDO = -1
    REDO = 1


@dataclass(frozen=True, slots=True)
class Step:
    """What one command did to one holding."""

    id: str
    phone: str
    """Empty if it is not known."""
    before: Holding
    after: Holding
    reseating: Reseating | None


def save_step(db: Database, holding_id: str, holding: Holding, step_id: str, phone: str) -> None:
    """Makes this the holding's newest state. Steps that were undone can no longer be redone."""
    with db.transaction():
        step, game_id = db.run(
            """UPDATE holdings SET step = step + NOT EXISTS (SELECT 1 FROM steps
                WHERE holding_id = ?1 AND steps.step = holdings.step AND steps.id = ?2)
            WHERE id = ?1 RETURNING step, game_id""",
            holding_id,
            step_id,
        )[0]
        keep_joined(db, holding.sighting)
        statement = "DELETE FROM steps WHERE holding_id = ? AND step >= ? RETURNING sighting_id"
        gone = [sighting_id for (sighting_id,) in db.run(statement, holding_id, step)]
        db.run(
            """INSERT INTO steps (holding_id, step, sighting_id, phone, state, id)
            VALUES (?, ?, ?, ?, ?, ?)""",
            *(holding_id, step, holding.sighting_id, phone, dump_holding(holding), step_id),
        )
        for sighting_id in {*gone, *_trim_history(db, game_id, step_id)}:
            drop_if_unused(db, sighting_id)


def save_reseating(db: Database, holding_id: str, step_id: str, reseating: Reseating) -> None:
    """Saves the reseating of the step that Undo or Redo would take, and no other of its id."""
    statement = """UPDATE steps SET reseating = ?1 WHERE holding_id = ?2 AND id = ?3
        AND step - (SELECT step FROM holdings WHERE id = ?2) IN (0, 1)"""
    db.run(statement, reseating.model_dump_json(), holding_id, step_id)


def next_step(db: Database, holding_id: str, direction: Direction) -> Step | None:
    """The one that Undo would take back, or that Redo would make again."""
    rows = db.run(
        f"""SELECT steps.id, steps.phone, reseating, {STEP_COLUMNS} FROM holdings
        JOIN steps ON holding_id = holdings.id AND steps.step IN (holdings.step, holdings.step + ?)
        {STEP_JOINS} WHERE holdings.id = ? ORDER BY steps.step""",
        int(direction),
        holding_id,
    )
    if len(rows) < 2:
        return None
    before, after = rows
    reseating = parse_reseating(after["reseating"])
    states = (holding_in(db, before), holding_in(db, after))
    return Step(after["id"], after["phone"], *states, reseating)


def past_states(db: Database, holding_id: str) -> Iterator[tuple[str, Holding]]:
    """The typist and the state, less its sighting, of each step that is done. Newest first.

    A reseating has no typist, since it may bring in numbers from another holding.
    """
    rows = db.run(
        """SELECT iif(reseating IS NULL, phone, ''), state
        FROM holdings JOIN steps ON holding_id = holdings.id
        WHERE holdings.id = ? AND steps.step <= holdings.step ORDER BY steps.step DESC""",
        holding_id,
    )
    return ((phone, parse_holding(state)) for phone, state in rows)


def is_done(db: Database, holding_id: str, step_id: str) -> bool:
    """Whether the holding has taken this step, and has not taken it back."""
    return bool(
        db.value(
            """SELECT 1 FROM holdings JOIN steps ON holding_id = holdings.id
            WHERE holdings.id = ? AND steps.id = ? AND steps.step <= holdings.step""",
            holding_id,
            step_id,
        )
    )


def move(db: Database, holding_id: str, direction: Direction) -> None:
    db.run("UPDATE holdings SET step = step + ? WHERE id = ?", int(direction), holding_id)


def _trim_history(db: Database, game_id: str, newest_id: str) -> list[str | None]:
    """Drops the states that were left longest ago, and returns their sightings.

    Those that the newest step needs stay.
    """
    dropped = db.run(
        """DELETE FROM steps WHERE rowid IN (SELECT row FROM (
            SELECT old.rowid AS row, ?2 IN (old.id, coalesce(next.id, old.id)) AS is_needed,
                sum(length(old.state) + coalesce(length(old.reseating), 0) + ?3)
                OVER (ORDER BY coalesce(next.rowid, old.rowid) DESC) AS bytes
            FROM holdings JOIN steps AS old ON old.holding_id = holdings.id
            LEFT JOIN steps AS next ON next.holding_id = holdings.id AND next.step = old.step + 1
            WHERE game_id = ?1 AND (old.step != holdings.step
                OR NOT EXISTS (SELECT 1 FROM seats WHERE seats.holding_id = holdings.id))
        ) WHERE bytes > ?4 AND NOT is_needed) RETURNING sighting_id""",
        *(game_id, newest_id, _BYTES_IN_A_ROW, MOST_HISTORY_BYTES),
    )
    if dropped:
        db.run(
            """DELETE FROM holdings WHERE game_id = ?
            AND NOT EXISTS (SELECT 1 FROM steps WHERE holding_id = holdings.id)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE holding_id = holdings.id)""",
            game_id,
        )
    return [sighting_id for (sighting_id,) in dropped]
