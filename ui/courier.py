"""The server's end of the phone's outbox (ui/web/outbox.js).

A phone keeps each tap and photo, and sends it again and again until we report it done. With
nothing to send it still calls every second, which is how it learns of other phones' changes.
"""

from __future__ import annotations

import base64
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import streamlit as st

from models.errors import InputError
from storage.database import Database, StorageError, new_id
from storage.shots import load_photo
from ui.components import mount
from ui.requests import carry_out
from ui.session import current_route, go


def run_courier(db: Database) -> str:
    """Returns the version of the page that follows, for `end_page`."""
    st.session_state.page_follows = True
    _courier(db)
    return _page_version(db)


def end_page(version: str) -> None:
    """The phone reports this back, since Streamlit may drop a page that a new call overtakes."""
    mount("page_end", {"version": version})


def _page_version(db: Database) -> str:
    return f"{db.commits} {current_route()}"


def tell(message: str) -> None:
    """Show a message in the banner, once."""
    st.session_state.message = {"id": new_id(), "text": message}


@st.fragment
def _courier(db: Database) -> None:
    page_follows = st.session_state.pop("page_follows", False)
    post = (st.session_state.get("courier") or {}).get("post") or {}
    trouble, photos = "", {}
    try:
        _work_through(db, post.get("requests", []))
        photos = {photo_id: _photo(db, photo_id) for photo_id in post.get("wanted", [])}
    except StorageError as error:  # The request stays in the outbox, to be tried again.
        trouble = str(error)
    if not page_follows and post.get("shown") != _page_version(db):
        st.rerun()
    answer = {
        "session": st.session_state.setdefault("session", new_id()),
        "beat": post.get("beat"),
        "done": st.session_state.get("done", []),
        "photos": photos,
        "trouble": trouble,
        "message": st.session_state.get("message"),
        "route": asdict(current_route()),
    }
    mount("courier", answer)


def _work_through(db: Database, requests: list[dict[str, Any]]) -> None:
    already = st.session_state.get("done", [])
    done = st.session_state.done = [each["id"] for each in requests if each["id"] in already]
    for request in requests:
        if request["id"] not in done:
            outcome = carry_out(db, request)
            if outcome.message:
                tell(outcome.message)
            if outcome.route:
                go(outcome.route)
            done.append(request["id"])


def _photo(db: Database, photo_id: str) -> str:
    """Photos travel on the admitted socket, so no URL serves them."""
    with suppress(InputError):
        return base64.b64encode(load_photo(db, photo_id)).decode()
    return ""
