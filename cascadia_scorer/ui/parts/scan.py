"""The button that starts a scan, and the question of which game it is for."""

from __future__ import annotations

from collections.abc import Callable

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.storage.results import ListedGame
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import camera_button, icon, link
from cascadia_scorer.ui.parts.games import open_game_label
from cascadia_scorer.ui.parts.layout import menu_label


def scan_button(style: str, label: str, game_id: str = "", seat_id: str = "") -> Node:
    """Opens the viewfinder, or the phone's own camera where the browser has no live one.

    With a seat it is another look at that player's landscape.
    """
    to = Destination(game=game_id or None, seat=seat_id or None, is_scan=not seat_id)
    return [
        link(f"{style}.with-live-camera", Location(View.SCAN, game_id, seat_id))[
            icon("scan"), h.span[label]
        ],
        camera_button(f"{style}.without-live-camera", label, to),
    ]


def game_choices(
    context: Context, games: list[ListedGame], row: Callable[[str | None], h.Element]
) -> Node:
    """The open games and a new one. `row` makes the control for an id, or for None."""
    return h.div(".menu")[
        [row(game.id)[open_game_label(context, game)] for game in games],
        row(None)[menu_label("plus", _("A new game"))],
    ]
