"""Past games, newest first, narrowed to a player or a period."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play import log, queries
from cascadia_scorer.storage.results import ListedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import Attributes, button, icon, icon_link, link
from cascadia_scorer.ui.parts.games import game_row
from cascadia_scorer.ui.parts.layout import empty_state, title_bar
from cascadia_scorer.ui.parts.league import period_in_words
from models.period import Span
from models.table import folded

_GAMES_ON_A_PAGE = 25


def draw(context: Context) -> Screen:
    title, location = _("Past games"), context.location
    first_page = Location(View.HISTORY, player=location.player, period=location.period)
    bar = title_bar(title, Location(), icon_link("chart", _("League"), Location(View.PLAYERS)))
    # An older page is empty once its games, or the game that it follows, have been deleted.
    found = _page(context, location.before) or _page(context, "")
    if not (found or log.past_games(context.visit, 1)):
        body = empty_state("empty", _("No finished games yet"), _("They will gather here."))
        return Screen(title, bar, body, link(".primary", Location())[_("Score a game")])
    games = found[:_GAMES_ON_A_PAGE]
    parts = [
        _filters(context, first_page, has_games=bool(games)),
        h.div(".menu")[[game_row(context, game) for game in games]],
        not games and empty_state("empty", _("No games match")),
        len(found) > len(games)
        and link(".secondary", replace(first_page, before=games[-1].id))[_("Older games")],
    ]
    return Screen(title, bar, parts)


def _page(context: Context, before: str) -> list[ListedGame]:
    """A page of games, with one more if there is an older page."""
    player, period = context.location.player, context.location.period
    return log.past_games(
        context.visit, _GAMES_ON_A_PAGE + 1, before, regular=player, period=period
    )


def _filters(context: Context, here: Location, *, has_games: bool) -> Node:
    regulars = sorted(queries.list_regulars(context.visit), key=lambda it: folded(it.name))
    players = {"": _("All players")} | {it.id: it.name for it in regulars}
    players.setdefault(here.player, "…")  # One who has since been merged or removed.
    periods = {
        "": _("All time"),
        "tonight": _("Tonight"),
        "month": _("This month"),
        "year": _("This year"),
    }
    for span in (Span.YEAR, Span.MONTH):
        periods |= {it.key: period_in_words(it) for it in log.earlier_periods(context.visit, span)}
    spreadsheet: Attributes = {
        "data-download": f"log/csv{here.link}",
        "aria-label": _("Save as a spreadsheet"),
        "title": _("Save as a spreadsheet"),
        "disabled": not has_games,
    }
    return h.div(".filters")[
        _choice(_("Player"), {replace(here, player=it): players[it] for it in players}, here),
        _choice(_("Period"), {replace(here, period=it): periods[it] for it in periods}, here),
        button(".chip", spreadsheet)[icon("download")],
    ]


def _choice(label: str, options: Mapping[Location, str], here: Location) -> Node:
    return h.select(data_go=True, aria_label=label)[
        [h.option(value=it.link, selected=it == here)[text] for it, text in options.items()]
    ]
