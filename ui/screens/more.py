"""Sharing a game, inviting phones to it, and what comes after it."""

from __future__ import annotations

from dataclasses import replace

import streamlit as st

from models.game_file import dump_game
from models.table import Seat, Table
from reports.exports import bg_stats_link, file_stem, sheet_csv
from reports.pad import listed
from reports.sheet_picture import sheet_svg
from scoring.sheet import ScoreSheet
from storage.database import Database
from storage.games import delete_game
from ui.components import mount
from ui.play import rematch, start_game
from ui.route import Route, View
from ui.screens.arrival import draw_removed_players
from ui.screens.invite import draw_invitation
from ui.session import current_route
from ui.widgets import action_button, go_button, notice


def draw_more(db: Database, table: Table, sheet: ScoreSheet, seat: Seat | None) -> None:
    draw_invitation(table.id)
    _draw_sharing(table, sheet)
    st.subheader("Games", anchor=False)
    draw_removed_players(db, table.id)
    action_button("Rematch with the same players", lambda: rematch(db, table, seat))
    action_button("Start a new game", lambda: start_game(db))
    go_button("Past games", replace(current_route(), view=View.HISTORY))
    go_button("Back to the start", Route())
    with st.expander("Delete this game"):
        st.write("Delete it, with its photos, for everyone? This cannot be undone.")
        action_button("Yes, delete it", lambda: _delete(db, table.id))


def _draw_sharing(table: Table, sheet: ScoreSheet) -> None:
    st.subheader("Share", anchor=False)
    if table.waiting_for:
        notice(f"These scores are provisional: still waiting for {listed(table.waiting_for)}.")
    stem = file_stem(table)
    mount("picture", {"svg": sheet_svg(table.game, sheet, table.started), "name": f"{stem}.png"})
    downloads = {
        "Spreadsheet (CSV)": (lambda: sheet_csv(sheet), "csv", "text/csv"),
        "Game file": (lambda: dump_game(table.game).encode(), "json", "application/json"),
    }
    for label, (content, suffix, mime) in downloads.items():
        st.download_button(
            label, content, f"{stem}.{suffix}", mime, on_click="ignore", width="stretch"
        )
    st.link_button("Log the play in BG Stats", bg_stats_link(table, sheet), width="stretch")


def _delete(db: Database, game_id: str) -> Route:
    delete_game(db, game_id)
    return Route()
