"""For a phone that is in a game but is not yet any of its players."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial

import streamlit as st

from models.game import MAX_PLAYERS, is_default_name
from models.table import Table
from storage.database import Database
from storage.seats import removed_seats, restore_seat
from ui.components import mount
from ui.play import changing
from ui.route import Route
from ui.widgets import action_button, plain


def draw_arrival(db: Database, table: Table) -> None:
    st.subheader("Tap your name above", anchor=False)
    has_room = table.waiting_for or len(table.seats) < MAX_PLAYERS
    if has_room and all(map(is_default_name, table.waiting_for)):
        st.write("Or, if you are not there yet:")
        mount("camera", {"label": "Add my landscape", "origin": asdict(Route(table.id))})
    draw_removed_players(db, table.id)


def draw_removed_players(db: Database, game_id: str) -> None:
    def restore(seat_id: str) -> Route:
        with changing(db, game_id):
            restore_seat(db, game_id, seat_id)
        return Route(game_id, seat_id)

    for seat_id, name in removed_seats(db, game_id).items():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            plain(f"{name} was removed.")
            action_button(
                "Bring back", partial(restore, seat_id), key=f"restore-{seat_id}", width="content"
            )
