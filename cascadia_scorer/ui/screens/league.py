"""The league of a night, a month, a year or all time. Each name opens that player's page."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play import league
from cascadia_scorer.play.days import now
from cascadia_scorer.play.league import League, Ranking, Standing
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, opens
from cascadia_scorer.ui.parts.layout import empty_state, note, section, title_bar
from cascadia_scorer.ui.parts.league import (
    doubts_note,
    figures,
    games_lacking,
    headings,
    period_in,
    period_in_words,
    ranking_rule,
)
from cascadia_scorer.ui.parts.numbers import percent, share
from cascadia_scorer.ui.screens.regular import page
from cascadia_scorer.ui.screens.regular.figures import tabs
from cascadia_scorer.ui.screens.regular.names import merge_question
from models.period import Period, Span
from models.table import Regular


def draw(context: Context) -> Screen:
    if context.location.topic:
        return page.draw(context)
    title, period = _("League"), period_in(context)
    found = league.league(context.visit, period)
    together, solo = found.together, found.solo
    if not (together or solo or found.idle):
        text = _("Name the players of a game, and they appear here.")
        body = empty_state("empty", _("No players yet"), text)
        first_game = link(".primary", Location())[_("Score a game")]
        return Screen(title, title_bar(title, Location()), body, first_game)
    small_print = [ranking_rule() if together else "", doubts_note(together, solo)]
    parts = [
        _spans(period),
        period.span is not Span.ALL and _stepper(context, period),
        bool(together) and _table(together),
        any(small_print) and h.p(".small-print")[[h.span[it] for it in small_print if it]],
        _merge_offer(context),
        bool(solo) and section(_("Solo games"), _table(solo, solo=True)),
        bool(found.idle) and _idle(found.idle, _idle_title(found, period)),
    ]
    bar = title_bar(title, Location(), _share_button(context, period) if together else None)
    return Screen(title, bar, parts, style="regulars")


def _spans(period: Period) -> Node:
    labels = {
        Span.NIGHT: _("Day"),
        Span.MONTH: _("Month"),
        Span.YEAR: _("Year"),
        Span.ALL: _("All time"),
    }
    choices = {label: Location(View.PLAYERS, period=span) for span, label in labels.items()}
    return tabs(_("Period"), choices, Location(View.PLAYERS, period=period.span))


def _stepper(context: Context, period: Period) -> Node:
    earlier, later = league.periods_around(context.visit, period)
    return h.div(".period")[
        _step("back", earlier), h.h2[period_in_words(period)], _step("forward", later)
    ]


def _step(symbol: str, to: Period | None) -> Node:
    if not to:
        return h.span(".round")
    there = Location(View.PLAYERS, period=to.key).link
    label = period_in_words(to)
    return h.a(".round", href=there, data_replace=True, aria_label=label)[icon(symbol)]


def _table(ranking: Ranking, *, solo: bool = False) -> Node:
    head = h.tr[
        h.th(scope="col")[h.span(".unseen")[_("Player")] if solo else _("Opponents beaten")],
        [h.th(scope="col")[it] for it in headings()],
    ]
    rows = [
        h.tr(class_={"leader": _leads(it), "unranked": it.rank is None})[
            h.th(scope="row")[_player(ranking, it, solo=solo)],
            [h.td[figure] for figure in figures(it.summary)],
        ]
        for it in (*ranking.ranked, *ranking.unranked)
    ]
    return h.div(".menu")[h.table(".league")[h.thead[head], h.tbody[rows]]]


def _leads(standing: Standing) -> bool:
    return standing.rank == 1 and standing.summary.beaten > 0


def _player(ranking: Ranking, standing: Standing, *, solo: bool) -> Node:
    summary, detail = standing.summary, None
    if standing.rank is None:
        detail = h.small[games_lacking(ranking, standing)]
    elif summary.outcomes:
        gauge = h.span(".beaten", style=f"--share: {percent(summary.share_beaten)}")
        detail = gauge[h.i, h.small[share(summary.share_beaten)]]
    there = Location(View.PLAYERS, topic=standing.regular.id, solo="1" if solo else "")
    return link(".league-player", there)[
        h.b[standing.rank], h.span(".grow")[h.bdi[standing.regular.name], detail]
    ]


def _share_button(context: Context, period: Period) -> Node:
    # The phone keeps the picture for as long as its address stays the same.
    version = f"{context.visit.revision(None)}-{now(context.visit):%Y%m%d}"
    picture = {"data-share": f"league/picture?period={period.key}&at={version}"}
    return button(".round", picture, {"aria-label": _("Share the league table")})[icon("share")]


def _merge_offer(context: Context) -> Node:
    if not (pair := league.look_alikes(context.visit)):
        return None
    staying, leaving = pair
    text = _("Are {first} and {second} one person?", first=staying.name, second=leaving.name)
    merge = button(".chip", opens(f"merge-{staying.id}"))[_("Merge the two")]
    return [note(text, merge, symbol="users"), merge_question(leaving, staying)]


def _idle_title(found: League, period: Period) -> str:
    has_games = found.together or found.solo
    return _("Did not play") if has_games and period.span is not Span.ALL else _("No games yet")


def _idle(regulars: Sequence[Regular], title: str) -> Node:
    chips = [link(".chip", Location(View.PLAYERS, topic=it.id))[h.bdi[it.name]] for it in regulars]
    return section(title, h.div(".chips")[chips])
