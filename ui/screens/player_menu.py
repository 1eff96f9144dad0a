"""The rarer things to do with one player's landscape."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, word
from models.table import Seat, Table
from play import queries
from play.commands.corrections import ChooseCardSet
from play.commands.players import MoveToGame, RemovePlayer
from play.filing import Destination
from play.queries import GameState
from ui.context import Context
from ui.location import Location, View
from ui.parts.controls import button, link, opens, picks_photo, pressed, sends
from ui.parts.games import open_game_label
from ui.parts.layout import drawer, menu_label, section


def menu(context: Context, state: GameState, seat: Seat) -> Node:
    table = state.table
    why = Location(View.WHY, table.id, seat.id, topic="bear")
    return [
        not table.is_finished and card_set_choice(state, seat),
        h.div(".menu")[
            state.scored is not None
            and not seat.is_waiting
            and link(".row", why)[menu_label("question", _("Explain the points"))],
            _rows(context, table, seat),
        ],
    ]


def _rows(context: Context, table: Table, seat: Seat) -> Node:
    report = button(".row", {"data-download": f"games/{table.id}/seats/{seat.id}/misread"})[
        menu_label("download", _("Save photo and corrections to report a misread"))
    ]
    return [
        not table.is_finished and _changes(context, table, seat),
        seat.holding.sighting is not None and report,
        not table.is_finished and remove_row(table, seat),
    ]


def remove_row(table: Table, seat: Seat) -> Node:
    remove = RemovePlayer(game=table.id, seat=seat.id, was_waiting=seat.is_waiting)
    label = _("Remove {name} from the game", name=word(seat.name))
    return button(".row", sends(remove, View.HOME))[menu_label("trash", label)]


def retake_destination(table: Table, seat: Seat) -> Destination:
    return Destination(game=table.id, seat=seat.id, replacing=seat.holding.sighting_id)


def card_set_choice(state: GameState, seat: Seat) -> Node:
    table = state.table
    if not table.setup.second_cards:
        return None
    labels = {None: _("The better one"), 0: _("First set"), 1: _("Second set")}
    chips = [
        button(
            ".chip",
            sends(
                ChooseCardSet.model_validate(
                    {"game": table.id, "holding": seat.holding_id, "card_set": card_set}
                )
            ),
            pressed(seat.holding.card_set == card_set),
        )[label]
        for card_set, label in labels.items()
    ]
    return section(_("Which set of cards?"), h.div(".chips", data_choice=True)[chips])


def _changes(context: Context, table: Table, seat: Seat) -> Node:
    seen, to = seat.holding.sighting, retake_destination(table, seat)
    return [
        link(".row", Location(View.TYPED, table.id, seat.id))[
            menu_label("keyboard", _("Type over a score, or add extra points"))
        ],
        button(".row", picks_photo("camera", to))[
            menu_label("camera", _("Retake the photo") if seen else _("Take a photo"))
        ],
        button(".row", picks_photo("gallery", to))[
            menu_label("gallery", _("Use another saved photo"))
        ],
        seen is not None
        and [
            link(".row", Location(View.REPAIR, table.id, seat.id, seen.photo_id))[
                menu_label("grid", _("Grid in the wrong place?"))
            ],
            link(".row", Location(View.PHOTO, table.id, photo=seen.photo_id))[
                menu_label("users", _("Other landscapes in this photo"))
            ],
        ],
        not table.is_sample and _other_games(context, table, seat),
    ]


def _other_games(context: Context, table: Table, seat: Seat) -> Node:
    others = [game for game in queries.open_games(context.visit) if game.id != table.id]
    if not others and len(table.seats) == 1:
        return None

    def move(game_id: str | None) -> h.Element:
        command = MoveToGame(game=table.id, holding=seat.holding_id, to_game=game_id)
        return button(".row", sends(command, View.LANDSCAPE))

    return [
        button(".row", opens("move"))[menu_label("swap", _("Move to another game"))],
        drawer(
            "move",
            _("Move to another game"),
            h.div(".menu")[
                [move(game.id)[open_game_label(context, game)] for game in others],
                move(None)[menu_label("plus", _("A new game"))],
            ],
        ),
    ]
