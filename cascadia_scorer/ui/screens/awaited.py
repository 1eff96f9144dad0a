"""A player who has no landscape yet."""

from __future__ import annotations

import htpy as h

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import camera_button, gallery_button, link
from cascadia_scorer.ui.parts.layout import empty_state, game_bar, menu_label
from cascadia_scorer.ui.parts.undo import undo_row
from cascadia_scorer.ui.screens import player, player_menu
from models.table import Seat


def draw(context: Context, state: GameState, seat: Seat) -> Screen:
    table, name = state.table, word(seat.name)
    to = Destination(game=table.id, seat=seat.id)
    body = [
        player.heading(context, state, seat),
        empty_state("waiting", _("No landscape yet")),
        h.div(".menu")[
            undo_row(context, table, seat),
            link(".row", Location(View.TYPED, table.id, seat.id))[
                menu_label("keyboard", _("Type in the scores"))
            ],
            link(".row", Location(View.LANDSCAPE, table.id, seat.id, topic="tiles"))[
                menu_label("grid", _("Enter tiles by hand"))
            ],
            player_menu.remove_row(table, seat),
        ],
    ]
    actions = [
        camera_button(".primary", _("Take a photo for {name}", name=name), to),
        gallery_button(".secondary", to),
    ]
    return Screen(name, game_bar(table, View.LANDSCAPE), body, actions, "no-landscape")
