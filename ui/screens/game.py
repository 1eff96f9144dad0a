"""The frame of a game: its tabs and every player's total."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import streamlit as st

from models.game import MAX_PLAYERS
from storage.database import Database
from storage.games import load_table
from ui.components import mount
from ui.play import join, latest_sheet, newer_game
from ui.route import Route, View
from ui.screens.arrival import draw_arrival
from ui.screens.cards import draw_cards
from ui.screens.landscape import draw_landscape
from ui.screens.more import draw_more
from ui.screens.scores import draw_scores
from ui.widgets import action_button, showing

_TABS = (View.LANDSCAPE, View.SCORES, View.CARDS, View.MORE)


def draw_game(db: Database, route: Route) -> None:
    table = load_table(db, route.game)
    sheet = latest_sheet(table.game)
    seat = table.seat(route.seat)
    view = route.view if route.view in _TABS else View.LANDSCAPE
    players = [
        {
            "seat": each.id,
            "name": scored.name,
            "total": None if each.is_waiting else scored.total,
            "winner": scored.winner and table.has_winner,
            "shown": each is seat and view is View.LANDSCAPE,
            "doubts": len(each.doubts()),
        }
        for each, scored in zip(table.seats, sheet, strict=True)
    ]
    with st.container(key="frame", gap="xsmall"):
        st.segmented_control(
            "Screen",
            _TABS,
            format_func=str.title,
            default=view,
            required=True,
            label_visibility="collapsed",
            width="stretch",
            **showing("tab", view, lambda tab: replace(route, view=tab)),
        )
        mount("players", {"players": players, "hasRoom": len(players) < MAX_PLAYERS})
    with st.container():
        if newer := newer_game(db, table):
            action_button("A newer game has started. Join it", partial(join, db, newer, seat))
    with st.container(key=view.value):
        if view is View.LANDSCAPE and seat:
            draw_landscape(db, table, sheet, seat)
        elif view is View.LANDSCAPE:
            draw_arrival(db, table)
        elif view is View.SCORES:
            draw_scores(table, sheet)
        elif view is View.CARDS:
            draw_cards(db, table)
        else:
            draw_more(db, table, sheet, seat)
