"""The link and QR code for other phones."""

from __future__ import annotations

from functools import lru_cache
from html import escape
from urllib.parse import urlparse

import segno
import streamlit as st

from ui.access import invitation, is_this_machine


def draw_invitation(game_id: str) -> None:
    if link := invitation(game_id):
        reach = "Scan this on the same Wi-Fi, or open"
        if is_this_machine(urlparse(link).hostname):
            reach = "Phones cannot join now: the app listens on this computer only, at"
        st.subheader("Join from another phone", anchor=False)
        st.html(
            f'<div class="invite"><img alt="QR code of the link" src="{_qr_code(link)}">'
            f"<p>{reach}<br><code>{escape(link)}</code></p></div>"
        )


@lru_cache(maxsize=8)
def _qr_code(link: str) -> str:
    return segno.make(link, error="l").png_data_uri(scale=5, border=3)
