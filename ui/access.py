"""Who may use the app."""

from __future__ import annotations

import hmac
import os
import re

import streamlit as st

from storage.data_folder import LINK_VARIABLE, access_key, data_folder

_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|::1|\[::1\])(:\d+)?")


def is_admitted() -> bool:
    if _is_private_run():
        return True
    offered = st.query_params.get("key", "")
    return hmac.compare_digest(offered.encode(errors="replace"), access_key(data_folder()).encode())


def _is_private_run() -> bool:
    """`streamlit run app.py` prints no key, and needs none while only this machine can connect."""
    listening, asked_for = st.get_option("server.address"), st.context.headers.get("Host")
    return LINK_VARIABLE not in os.environ and all(map(is_this_machine, (listening, asked_for)))


def is_this_machine(host: str | None) -> bool:
    return bool(_THIS_MACHINE.fullmatch(host or ""))


def invitation(game_id: str) -> str | None:
    """The link for other phones, if they can reach this server."""
    link = os.environ.get(LINK_VARIABLE)
    return f"{link}&game={game_id}" if link and game_id else link
