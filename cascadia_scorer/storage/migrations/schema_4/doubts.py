"""A landscape that came from a file, with no photo, takes its own doubt from the game's caveat."""

from __future__ import annotations

import json
from contextlib import suppress
from sqlite3 import Connection

_SEATS = """SELECT holding_id, total FROM seats LEFT JOIN results ON seat_id = seats.id
    WHERE seats.game_id = ? AND NOT is_removed ORDER BY position"""
_DOUBT = """UPDATE steps SET state = json_set(state, '$.leeway', json(?2))
    WHERE holding_id = ?1 AND sighting_id IS NULL
    AND iif(json_valid(state), json_array_length(state, '$.tiles'), 0)"""


def upgrade(db: Connection) -> None:
    doubted = db.execute("SELECT id, caveat FROM games WHERE caveat IS NOT NULL").fetchall()
    for game_id, caveat in doubted:
        with suppress(ValueError, TypeError, LookupError):  # A damaged one stays as it is.
            seats = db.execute(_SEATS, [game_id]).fetchall()
            for (holding_id, total), ends in zip(seats, json.loads(caveat)["ranges"], strict=True):
                if not ends or ends[0] != ends[1]:
                    is_bounded = ends and total is not None
                    leeway = [ends[0] - total, ends[1] - total] if is_bounded else None
                    db.execute(_DOUBT, (holding_id, json.dumps(leeway)))
