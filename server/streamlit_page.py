"""The Streamlit script. It mounts our one component, which shows the screens from our routes.

The page holds no game and needs no key, so a dropped socket or a rerun loses nothing.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files

import streamlit as st

from reports.svg import symbol_definitions
from reports.symbols import HABITAT_COLOURS
from ui.screens.start import NAME

WEB = files("ui") / "web"


def main() -> None:
    st.set_page_config(NAME, (WEB / "art" / "mark.svg").read_text("utf-8"))
    component = st.components.v2.component("cascadia", js=(WEB / "mount.js").read_text("utf-8"))
    component(key="cascadia", data={"symbols": _symbols()})


@cache
def _symbols() -> str:
    """Every drawing on every screen refers to these."""
    colours = "".join(f"--{habitat}:{colour};" for habitat, colour in HABITAT_COLOURS.items())
    icons = (WEB / "art" / "symbols.svg").read_text("utf-8")
    return f"{icons}<svg>{symbol_definitions()}</svg><style>:root{{{colours}}}</style>"
