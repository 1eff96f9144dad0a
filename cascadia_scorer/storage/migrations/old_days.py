"""The last step of dating the games of schemas 1 and 2, which kept only a moment in UTC.

The upgrade guesses their days by this machine's clock. The group's own time zone has to wait for
the first phone that names it.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from sqlite3 import Connection


def groups_with_guessed_days(db: Connection) -> set[str]:
    return {group for (group,) in db.execute("SELECT group_id FROM games WHERE is_day_guessed")}


def date_games(db: Connection, group: str, zone: tzinfo) -> None:
    guessed = "group_id = ? AND is_day_guessed"
    for game_id, played in db.execute(
        f"SELECT id, played FROM games WHERE {guessed}", (group,)
    ).fetchall():
        with suppress(TypeError, ValueError, OverflowError, OSError):
            moment = datetime.fromtimestamp(played, zone)
            offset = (moment.utcoffset() or timedelta()) // timedelta(seconds=1)
            statement = "UPDATE games SET day = ?, utc_offset = ? WHERE id = ?"
            db.execute(statement, (str(moment.date()), offset, game_id))
    db.execute(f"UPDATE games SET is_day_guessed = 0 WHERE {guessed}", (group,))
