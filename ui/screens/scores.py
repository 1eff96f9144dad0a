"""The score pad, its explanations, and the comparison under it."""

from __future__ import annotations

from html import escape
from typing import Any

import altair as alt
import streamlit as st

from models.game import Cards
from models.table import Table
from reports.pad import Cell, listed, outcome, pad_rows, ranked
from reports.svg import symbol_definitions
from scoring.checks import check_game
from scoring.points import counted
from scoring.sheet import ScoreSheet
from ui.board import map_board, photo_board, place_keys
from ui.components import mount
from ui.widgets import notice, plain

_SOURCE_COLOURS = ("#e07b39", "#2f8f52", "#e6c229", "#4d94d6")


def draw_scores(table: Table, sheet: ScoreSheet) -> None:
    with st.container():
        _draw_caveats(table)
    mount("pad", _pad_data(table, sheet))
    st.caption("Tap a score to see its reasons. Habitats show the corridor + its bonus.")
    if table.cards == Cards():
        st.caption("Scored with the five A cards. If you played others, choose them under Cards.")
    if table.waiting_for:
        return
    plain(outcome(sheet), "outcome")
    if len(sheet) == 1:
        st.caption("Scored as a solo game. If others played, add them with +: bonuses will change.")
    _draw_ranking(sheet)
    st.altair_chart(_sources_chart(sheet), width="stretch")


def _draw_caveats(table: Table) -> None:
    if table.waiting_for:
        notice(f"Bonuses are provisional: still waiting for {listed(table.waiting_for)}.")
    waiting = {index for index, seat in enumerate(table.seats) if seat.is_waiting}
    warned = {seat for finding in check_game(table.game) for seat in finding.seats} - waiting
    unchecked = {
        "tiles": [
            seat for index, seat in enumerate(table.seats) if index in warned or seat.doubts()
        ],
        "Nature tokens": [seat for seat in table.seats if not seat.nature_confirmed],
    }
    if to_check := [
        f"{what} for {listed([seat.player.name for seat in seats])}"
        for what, seats in unchecked.items()
        if seats
    ]:
        notice(f"Tap a name to check {'; and '.join(to_check)}.")


def _pad_data(table: Table, sheet: ScoreSheet) -> dict[str, Any]:
    rows = [
        {
            "label": row.label,
            "symbol": row.symbol,
            "cells": [_cell_data(cell) for cell in row.cells],
        }
        for row in pad_rows(table.game, sheet)
    ]
    players = [
        {
            "name": scored.name,
            "waiting": seat.is_waiting,
            "winner": scored.winner and table.has_winner,
            "board": photo_board(seat, editable=False) or map_board(seat, editable=False),
        }
        for seat, scored in zip(table.seats, sheet, strict=True)
    ]
    return {"symbols": symbol_definitions(), "rows": rows, "players": players}


def _cell_data(cell: Cell) -> dict[str, Any]:
    if not cell.score:
        return {"points": cell.points}
    parts = [
        {
            "text": str(part) if part.points else f"No points: {part.reason}",
            "scores": part.points > 0,
            "places": place_keys(part.hexes),
            "helpers": place_keys(part.helpers),
        }
        for part in cell.score.parts
    ]
    return {
        "points": cell.points,
        "bonus": cell.bonus.points if cell.bonus else 0,
        "bonusReason": str(cell.bonus.parts[0]) if cell.bonus else "",
        "ruling": cell.score.ruling_note,
        "parts": parts,
    }


def _draw_ranking(sheet: ScoreSheet) -> None:
    rows = (
        f"<tr><td>{player.rank}</td><th>{escape(player.name)}</th>"
        f"<td>{counted(player.total, 'point')}</td></tr>"
        for player in ranked(sheet)
    )
    if len(sheet) > 1:
        st.html(f'<table class="figures ranking">{"".join(rows)}</table>')


def _sources_chart(sheet: ScoreSheet) -> alt.Chart:
    bars = [
        {"Player": f"{row}. {player.name}", "Source": source, "Points": points, "order": order}
        for row, player in enumerate(ranked(sheet), 1)
        for order, (source, points) in enumerate(player.subtotals.items())
    ]
    colours = alt.Scale(domain=list(sheet[0].subtotals), range=_SOURCE_COLOURS)
    names = alt.Axis(labelLimit=90, labelExpr="slice(datum.label, 3)")
    chart: alt.Chart = (
        alt.Chart({"values": bars}, height=110 + 36 * len(sheet))
        .mark_bar()
        .encode(
            x=alt.X("Points:Q", title=None),
            y=alt.Y("Player:N", title=None, axis=names),
            color=alt.Color(
                "Source:N", scale=colours, title=None, legend=alt.Legend(orient="bottom", columns=2)
            ),
            order="order:O",
            tooltip=["Source:N", "Points:Q"],
        )
    )
    return chart
