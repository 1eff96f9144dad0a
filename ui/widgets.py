"""Small helpers over Streamlit's own widgets."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

import streamlit as st

from models.errors import InputError
from storage.database import StorageError, new_id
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


@dataclass
class _Field:
    key: str
    held: object
    """What the widget holds on the phone, as far as we know."""


def showing(name: str, stored: object, save: Callable[[Any], Route | None]) -> dict[str, Any]:
    """Arguments for a widget whose default is `stored`, a value that another phone may change.

    Every message from a phone repeats all its widgets' values, and Streamlit can take an old one
    for an edit. So a change from elsewhere gets a new widget, and we decide what is an edit.
    """
    fields: dict[str, _Field] = st.session_state.setdefault("fields", {})
    if name not in fields or fields[name].held != stored:
        fields[name] = _Field(f"{name}-{new_id()}", stored)
    field = fields[name]

    def save_if_edited() -> None:
        if (value := st.session_state.get(field.key, field.held)) != field.held:
            field.held = value
            attempt(lambda: save(value))

    return {"key": field.key, "on_change": save_if_edited}
