"""A game's day on the table's own calendar. It is stored, so it is the same on every phone."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Any, NamedTuple

from cascadia_scorer.storage.database import Database
from models.period import NIGHT_ENDS
from models.table import LIKELY_YEARS

_UNREADABLE = (TypeError, ValueError, OverflowError, OSError)
_FIRST_YEAR = 1970
NIGHT = f"""CASE WHEN date(played + utc_offset, 'unixepoch') = day
    THEN date(played + utc_offset - {NIGHT_ENDS.seconds}, 'unixepoch') ELSE day END"""
"""The night of a row of `games`, as `Span.NIGHT` has it."""


class Dates(NamedTuple):
    """When a game was started and played, as in `models.table.Table`."""

    started: datetime
    played: datetime | None
    day: date
    time: time | None


def dates_in(row: sqlite3.Row, zone: tzinfo) -> Dates:
    """The dates in a row of `games`. Where one column is damaged, the others stand in for it.

    A game that has no day yet is shown with that of its start, in `zone`.
    """
    clock = _clock(row["utc_offset"])
    started, played = _moment(row["started"], zone), _moment(row["played"], clock or zone)
    known = (played if clock else None) if row["played"] is not None else started
    started = started or played or datetime(LIKELY_YEARS[0], 1, 1, tzinfo=zone)
    if row["played"] is not None:
        played = played or started
    day = day_in(row["day"]) or (played or started).date()
    return Dates(started, played, day, known.time() if known and known.date() == day else None)


def day_in(column: Any) -> date | None:
    with suppress(*_UNREADABLE):
        if (day := date.fromisoformat(column)).year >= _FIRST_YEAR:
            return day
    return None


def save_day(db: Database, game_id: str, day: date) -> None:
    db.run("UPDATE games SET day = ?, is_day_guessed = 0 WHERE id = ?", str(day), game_id)


def save_played(db: Database, game_id: str, moment: datetime) -> None:
    """Saves when a game was played. The moment's own offset gives the day."""
    db.run(
        "UPDATE games SET played = ?, utc_offset = ?, day = ?, is_day_guessed = 0 WHERE id = ?",
        *(moment.timestamp(), _utc_offset(moment), str(moment.date()), game_id),
    )


def save_started(db: Database, game_id: str, moment: datetime) -> None:
    db.run("UPDATE games SET started = ? WHERE id = ?", moment.timestamp(), game_id)


def forget_time(db: Database, game_id: str) -> None:
    """Leaves a game with a day and no time. It is listed as the last of that day so far."""
    statement = "UPDATE games SET played = started, utc_offset = NULL WHERE id = ?"
    db.run(statement, game_id)


def _utc_offset(moment: datetime) -> int:
    return int((moment.utcoffset() or timedelta()).total_seconds())


def in_period(key: str, parameter: str) -> str:
    """A condition on `games`, for the `Period` whose key is bound to this parameter."""
    period = NIGHT if day_in(key) else f"substr(day, 1, {len(key)})"
    return f"day >= {parameter} AND {period} = {parameter}"


def _moment(column: Any, zone: tzinfo) -> datetime | None:
    with suppress(*_UNREADABLE):
        if (moment := datetime.fromtimestamp(column, UTC)).year in range(
            _FIRST_YEAR, LIKELY_YEARS.stop
        ):
            return moment.astimezone(zone)
    return None


def _clock(column: Any) -> tzinfo | None:
    with suppress(*_UNREADABLE):
        return timezone(timedelta(seconds=column))
    return None
