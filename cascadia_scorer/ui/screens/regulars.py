"""Regulars: the league table, from which each regular's page opens."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play import league
from cascadia_scorer.play.days import now
from cascadia_scorer.play.league import Standing
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, opens
from cascadia_scorer.ui.parts.layout import empty_state, note, section, title_bar
from cascadia_scorer.ui.parts.league import (
    figures,
    headings,
    period_in,
    period_labels,
    ranking_rule,
)
from cascadia_scorer.ui.parts.numbers import percent, share
from cascadia_scorer.ui.screens.regular import page
from cascadia_scorer.ui.screens.regular.figures import tabs
from cascadia_scorer.ui.screens.regular.names import merge_question
from models.period import Period
from models.table import Regular

_SOLO_COLUMNS = (0, 3, 4)
"""Of the league's: a solo game has no winner."""


def draw(context: Context) -> Screen:
    if context.location.topic:
        return page.draw(context)
    title, period = _("Regulars"), period_in(context.location)
    found = league.league(context.visit, period)
    if not (found.table or found.solo or found.idle):
        text = _("Name the players of a game, and each gets a page of records here.")
        body = empty_state("empty", _("No regulars yet"), text)
        first_game = link(".primary", Location())[_("Score a game")]
        return Screen(title, title_bar(title, Location()), body, first_game)
    periods = {label: Location(View.PLAYERS, period=it) for it, label in period_labels().items()}
    parts = [
        tabs(_("Period"), periods, Location(View.PLAYERS, period=period)),
        bool(found.table) and [_table(found.table), h.p(".small-print")[ranking_rule()]],
        _merge_offer(context),
        bool(found.solo) and section(_("Solo games"), _table(found.solo, solo=True)),
        bool(found.idle) and _idle(found.idle, period),
    ]
    bar = title_bar(title, Location(), _share_button(context, period) if found.table else None)
    return Screen(title, bar, parts, style="regulars")


def _table(standings: Sequence[Standing], *, solo: bool = False) -> Node:
    names = headings()
    columns = _SOLO_COLUMNS if solo else range(len(names))
    head = h.tr[
        h.th(scope="col")[h.span(".unseen")[_("Player")] if solo else _("Opponents beaten")],
        [h.th(scope="col")[names[it]] for it in columns],
    ]
    rows = [
        h.tr(class_={"leader": it.rank == 1 and not solo})[
            h.th(scope="row")[_player(it, solo=solo)],
            [h.td[figure] for at, figure in enumerate(figures(it.summary)) if at in columns],
        ]
        for it in standings
    ]
    return h.div(".menu")[h.table(".league")[h.thead[head], h.tbody[rows]]]


def _player(standing: Standing, *, solo: bool) -> Node:
    beaten = standing.summary.share_beaten
    gauge = h.span(".beaten", style=f"--share: {percent(beaten)}")[h.i, h.small[share(beaten)]]
    there = Location(View.PLAYERS, topic=standing.regular.id, solo="1" if solo else "")
    return link(".league-player", there)[
        h.b[standing.rank], h.span(".grow")[h.bdi[standing.regular.name], not solo and gauge]
    ]


def _share_button(context: Context, period: Period) -> Node:
    # The phone keeps the picture for as long as its address stays the same.
    version = f"{context.visit.revision(None)}-{now(context.visit):%Y%m%d%H}"
    picture = {"data-share": f"league/picture?period={period}&at={version}"}
    return button(".round", picture, {"aria-label": _("Share the league table")})[icon("share")]


def _merge_offer(context: Context) -> Node:
    if not (pair := league.look_alikes(context.visit)):
        return None
    staying, leaving = pair
    text = _("Are {first} and {second} one person?", first=staying.name, second=leaving.name)
    merge = button(".chip", opens(f"merge-{staying.id}"))[_("Merge the two")]
    return [note(text, merge, symbol="users"), merge_question(leaving, staying)]


def _idle(regulars: Sequence[Regular], period: Period) -> Node:
    title = _("No games yet") if period is Period.ALL else _("No games in this period")
    chips = [link(".chip", Location(View.PLAYERS, topic=it.id))[h.bdi[it.name]] for it in regulars]
    return section(title, h.div(".chips")[chips])
