"""The league's table as a picture to share."""

from __future__ import annotations

from cascadia_scorer.languages import _, long_date
from cascadia_scorer.play import league
from cascadia_scorer.play.days import now
from cascadia_scorer.reports.exports import safe_stem
from cascadia_scorer.reports.league_picture import Line, league_svg
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.league import (
    doubts_note,
    figures,
    games_lacking,
    headings,
    period_in,
    period_in_words,
    ranking_rule,
)
from cascadia_scorer.ui.parts.numbers import share


def league_picture(context: Context) -> tuple[str, str, str]:
    """The picture's content, name and media type."""
    period, moment = period_in(context), now(context.visit)
    ranking = league.league(context.visit, period).together
    lines = []
    for it in (*ranking.ranked, *ranking.unranked):
        beaten = it.summary.share_beaten if it.rank and it.summary.outcomes else None
        lacking = "" if it.rank else games_lacking(ranking, it)
        label = lacking if beaten is None else share(beaten)
        lines.append(Line(it.rank, it.regular.name, beaten, label, figures(it.summary)))
    when = [period_in_words(period)]
    if period == period.span.at(moment) and period.key != str(moment.date()):
        when.append(_("Up to {date}", date=long_date(moment.date())))
    footnote = f"{ranking_rule()} {doubts_note(ranking)}"
    columns = [_("Opponents beaten"), *headings()]
    svg = league_svg(_("Cascadia league"), " · ".join(when), columns, lines, footnote)
    return svg, f"{safe_stem(moment.date(), _('League').lower())}.svg", "image/svg+xml"
