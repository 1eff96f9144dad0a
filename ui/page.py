"""One run of the script: the gate, the phone's requests, then the screen that the URL names."""

from __future__ import annotations

import streamlit as st

from models.errors import InputError
from storage.database import Database, StorageError
from ui.access import is_admitted
from ui.components import web_file
from ui.courier import end_page, run_courier
from ui.route import Route, View
from ui.screens.chooser import draw_chooser
from ui.screens.game import draw_game
from ui.screens.history import draw_history
from ui.screens.home import draw_home
from ui.session import current_route, database
from ui.widgets import go_button, notice


def draw_page() -> None:
    st.set_page_config("Cascadia Scorer", "🌲")
    st.html(f"<style>{web_file('page.css')}</style>")
    try:
        if not is_admitted():
            st.title("Cascadia Scorer", anchor=False)
            notice("This link has no valid access key. Scan the QR code on the laptop to join.")
            return
        db = database()
    except StorageError as error:
        notice(str(error))
        return
    version = run_courier(db)
    with st.container():
        try:
            _draw_screen(db, current_route())
        except (InputError, StorageError) as error:
            notice(str(error))
            go_button("Back to the start", Route())
    end_page(version)


def _draw_screen(db: Database, route: Route) -> None:
    if route.shot:
        draw_chooser(db, route)
    elif route.view is View.HISTORY:
        draw_history(db)
    elif route.game:
        draw_game(db, route)
    else:
        draw_home(db)
