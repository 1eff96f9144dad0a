"""The time at the table, and the days of games for which only a moment was kept."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timezone

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.errors import StorageError


def now(visit: Visit) -> datetime:
    return datetime.now(visit.zone)


def date_old_games(visit: Visit) -> None:
    """Gives the games of an upgraded database their days, once, if the phone names its zone."""
    if not isinstance(visit.zone, timezone):  # Today's offset alone would misdate a July night.
        with suppress(StorageError):  # On a full disk the guesses serve until there is room.
            visit.db.date_old_games(visit.group, visit.zone)
