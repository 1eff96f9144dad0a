"""Which of the phones' requests are done, so that one sent twice counts once."""

from __future__ import annotations

import time

from storage.database import Database

_KEPT_SECONDS = 90 * 24 * 3600


def find_receipt(db: Database, request_id: str) -> str | None:
    rows = db.run("SELECT outcome FROM receipts WHERE id = ?", request_id)
    return str(rows[0][0]) if rows else None


def add_receipt(db: Database, request_id: str, outcome: str) -> None:
    db.run("INSERT INTO receipts VALUES (?, ?, ?)", request_id, time.time(), outcome)


def delete_old_receipts(db: Database) -> None:
    db.run("DELETE FROM receipts WHERE added < ?", time.time() - _KEPT_SECONDS)
