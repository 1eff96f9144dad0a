"""A landscape for web/board.js to draw, and the tools under it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import steps
from cascadia_scorer.reports.svg import map_svg
from cascadia_scorer.storage.steps import Step
from cascadia_scorer.ui.browser.board_views import (
    BoardView,
    DoubtView,
    PlacedTile,
    StepView,
    TileView,
)
from cascadia_scorer.ui.parts.controls import Attributes, button, icon, pressed
from cascadia_scorer.ui.parts.scan import scan_button
from cascadia_scorer.ui.parts.undo import redo_tool, undo_tool
from cascadia_scorer.ui.parts.viewpoints import close_ups, viewpoints
from models.hexes import Hex
from models.holding import Holding
from models.landscape import Landscape
from models.reading import TilePart
from models.table import Seat, Table
from models.tiles import Tile
from scoring.account import OpenPoint


@dataclass(frozen=True)
class Editing:
    """What a board needs to be corrected."""

    doubts: Sequence[OpenPoint]
    last_step: Step | None
    undone_step: Step | None
    is_anothers: bool
    """The last step came from another phone."""


def board(
    table: Table, seat: Seat, *, editing: Editing | None = None, lit: Iterable[Hex] = ()
) -> Node:
    holding = seat.holding
    photo, straight, flat = viewpoints(holding.sighting, _straight_route(table, seat))
    looks, closely = close_ups(holding.sighting) if holding.sighting else ([], [])
    view = BoardView(
        game=table.id,
        holding=seat.holding_id,
        sighting=holding.grid_id,
        tiles=[PlacedTile(place=at, tile=tile_view(it)) for at, it in holding.landscape.items()],
        doubts=[_doubt_view(it, holding) for it in editing.doubts] if editing else [],
        photo=photo,
        straight=straight,
        map=flat,
        looks=looks,
        close_ups=closely,
        is_editable=editing is not None,
        lit=sorted(lit),
        nature=holding.nature_tokens,
        last_step=_step_view(editing) if editing else None,
    )
    return h.div(".board-side")[
        h.div(".board-frame")[h.tile_board(id="board", data_view=view.model_dump_json())],
        h.div(".tools.in-view")[
            editing is not None
            and [
                undo_tool(),
                redo_tool(table, seat, editing.undone_step),
                tool("plus", _("Add tile"), _switch("adding")),
                scan_button(".tool", _("Add photo"), table.id, seat.id),
            ],
            editing is None and photo is not None and tool("eye", _("Photo"), _switch("bare")),
            tool("zoom", _("Zoom"), _switch("zoom")),
        ],
    ]


def view_switches(table: Table, seat: Seat) -> Node:
    """Other ways to show a photographed landscape."""
    photo, straight, _map = viewpoints(seat.holding.sighting, _straight_route(table, seat))
    return photo is not None and [
        button(".chip", _switch("bare"))[icon("eye"), _("Only the photo")],
        button(".chip", _switch("map"))[icon("map"), _("Show as a map")],
        straight is not None
        and button(".chip", _switch("straight"))[icon("straighten"), _("Straighten")],
    ]


def tool(symbol: str, label: str, *attributes: Attributes) -> Node:
    return button(".tool", *attributes)[icon(symbol), h.span[label]]


@lru_cache(maxsize=128)
def thumbnail(landscape: Landscape) -> Markup:
    return Markup('<span class="thumbnail" aria-hidden="true">{}</span>').format(
        Markup(map_svg(landscape))
    )


def _straight_route(table: Table, seat: Seat) -> str:
    return f"games/{table.id}/seats/{seat.id}/straight?of={seat.holding.sighting_id}"


def _switch(name: str) -> Attributes:
    return {"data-tool": name, "data-repeat": True, **pressed(False)}


@lru_cache(maxsize=2048)
def tile_view(tile: Tile) -> TileView:
    piece = tile.animal or tile.landmark
    return TileView.model_validate({"edges": tile.edges, "piece": piece, "keystone": tile.keystone})


def _step_view(editing: Editing) -> StepView | None:
    if not (step := editing.last_step):
        return None
    place = steps.changed_place(step)
    tile = step.before.landscape.get(place) if place else None
    return StepView(
        id=step.id,
        name=word(steps.name_of(step)),
        is_anothers=editing.is_anothers,
        place=place,
        tile=tile_view(tile) if tile else None,
        nature=step.before.nature_tokens,
    )


def _doubt_view(doubt: OpenPoint, holding: Holding) -> DoubtView:
    """It does not say whether the winner is at stake, which would give the result away."""
    is_there, seen = doubt.place in holding.landscape, holding.sighting
    unseen = doubt.unseen
    answer: str | None
    if seen and doubt.place in seen.disputed:
        note = _("The two photos differ here. Which is right?")
        answer = _("Change to this") if doubt.instead else _("Remove it")
    elif unseen == {TilePart.PIECE}:
        note, answer = _("The photo does not show what is on this tile. Tap what is there."), None
    elif unseen:
        note, answer = _("The photo does not show all of this tile. Tap what is there."), None
    elif is_there and doubt.instead:
        note, answer = _("This tile is hard to make out."), _("Change to this")
    elif is_there:
        note, answer = _("Is there really a tile here?"), _("Remove it")
    elif doubt.instead:
        note, answer = _("Is there a tile here?"), _("Add this tile")
    else:
        note, answer = _("If a tile is hidden here, tap its habitat."), None
    if doubt.swing == 0:
        note = " ".join([note, _("The score is the same either way.")])
    instead = tile_view(doubt.instead) if doubt.instead and answer else None
    return DoubtView(
        place=doubt.place, instead=instead, note=note, answer=answer, unseen=sorted(unseen)
    )
