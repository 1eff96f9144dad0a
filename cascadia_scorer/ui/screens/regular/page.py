"""One regular's page, with its banner and its best landscapes."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext
from cascadia_scorer.play import records
from cascadia_scorer.play.records import Profile, Record
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import thumbnail
from cascadia_scorer.ui.parts.controls import back_link, link
from cascadia_scorer.ui.parts.layout import empty_state, section, title_bar
from cascadia_scorer.ui.screens.regular.averages import habitat_averages, wildlife_averages
from cascadia_scorer.ui.screens.regular.figures import emblem, figures, tabs
from cascadia_scorer.ui.screens.regular.names import name_drawers, remove_button, rename_button
from cascadia_scorer.ui.screens.regular.rivals import head_to_head
from cascadia_scorer.ui.screens.regular.totals import totals_over_time
from cascadia_scorer.ui.screens.regular.track import achievement_track
from models.table import Regular


def draw(context: Context) -> Screen:
    location, back = context.location, Location(View.PLAYERS)
    profile = records.profile(context.visit, location.topic, solo=bool(location.solo))
    regular, record = profile.regular, profile.record
    drawers = name_drawers(regular, profile.never_met)
    if not record:
        bar = title_bar(regular.name, back, rename_button())
        return Screen(regular.name, bar, [_no_record(profile), drawers])
    body = [
        _banner(regular, record, _solo_tabs(regular, record) if profile.has_both_records else None),
        totals_over_time(regular, record),
        h.div(".column")[_best_landscapes(record), head_to_head(record.rivalries)],
        h.div(".column")[wildlife_averages(record), habitat_averages(record)],
        achievement_track(profile.ticked),
        drawers,
    ]
    bar = [back_link(back), rename_button()]
    return Screen(regular.name, bar, body, style="wide regular")


def _no_record(profile: Profile) -> Node:
    if not profile.is_seated:
        return [empty_state("waiting", _("No games yet")), remove_button(profile.regular)]
    text = _("Their games so far are unfinished, or do not count.")
    return empty_state("waiting", _("No records yet"), text)


def _solo_tabs(regular: Regular, record: Record) -> Node:
    together, alone = (Location(View.PLAYERS, topic=regular.id, solo=it) for it in ("", "1"))
    choices = {_("With others"): together, _("Solo games"): alone}
    return tabs(_("Kind of game"), choices, alone if record.is_solo else together)


def _banner(regular: Regular, record: Record, choice: Node) -> Node:
    species = record.strongest_species
    return h.div(".portrait")[
        h.div(".finale")[
            h.div(".finale-text")[
                emblem(record),
                h.h1[h.bdi[regular.name]],
                species and h.p[_("Strongest species: {animal:title}", animal=species)],
            ]
        ],
        choice,
        figures(record),
    ]


def _best_landscapes(record: Record) -> Node:
    cards = [
        link(".player-card", Location(game=placing.game_id))[
            thumbnail(landscape),
            h.b[
                "" if placing.is_exact else "≈",
                ngettext("{count} point", "{count} points", placing.total),
            ],
            h.small[long_date(placing.day)],
        ]
        for placing, landscape in record.best_landscapes
    ]
    return bool(cards) and section(_("Best landscapes"), h.div(".best-landscapes")[cards])
