"""The Streamlit script. Its one component shows the same page that a phone gets.

The script holds no game and needs no key, so a dropped socket or a rerun loses nothing.
"""

from __future__ import annotations

import streamlit as st

from cascadia_scorer.server.page import page_html
from cascadia_scorer.ui.browser.document import WEB
from cascadia_scorer.ui.screens.start import NAME


def main() -> None:
    st.set_page_config(NAME, (WEB / "art" / "mark.svg").read_text("utf-8"))
    script = (WEB / "server" / "mount.js").read_text("utf-8")
    component = st.components.v2.component("cascadia", js=script)
    component(key="cascadia", data={"page": page_html(is_public=False)})
