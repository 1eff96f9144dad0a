"""What the league's screen, its picture and the log's filters say alike."""

from __future__ import annotations

from datetime import date, datetime

from babel.dates import format_date

from cascadia_scorer.languages import _, current_language, long_date, pgettext
from cascadia_scorer.storage.records import Summary
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.numbers import share, tenths, whole
from models.period import Period


def period_in(location: Location) -> Period:
    return next((it for it in Period if it == location.period), Period.ALL)


def period_labels() -> dict[Period, str]:
    return {
        Period.TONIGHT: _("Tonight"),
        Period.MONTH: _("This month"),
        Period.YEAR: _("This year"),
        Period.ALL: _("All time"),
    }


def period_in_words(period: Period, now: datetime) -> str:
    """Such as "July 2026", which stays true in a picture. Empty for all time."""
    match period:
        case Period.TONIGHT:
            return long_date(date.fromisoformat(period.current(now)))
        case Period.MONTH:
            return format_date(now.date(), "LLLL y", current_language())
    return period.current(now)


def ranking_rule() -> str:
    return _(
        "Ranked by the share of opponents beaten, so a win among four counts for more than a win "
        "between two."
    )


def headings() -> list[str]:
    """Those of `figures`."""
    return [
        pgettext("short column heading", "Games"),
        pgettext("short column heading", "Wins"),
        pgettext("short column heading", "Win rate"),
        pgettext("short column heading", "Average"),
        pgettext("short column heading", "Best"),
    ]


def figures(summary: Summary) -> list[str]:
    return [
        whole(summary.games),
        whole(summary.wins),
        share(summary.win_rate),
        tenths(summary.average),
        whole(summary.best),
    ]
