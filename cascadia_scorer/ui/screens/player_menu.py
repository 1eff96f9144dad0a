"""What else can be done with one player's landscape. The rarer things wait in a drawer."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import ChooseCardSet
from cascadia_scorer.play.commands.photos import DropLooks
from cascadia_scorer.play.commands.players import MoveToGame, RemovePlayer
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import view_switches
from cascadia_scorer.ui.parts.close_up import cut_out
from cascadia_scorer.ui.parts.controls import button, icon, link, opens, picks_photo, pressed, sends
from cascadia_scorer.ui.parts.games import open_game_label
from cascadia_scorer.ui.parts.layout import drawer, menu_label, section
from models.photos import SavedLook
from models.table import Seat, Table


def menu(context: Context, state: GameState, seat: Seat) -> Node:
    table, is_open = state.table, not state.table.is_finished
    why = link(".row", Location(View.WHY, table.id, seat.id, topic="bear"))
    has_photo = seat.holding.sighting is not None
    title = _("More for this landscape")
    rarer = [
        has_photo and h.div(".chips")[view_switches(table, seat)],
        h.div(".menu")[
            is_open and _changes(context, table, seat),
            has_photo and _report_row(table, seat),
            is_open and remove_row(table, seat),
        ],
    ]
    return [
        is_open and card_set_choice(state, seat),
        h.div(".menu")[
            state.scored is not None
            and not seat.is_waiting
            and why[menu_label("question", _("Explain the points"))],
            has_photo
            and button(".row", opens("photos"))[menu_label("gallery", _photos_label(seat))],
            (is_open or has_photo) and button(".row", opens("rarer"))[menu_label("menu", title)],
        ],
        has_photo and drawer("photos", _photos_label(seat), _photos(table, seat)),
        drawer("rarer", title, rarer),
    ]


def _photos_label(seat: Seat) -> str:
    return ngettext("{count} photo", "{count} photos", len(seat.holding.looks))


def _photos(table: Table, seat: Seat) -> Node:
    """Each look, with the way to drop it."""
    looks, is_open = seat.holding.looks, not table.is_finished

    def drop(style: str, *dropped: SavedLook) -> h.Element:
        ids = [look.sighting_id for look in dropped]
        return button(
            style, sends(DropLooks(game=table.id, holding=seat.holding_id, sightings=ids))
        )

    figures = [
        h.figure[
            cut_out(look, look.aligned.landscape),
            is_open and len(looks) > 1 and drop(".chip", look)[icon("trash"), _("Remove")],
        ]
        for look in looks
    ]
    gallery = picks_photo("gallery", Destination(game=table.id, seat=seat.id))
    return [
        h.div(".looks")[figures],
        is_open
        and h.div(".menu")[
            button(".row", gallery)[menu_label("gallery", _("Add one from the gallery"))],
            drop(".row", *looks)[
                menu_label(
                    "rematch", _("Start afresh"), _("Without these photos and your corrections")
                )
            ],
        ],
    ]


def remove_row(table: Table, seat: Seat) -> Node:
    remove = RemovePlayer(game=table.id, seat=seat.id, was_waiting=seat.is_waiting)
    label = _("Remove {name} from the game", name=word(seat.name))
    return button(".row", sends(remove, View.HOME))[menu_label("trash", label)]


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


def _report_row(table: Table, seat: Seat) -> Node:
    return button(".row", {"data-download": f"games/{table.id}/seats/{seat.id}/misread"})[
        menu_label("download", _("Save for a bug report"), _("The photo and your corrections"))
    ]


def _changes(context: Context, table: Table, seat: Seat) -> Node:
    photo_id = seat.holding.photo_id
    return [
        link(".row", Location(View.TYPED, table.id, seat.id))[
            menu_label("keyboard", _("Type a score or extra points"))
        ],
        photo_id
        and [
            link(".row", Location(View.REPAIR, table.id, seat.id, photo_id))[
                menu_label("grid", _("The outlines miss the tiles"))
            ],
            link(".row", Location(View.PHOTO, table.id, photo=photo_id))[
                menu_label("users", _("Other landscapes in this photo"))
            ],
        ],
        not table.is_sample and _other_games(context, table, seat),
    ]


def _other_games(context: Context, table: Table, seat: Seat) -> Node:
    """The drawer grows upwards, so a game that another phone starts moves no row."""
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
