"""The stretches of time to which the log and the league can be narrowed."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

NIGHT_ENDS = timedelta(hours=5)
"""A game that ends at half past midnight belongs to the evening before, though not to its day."""


class Span(StrEnum):
    """A length of period. In a link, its value names the present one."""

    NIGHT = "tonight"
    MONTH = "month"
    YEAR = "year"
    ALL = ""

    def at(self, moment: datetime) -> Period:
        """The night, month or year that this moment is in."""
        day = (moment - NIGHT_ENDS if self is Span.NIGHT else moment).date()
        return Period(self, str(day)[: KEY_LENGTHS[self]])


KEY_LENGTHS = {Span.NIGHT: 10, Span.MONTH: 7, Span.YEAR: 4, Span.ALL: 0}


@dataclass(frozen=True, slots=True)
class Period:
    span: Span = Span.ALL
    key: str = ""
    """Such as "2026-07-10", "2026-07" or "2026". Empty for all time."""

    @classmethod
    def named(cls, name: str, now: datetime) -> Period:
        """The period that a link names, by its span or its key. Anything else is all time."""
        if name in tuple(Span):
            return Span(name).at(now)
        if re.fullmatch("[0-9]{4}(-[0-9]{2}){0,2}", name):
            [span] = (it for it, length in KEY_LENGTHS.items() if length == len(name))
            with suppress(ValueError):
                return cls(span, str(cls(span, name).first_day)[: len(name)])
        return cls()

    @property
    def first_day(self) -> date:
        return date.fromisoformat(self.key + "0001-01-01"[len(self.key) :])
