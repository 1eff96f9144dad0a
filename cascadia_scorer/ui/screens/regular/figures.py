"""A record's headline figures, and what the parts of a regular's page share."""

from __future__ import annotations

from collections.abc import Mapping

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, pgettext
from cascadia_scorer.play.records import Record
from cascadia_scorer.play.summaries import Figure
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.controls import badge, icon
from cascadia_scorer.ui.parts.numbers import roughly, signed, tenths, whole

Key = tuple[str, str]
"""The style of a mark in a picture, such as ".own-bar", and what the mark means."""


def change(figure: Figure) -> Node:
    """A gain or a loss. Its sign says what its colour says."""
    shown = round(figure.points, 1)
    return h.span(class_=["change", {"up": shown > 0, "down": shown < 0}])[roughly(figure, signed)]


def emblem(record: Record) -> Node:
    species = record.strongest_species
    return h.span(".emblem")[badge(species) if species else icon("user")]


def figures(record: Record) -> Node:
    summary = record.summary
    games = _("Solo games") if record.is_solo else pgettext("a player's record", "Games")
    values = [
        (games, whole(summary.games)),
        *([] if record.is_solo else [(pgettext("a player's record", "Wins"), whole(summary.wins))]),
        (pgettext("a player's record", "Average"), roughly(summary.average, tenths)),
        (pgettext("a player's record", "Best"), roughly(summary.best, whole)),
    ]
    return h.dl(".figures")[[h.div[h.dt[label], h.dd[value]] for label, value in values]]


def trend(record: Record) -> Node:
    if record.trend is None:
        return None
    return h.small(".trend")[h.span[_("Trend")], " ", change(Figure(record.trend, record.is_exact))]


def tabs(label: str, choices: Mapping[str, Location], here: Location) -> Node:
    return h.nav(".tabs", aria_label=label)[
        [
            h.a(href=it.link, data_replace=True, aria_current="true" if it == here else None)[text]
            for text, it in choices.items()
        ]
    ]


def disclosure(summary: Node, *content: Node) -> Node:
    """A row of a `.menu` that unfolds."""
    return h.details(".unfolds")[h.summary(".row")[summary, icon("forward")], content]


def legend(*keys: Key) -> Node:
    return h.div(".legend", aria_hidden="true")[
        [h.span[h.i(style), label] for style, label in keys]
    ]
