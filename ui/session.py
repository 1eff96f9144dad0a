"""What one run of the script needs from Streamlit: the database and the URL."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

import streamlit as st

from storage.data_folder import data_folder
from storage.database import Database
from storage.receipts import delete_old_receipts
from storage.shots import delete_abandoned_photos
from ui.route import Route, View


def database() -> Database:
    return _open(data_folder())


@st.cache_resource(show_spinner=False)
def _open(folder: Path) -> Database:
    db = Database(folder)
    delete_old_receipts(db)
    delete_abandoned_photos(db)
    return db


def current_route() -> Route:
    """The URL is read only at first: a message sent just before it changed carries the old one."""
    route: Route = st.session_state.setdefault("route", _route_in_url())
    return route


def go(route: Route) -> None:
    st.session_state.route = route
    if route != _route_in_url():
        wanted = {"key": st.query_params.get("key", ""), **asdict(route)}
        st.query_params.from_dict({name: str(value) for name, value in wanted.items() if value})


def _route_in_url() -> Route:
    url = st.query_params
    view = next((view for view in View if view == url.get("view")), View.LANDSCAPE)
    return Route(url.get("game", ""), url.get("seat", ""), view, url.get("shot", ""))
