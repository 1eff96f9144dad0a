"""One regular's page, with its banner and its best landscapes."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, long_date, ngettext
from play import records
from play.records import Profile, Record
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.board import thumbnail
from ui.parts.controls import icon_link, link
from ui.parts.layout import empty_state, section, title_bar
from ui.screens.regular.averages import habitat_averages, wildlife_averages
from ui.screens.regular.figures import emblem, figures
from ui.screens.regular.names import name_drawers, rename_button
from ui.screens.regular.rivals import head_to_head
from ui.screens.regular.totals import totals_over_time
from ui.screens.regular.track import achievement_track


def draw(context: Context) -> Screen:
    profile = records.profile(context.visit, context.location.topic)
    record, back = profile.record, Location(View.PLAYERS)
    name, drawers = record.regular.name, name_drawers(record.regular, profile.never_met)
    if not record.finishes:
        text = _("The record begins with this player’s first finished game.")
        body = [empty_state("waiting", _("No finished games yet"), text), drawers]
        return Screen(name, title_bar(name, back, rename_button()), body)
    body = [
        _banner(context, record),
        totals_over_time(context, profile),
        h.div(".column")[_best_landscapes(context, profile), head_to_head(profile.rivalries)],
        h.div(".column")[wildlife_averages(profile), habitat_averages(profile)],
        achievement_track(context, record.ticked),
        drawers,
    ]
    bar = [icon_link("back", _("Back"), back), rename_button()]
    return Screen(name, bar, body, style="wide regular")


def _banner(context: Context, record: Record) -> Node:
    species = record.strongest_species
    since = long_date(context.local_date(record.finishes[0].played))
    return h.div(".portrait")[
        h.div(".finale")[
            h.div(".finale-text")[
                emblem(record),
                h.h1[h.bdi[record.regular.name]],
                species and h.p[_("Strongest species: {animal:title}", animal=species)],
                h.small[_("First game: {date}", date=since)],
            ]
        ],
        figures(record),
    ]


def _best_landscapes(context: Context, profile: Profile) -> Node:
    cards = [
        link(".player-card", Location(game=finish.game_id))[
            thumbnail(landscape),
            h.b[ngettext("{count} point", "{count} points", finish.total)],
            h.small[long_date(context.local_date(finish.played))],
        ]
        for finish, landscape in profile.best_landscapes
    ]
    return bool(cards) and section(_("Best landscapes"), h.div(".best-landscapes")[cards])
