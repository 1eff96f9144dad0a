"""The button that starts a scan."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.play.filing import Destination
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import camera_button, icon, link


def scan_button(style: str, label: str, game_id: str = "", seat_id: str = "") -> Node:
    """Opens the viewfinder, or the phone's own camera where the browser has no live one.

    With a seat it is another look at that player's landscape.
    """
    to = Destination(game=game_id or None, seat=seat_id or None)
    return [
        link(f"{style}.with-live-camera", Location(View.SCAN, game_id, seat_id))[
            icon("scan"), h.span[label]
        ],
        camera_button(f"{style}.without-live-camera", label, to),
    ]
