"""The group's regulars, each with the figures of their record."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _
from play import records
from play.records import Record
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import icon, link
from ui.parts.layout import empty_state, title_bar
from ui.screens.regular import page
from ui.screens.regular.figures import emblem, figures, trend
from ui.screens.regular.totals import sparkline


def draw(context: Context) -> Screen:
    if context.location.topic:
        return page.draw(context)
    title = _("Regulars")
    bar = title_bar(title, Location())
    if not (found := records.group_records(context.visit)):
        text = _("Name the players of a game, and each gets a page of records here.")
        body = empty_state("empty", _("No regulars yet"), text)
        return Screen(title, bar, body, link(".primary", Location())[_("Score a game")])
    small_print = [
        h.p[_("Trend: the latest games, up to five, against as many before.")],
        h.p[_("A solo game counts as a game, but not as a win.")],
    ]
    cards = h.div(".regular-cards")[map(_card, found)]
    return Screen(title, bar, [cards, h.div(".small-print")[small_print]], style="wide regulars")


def _card(record: Record) -> Node:
    has_played = bool(record.finishes)
    return link(".card.regular-card", Location(View.PLAYERS, topic=record.regular.id))[
        h.div(".regular-head")[
            emblem(record),
            h.div(".grow")[
                h.h2[h.bdi[record.regular.name]],
                trend(record) if has_played else h.small[_("No finished games yet")],
            ],
            sparkline(record.totals),
            icon("forward"),
        ],
        has_played and figures(record),
    ]
