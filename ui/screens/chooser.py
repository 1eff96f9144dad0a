"""A photo that needs a hand: which of its landscapes to keep, or where its tiles are."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

import streamlit as st

from models.game import MAX_PLAYERS
from models.reading import LandscapeReading
from reports.svg import points_attribute
from scoring.points import counted
from storage.database import Database
from storage.games import load_table
from storage.shots import load_shot
from ui.board import photo_of
from ui.components import mount
from ui.route import Route, View
from ui.widgets import go_button, notice
from vision.reader import NO_LANDSCAPE


def draw_chooser(db: Database, route: Route) -> None:
    shot = load_shot(db, route.shot)
    reading, origin = shot.reading, asdict(route)
    seat = load_table(db, route.game).seat(route.seat) if route.game else None
    replacing = bool(seat and not seat.is_waiting)
    choosing = route.view is View.CHOOSE
    if choosing:
        st.subheader("Which landscapes are in this game?", anchor=False)
    elif reading.landscapes:
        st.subheader("Show where the tiles are", anchor=False)
    else:
        notice(" ".join([NO_LANDSCAPE, *reading.warnings]))
        mount("camera", {"label": "Take another photo", "origin": origin, "replacing": replacing})
    suggested = reading.players[: 1 if replacing else MAX_PLAYERS]
    landscapes = [_option(read, read in suggested) for read in reading.landscapes if choosing]
    mount(
        "chooser",
        {
            "origin": origin,
            "photo": photo_of(shot),
            "landscapes": landscapes,
            "replacing": replacing,
        },
    )
    if choosing:
        go_button("Mine is not marked", replace(route, view=View.REPAIR))
    go_button("Cancel", Route(route.game, route.seat))


def _option(landscape: LandscapeReading, suggested: bool) -> dict[str, Any]:
    return {
        "label": counted(len(landscape.tiles), "tile")
        + ", cut off by the frame" * landscape.cut_off,
        "outlines": [points_attribute(landscape.outline(read.place)) for read in landscape.tiles],
        "suggested": suggested,
    }
