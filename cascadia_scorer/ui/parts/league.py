"""What the league's screen, its picture and the log's filters say alike."""

from __future__ import annotations

from babel.dates import format_date

from cascadia_scorer.languages import _, current_language, long_date, ngettext, pgettext
from cascadia_scorer.play.days import now
from cascadia_scorer.play.league import Ranking, Standing
from cascadia_scorer.play.summaries import Summary
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.numbers import roughly, tenths, whole
from models.period import Period, Span


def period_in(context: Context) -> Period:
    return Period.named(context.location.period, now(context.visit))


def period_in_words(period: Period) -> str:
    """Names a period, such as "July 2026", in a way that stays true in a picture."""
    match period.span:
        case Span.NIGHT:
            return long_date(period.first_day)
        case Span.MONTH:
            return format_date(period.first_day, "LLLL y", current_language())
    return period.key or _("All time")


def ranking_rule() -> str:
    return _("You beat everybody who finishes behind you. A tie counts as half.")


def games_lacking(ranking: Ranking, standing: Standing) -> str:
    lacking = ranking.games_needed - standing.summary.games
    return ngettext("Needs {count} more game", "Needs {count} more games", lacking)


def headings() -> list[str]:
    """The headings of `figures`."""
    return [
        pgettext("short column heading", "Games"),
        pgettext("short column heading", "Average"),
        pgettext("short column heading", "Best"),
    ]


def figures(summary: Summary) -> list[str]:
    return [whole(summary.games), roughly(summary.average, tenths), roughly(summary.best, whole)]


def doubts_note(*rankings: Ranking) -> str:
    """Says how doubts were treated, if there were any."""
    summaries = (it.summary for each in rankings for it in (*each.ranked, *each.unranked))
    if all(it.is_certain for it in summaries):
        return ""
    return _("≈ means about. Where it is not certain who was ahead, neither beats the other.")
