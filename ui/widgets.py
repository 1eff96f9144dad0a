"""Small helpers over Streamlit's own widgets."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st

from models.errors import InputError
from storage.database import StorageError
from ui.courier import tell
from ui.route import Route
from ui.session import go


def plain(text: str, style: str = "") -> None:
    """Text that may hold players' names, which Markdown would read as markup."""
    st.html(f'<p class="{style}">{escape(text)}</p>')


def notice(text: str) -> None:
    plain(text, "notice")


def attempt(change: Callable[[], Route | None]) -> None:
    """Make a change from a widget's callback, then go where it leads or say why it failed."""
    try:
        if route := change():
            go(route)
    except (InputError, StorageError) as error:
        tell(str(error))


def action_button(label: str, change: Callable[[], Route | None], **options: Any) -> None:
    st.button(label, on_click=attempt, args=(change,), **{"width": "stretch", **options})


def go_button(label: str, route: Route, **options: Any) -> None:
    action_button(label, lambda: route, **options)


def showing(key: str, stored: object, save: Callable[[Any], Route | None]) -> dict[str, Any]:
    """Arguments for a widget that shows a stored value, which another phone may change."""
    if st.session_state.get(key) != stored:
        st.session_state[key] = stored
    return {"key": key, "on_change": lambda: attempt(lambda: save(st.session_state[key]))}
