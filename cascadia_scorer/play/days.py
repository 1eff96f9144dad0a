"""The time at the table, and the days of games for which only a moment was kept."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timezone

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import days, tallies
from cascadia_scorer.storage.errors import StorageError


def now(visit: Visit) -> datetime:
    return datetime.now(visit.zone)


def knows_summer_time(visit: Visit) -> bool:
    """Whether the phone named its time zone. Today's offset alone would misdate a July night."""
    return not isinstance(visit.zone, timezone)


def settle_old_days(visit: Visit) -> None:
    """The group's first phone that names its time zone dates these games, once for everybody."""
    if knows_summer_time(visit) and days.has_guessed_days(visit.db, visit.group):
        # On a full disk the guesses serve until there is room.
        with suppress(StorageError), visit.db.transaction():
            moved = days.work_out_days(visit.db, visit.group, visit.zone)
            if moved:
                tallies.tally_afresh(visit.db, visit.group)
