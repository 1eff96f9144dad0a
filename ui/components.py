"""Mounts our own components, whose scripts and styles are in ui/web."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

# A component's script is these files, then its own. There is no build step.
_HELPERS = {
    "courier": ("outbox", "photo_input"),
    "editor": ("board", "tile_panel"),
    "pad": ("board",),
    "chooser": ("board",),
}


@cache
def web_file(name: str) -> str:
    path = files("ui") / "web" / name
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _joined(name: str, suffix: str) -> str:
    return "\n".join(web_file(part + suffix) for part in ("base", *_HELPERS.get(name, ()), name))


@st.cache_resource(show_spinner=False)
def _registered(name: str) -> ComponentRenderer:
    return st.components.v2.component(
        f"cascadia_{name}", js=_joined(name, ".js"), css=_joined(name, ".css")
    )


def mount(name: str, data: Mapping[str, object]) -> None:
    _registered(name)(key=name, data=data, on_post_change=lambda: None)
