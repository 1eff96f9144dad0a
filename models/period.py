"""The stretches of time to which the log and the league can be narrowed."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from enum import StrEnum

NIGHT_ENDS = time(5)
"""A game that ends at half past midnight belongs to the evening before, though not to its day."""


class Period(StrEnum):
    TONIGHT = "tonight"
    MONTH = "month"
    YEAR = "year"
    ALL = ""

    def key(self, day: date, clock: time | None) -> str:
        """Which night, month or year this is in: "2026-07-10", "2026-07" or "2026"."""
        match self:
            case Period.TONIGHT:
                is_small_hours = clock is not None and clock < NIGHT_ENDS
                return str(day - timedelta(days=1) if is_small_hours else day)
            case Period.MONTH:
                return f"{day:%Y-%m}"
            case Period.YEAR:
                return f"{day:%Y}"
        return ""

    def current(self, now: datetime) -> str:
        return self.key(now.date(), now.time())
