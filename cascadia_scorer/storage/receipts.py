"""Which commands are done, so that one sent twice counts once."""

from __future__ import annotations

import time

from cascadia_scorer.storage.database import Database


def find_receipt(db: Database, group: str, command_id: str) -> str | None:
    statement = "SELECT outcome FROM receipts WHERE group_id = ? AND id = ?"
    outcome: str | None = db.value(statement, group, command_id)
    return outcome


def add_receipt(db: Database, group: str, command_id: str, outcome: str) -> None:
    """Kept for good: a phone may send its outbox again after any time."""
    db.run("INSERT INTO receipts VALUES (?, ?, ?, ?)", group, command_id, time.time(), outcome)
