"""One player's landscape, with the tap editor."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from typing import Any

import streamlit as st

from models.game import MAX_NAME_LENGTH, format_cards, is_default_name
from models.table import Seat, Table
from models.tiles import Animal, Habitat
from reports.exports import file_stem
from reports.misread import misread_zip
from reports.svg import symbol_definitions
from scoring.checks import check_game
from scoring.sheet import ScoreSheet
from scoring.stakes import Stakes, stakes
from storage.database import Database
from storage.seats import has_step, remove_seat, rename_seat
from storage.shots import load_photo
from ui.board import describe, lone_tile_svg, map_board, photo_board, place_key, place_keys
from ui.components import mount
from ui.play import changing
from ui.route import Route, View
from ui.widgets import action_button, go_button, showing

_STAKES = {
    Stakes.THE_WINNER: "could change the winner",
    Stakes.A_TOTAL: "could change a total",
    Stakes.NOTHING: "changes no total",
}


def draw_landscape(db: Database, table: Table, sheet: ScoreSheet, seat: Seat) -> None:
    here = Route(table.id, seat.id)
    name = "" if is_default_name(seat.player.name) else seat.player.name
    with st.container():
        label = f"Photograph {name}’s landscape" if name else "Take a photo"
        if seat.is_waiting:
            mount("camera", {"label": label, "origin": asdict(here)})
    mount("editor", _editor_data(db, table, sheet, seat))
    st.text_input(
        "Player's name",
        max_chars=MAX_NAME_LENGTH,
        value=name,
        placeholder=seat.player.name,
        **showing(f"name-{seat.id}", name, partial(_rename, db, here)),
    )
    go_button(
        f"Change the scoring cards (now {format_cards(table.cards)})",
        Route(table.id, seat.id, View.CARDS),
    )
    if not seat.is_waiting:
        label = "Retake the photo" if seat.shot else "Use a photo instead"
        mount("camera", {"label": label, "origin": asdict(here), "replacing": True})
    if shot := seat.shot:
        go_button("Grid in the wrong place? Fix it", Route(table.id, seat.id, View.REPAIR, shot.id))
        st.download_button(
            "Save photo and corrections to report a misread",
            lambda: misread_zip(seat, load_photo(db, shot.photo_id)),
            f"{file_stem(table)}-misread.zip",
            on_click="ignore",
            width="stretch",
        )
    if len(table.seats) > 1:
        action_button("Remove this player", partial(_remove, db, here))


def _editor_data(db: Database, table: Table, sheet: ScoreSheet, seat: Seat) -> dict[str, Any]:
    game, index = table.game, table.seats.index(seat)
    doubts = [
        (stakes(game, sheet, index, place, instead), place, instead)
        for place, instead in seat.doubts().items()
    ]
    findings = [] if seat.is_waiting else check_game(game)
    return {
        "origin": asdict(Route(table.id, seat.id)),
        "shot": seat.shot.id if seat.shot else None,
        "symbols": symbol_definitions(),
        "habitats": list(Habitat),
        "animals": list(Animal),
        "photoBoard": photo_board(seat, editable=True),
        "mapBoard": map_board(seat, editable=True),
        "tiles": {place_key(place): asdict(tile) for place, tile in seat.player.landscape.items()},
        "doubts": [
            {
                "place": place_key(place),
                "stakes": _STAKES[at_stake],
                "instead": asdict(instead) if instead else None,
                "label": describe(instead),
                "svg": lone_tile_svg(instead),
            }
            for at_stake, place, instead in sorted(doubts, key=lambda doubt: -doubt[0])
        ],
        "findings": [
            {"text": finding.message, "places": place_keys(finding.places(index))}
            for finding in findings
            if index in finding.seats
        ],
        "advice": seat.shot.reading.warnings if seat.shot else (),
        "nature": seat.player.nature_tokens,
        "natureConfirmed": seat.nature_confirmed,
        "total": sheet[index].total,
        "canUndo": has_step(db, seat.id, -1),
        "canRedo": has_step(db, seat.id, 1),
    }


def _rename(db: Database, at: Route, name: str) -> None:
    with changing(db, at.game):
        rename_seat(db, at.seat, name)


def _remove(db: Database, at: Route) -> Route:
    with changing(db, at.game):
        remove_seat(db, at.game, at.seat)
    return Route(at.game)
