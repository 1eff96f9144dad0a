"""The first screen: a photo, a sample, or the game that others have started."""

from __future__ import annotations

import streamlit as st

from models.errors import InputError
from models.game import is_default_name
from models.game_file import load_game
from reports.pad import listed
from storage.database import Database
from storage.history import game_in_progress
from ui.components import mount
from ui.play import import_game, start_game
from ui.route import Route, View
from ui.screens.invite import draw_invitation
from ui.widgets import action_button, attempt, go_button, plain


def draw_home(db: Database) -> None:
    st.title("Cascadia Scorer", anchor=False)
    game = game_in_progress(db)
    with st.container(border=bool(game)):
        if game:
            names = listed([result.name for result in game.results])
            plain(f"A game is being scored: {names}.")
        else:
            st.write("Photograph one landscape from above, or the whole table at once.")
        # A new photo would not know which of the named players it belongs to.
        takes_photo = not game or (game.has_room and all(map(is_default_name, game.waiting_for)))
        if takes_photo:
            mount("camera", {"label": "Add my landscape" if game else "Take a photo"})
        if game:
            go_button(
                "Open this game", Route(game.id), type="secondary" if takes_photo else "primary"
            )
    action_button("Start a new game" if game else "Enter tiles by hand", lambda: start_game(db))
    mount("sample", {})
    go_button("Past games", Route(view=View.HISTORY))
    with st.expander("Open a game file"):
        st.file_uploader(
            "Game file",
            key="game_file",
            label_visibility="collapsed",
            on_change=attempt,
            args=(lambda: _import(db),),
        )
    draw_invitation("")


def _import(db: Database) -> Route | None:
    if not (file := st.session_state.game_file):
        return None
    try:
        return import_game(db, load_game(file.getvalue()))
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None
