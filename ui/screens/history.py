"""Past games, and each player's record."""

from __future__ import annotations

from dataclasses import replace
from html import escape
from statistics import fmean

import streamlit as st

from storage.database import Database
from storage.history import PastGame, Record, past_games, records
from ui.route import Route, View
from ui.session import current_route
from ui.widgets import go_button

_PAGE = 15
_MOST_RECORDS = 100


def draw_history(db: Database) -> None:
    go_button("Back", replace(current_route(), view=View.LANDSCAPE), width="content")
    st.header("Past games", anchor=False)
    games = past_games(db)
    if not games:
        st.write("Games are saved here as you score them.")
    if players := records(games):
        heads = "".join(
            f"<td>{head}</td>" for head in ("Games", "Wins", "Best", "Average", "Trend")
        )
        rows = "".join(map(_record_row, players[:_MOST_RECORDS]))
        st.html(f'<table class="figures"><tr><td></td>{heads}</tr>{rows}</table>')
        st.caption(
            "Trend: the latest games, up to five, against as many before. "
            "Samples and unnamed players are left out."
        )
    shown = st.session_state.get("games_shown", _PAGE)
    for game in games[:shown]:
        _draw_game(game)
    if len(games) > shown:
        st.button(
            "Show older games",
            on_click=st.session_state.update,
            args=({"games_shown": shown * 2},),
            width="stretch",
        )


def _record_row(record: Record) -> str:
    trend = (
        "–"
        if record.trend is None
        else f"{'▲' if record.trend > 0 else '▼' * (record.trend < 0)} {abs(record.trend):.1f}"
    )
    figures = (
        len(record.totals),
        record.wins,
        max(record.totals),
        f"{fmean(record.totals):.1f}",
        trend,
    )
    cells = "".join(f"<td>{figure}</td>" for figure in figures)
    return f"<tr><th>{escape(record.name)}</th>{cells}</tr>"


def _draw_game(game: PastGame) -> None:
    results = " · ".join(
        f"{'★&nbsp;' * result.winner}<bdi>{escape(result.name)}</bdi>&nbsp;"
        f"<b>{'–' if result.total is None else result.total}</b>"
        for result in game.results
    )
    when = f"{game.started.astimezone():%d %b %Y, %H:%M}{' · sample' * game.is_sample}"
    with st.container(horizontal=True, wrap=False, vertical_alignment="center", border=True):
        st.html(f"<p><small>{when}</small><br>{results}</p>")
        go_button("Open", Route(game.id, view=View.SCORES), key=f"open-{game.id}", width="content")
