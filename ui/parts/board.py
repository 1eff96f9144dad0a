"""A landscape for web/board.js to draw, and the tools under it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from languages import _
from models.hexes import Hex
from models.landscape import Landscape
from models.table import Seat, Table
from models.tiles import Tile
from play.questions import Doubt
from reports.svg import map_svg
from scoring.stakes import Stakes
from ui.parts.controls import Attributes, button, icon, pressed
from ui.viewpoints import viewpoints
from ui.views import BoardView, DoubtView, PlacedTile, TileView


def board(
    table: Table,
    seat: Seat,
    *,
    is_editable: bool = False,
    undo_tools: Node = None,
    doubts: Sequence[Doubt] = (),
    lit: Iterable[Hex] = (),
) -> Node:
    holding = seat.holding
    route = f"games/{table.id}/seats/{seat.id}/straight?of={holding.sighting_id}"
    photo, straight, flat = viewpoints(holding.sighting, route)
    view = BoardView(
        game=table.id,
        holding=seat.holding_id,
        sighting=holding.sighting_id,
        tiles=[PlacedTile(place=at, tile=_tile_view(it)) for at, it in holding.landscape.items()],
        doubts=[_doubt_view(doubt) for doubt in doubts],
        photo=photo,
        straight=straight,
        map=flat,
        is_editable=is_editable,
        lit=sorted(lit),
    )
    has_photo = {"disabled": photo is None}
    return h.div(".board-side")[
        h.div(".board-frame")[h.tile_board(id="board", data_view=view.model_dump_json())],
        h.div(".tools")[
            is_editable and [undo_tools, tool("plus", _("Add tile"), _tool("adding"))],
            tool(
                "eye", _("Photo"), _tool("bare"), has_photo, {"title": _("Hold to see the photo")}
            ),
            straight is not None and tool("straighten", _("Straighten"), _tool("straight")),
            tool("map", _("Map"), _tool("map"), has_photo),
            tool("zoom", _("Zoom"), _tool("zoom")),
        ],
    ]


def tool(symbol: str, label: str, *attributes: Attributes) -> Node:
    return button(".tool", *attributes)[icon(symbol), h.span[label]]


@lru_cache(maxsize=128)
def thumbnail(landscape: Landscape) -> Markup:
    return Markup('<span class="thumbnail" aria-hidden="true">{}</span>').format(
        Markup(map_svg(landscape))
    )


def _tool(name: str) -> Attributes:
    return {"data-tool": name, "data-repeat": True, **pressed(False)}


@lru_cache(maxsize=2048)
def _tile_view(tile: Tile) -> TileView:
    piece = tile.animal or tile.landmark
    return TileView.model_validate({"edges": tile.edges, "piece": piece, "keystone": tile.keystone})


def _doubt_view(doubt: Doubt) -> DoubtView:
    # Whether it could change the winner would give the result away, so both read alike.
    if doubt.stakes is Stakes.NOTHING:
        text = _("The reader is unsure here. Its other guess gives the same score.")
    else:
        text = _("The reader is unsure here, and it could change the score.")
    instead = _tile_view(doubt.instead) if doubt.instead else None
    return DoubtView(place=doubt.place, instead=instead, note=text)
