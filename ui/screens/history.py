"""Past games, newest first."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, long_date, word
from play import queries
from storage.results import ListedGame, ListedPlayer
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import icon, icon_link, link
from ui.parts.games import delete_button
from ui.parts.layout import empty_state, title_bar

_GAMES_ON_A_PAGE = 25


def draw(context: Context) -> Screen:
    title = _("Past games")
    found = queries.finished_games(context.visit, _GAMES_ON_A_PAGE + 1, context.location.before)
    games = found[:_GAMES_ON_A_PAGE]
    bar = title_bar(title, Location(), icon_link("chart", _("Regulars"), Location(View.PLAYERS)))
    if not games:
        body = empty_state("empty", _("No finished games yet"), _("They will gather here."))
        return Screen(title, bar, body, link(".primary", Location())[_("Score a game")])
    older = link(".secondary", Location(View.HISTORY, before=games[-1].id))[_("Older games")]
    rows = h.div(".menu")[[_game(context, game) for game in games]]
    return Screen(title, bar, [rows, len(found) > len(games) and older])


def _game(context: Context, game: ListedGame) -> Node:
    day = long_date(context.local_date(game.played or game.started))
    return h.div(".row-pair")[
        link(".row", Location(game=game.id))[
            h.span(".grow")[
                h.small[day, game.is_sample and h.span(".tag")[_("Sample")]],
                h.span(".standings")[[_standing(player) for player in game.players]],
            ]
        ],
        delete_button(game),
    ]


def _standing(player: ListedPlayer) -> Node:
    return h.span(class_={"winner": player.is_winner})[
        player.is_winner and h.span(".star", title=_("Winner"))[icon("star")],
        h.bdi[word(player.name)],
        h.b[player.total],
    ]
