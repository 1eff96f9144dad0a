"""An open game's players. On a laptop or tablet it is the view for the whole table."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import Finish
from cascadia_scorer.play.commands.players import AddPlayer, RestorePlayer
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import thumbnail
from cascadia_scorer.ui.parts.controls import (
    button,
    camera_button,
    gallery_button,
    icon,
    link,
    opens,
    sends,
)
from cascadia_scorer.ui.parts.games import invitation
from cascadia_scorer.ui.parts.layout import drawer, empty_state, game_bar, menu_label, note, section
from cascadia_scorer.ui.parts.pad import pad
from cascadia_scorer.ui.parts.scan import scan_button
from cascadia_scorer.ui.parts.whose import Question, whose
from cascadia_scorer.ui.screens.player import expects_more
from models.table import Seat, Table
from scoring.account import Kind
from scoring.caveats import total_text


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("Players")
    invite = invitation(context, table.id) if expects_more(state) else None
    wants_pad = context.location.view is View.SCORES
    body = [
        h.h1(".unseen")[title],
        h.div(".people-side")[
            state.trouble and note(word(state.trouble)),
            _being_corrected(state),
            player_cards(state) if table.seats else empty_state("waiting", _("No landscape yet")),
            _others_photos(context, table),
            _cards_to_lay_out(table),
            _adding(context, table),
            state.scored is not None and not wants_pad and _pad_link(table),
            invite and section(_("Invite the others"), invite),
        ],
        state.scored is not None
        and h.div(class_=["pad-side", {"if-wide": not wants_pad}])[pad(table, state.scored)],
    ]
    return Screen(title, game_bar(table, View.LANDSCAPE), body, _actions(state), "wide table")


def _cards_to_lay_out(table: Table) -> Node:
    row = link(".row", Location(View.SETUP, table.id))[menu_label("cards", _("Cards to lay out"))]
    return all(seat.is_waiting for seat in table.seats) and h.div(".menu")[row]


def _pad_link(table: Table) -> Node:
    """On a phone the rivals' rows wait for a tap, so as not to spoil the result."""
    row = link(".row", Location(View.SCORES, table.id))[menu_label("pad", _("Score pad so far"))]
    return h.div(".menu.if-narrow")[row]


def player_cards(state: GameState) -> Node:
    return h.div(".player-cards")[[_player_card(state, seat) for seat in state.table.seats]]


def _player_card(state: GameState, seat: Seat) -> Node:
    holding, name = seat.holding, word(seat.name)
    if holding.landscape:
        picture: Node = thumbnail(holding.landscape)
    else:
        picture = h.span(".thumbnail.blank")[icon("camera" if seat.is_waiting else "keyboard")]
    status, style = _status(state, seat)
    return link(".player-card", Location(View.LANDSCAPE, state.table.id, seat.id))[
        picture,
        h.b[h.bdi[name]],
        h.small(class_=style)[status],
    ]


def _status(state: GameState, seat: Seat) -> tuple[str, str]:
    scored, index = state.scored, state.index(seat)
    if scored and not scored.is_provisional:
        return total_text(scored.sheet[index].total, scored.total_range(index)), ""
    points = [it for it in state.open_points(seat) if it.swing != 0 or it.spoils_records]
    if any(point.kind is Kind.AWAITED for point in points):
        return _("No photo yet"), "awaited"
    if count := sum(point.kind is not Kind.UNCLEAR for point in points):
        return ngettext("{count} thing to check", "{count} things to check", count), "unsure"
    return _("Ready"), "ready"


def _being_corrected(state: GameState) -> Node:
    table = state.table
    if not table.played or not table.seats:
        return None
    text = _("This game of {date} has no winner until you finish it.", date=long_date(table.day))
    if state.account.questions or table.setup.has_open_cards:
        again = link(".chip", Location(View.QUESTIONS, table.id))
    else:
        finish = sends(Finish(game=table.id, shown=stamp(table)), View.SCORES)
        again = button(".chip", finish, {"data-needs-all": True})
    return note(text, again[_("Finish it")], symbol="pencil", style=".calm")


def _others_photos(context: Context, table: Table) -> Node:
    """This phone's own are pointed out on every screen."""
    return [
        note(
            _("A photo from another phone has no player yet."),
            link(".chip", Location(View.PHOTO, table.id, photo=photo.id))[_("Show")],
            symbol="camera",
        )
        for photo in queries.pending_photos(context.visit)
        if photo.game_id == table.id
        and not photo.is_mine
        and queries.has_landscape(context.visit, photo)
    ]


def _adding(context: Context, table: Table) -> Node:
    if not table.has_room:
        return None
    question = Question(
        "add", lambda who, if_taken: AddPlayer(game=table.id, to=who), offers=lambda seat: False
    )
    removed = [
        button(".row", sends(RestorePlayer(game=table.id, seat=seat.id)))[
            menu_label("undo", _("Bring back {name}", name=word(seat.name)))
        ]
        for seat in queries.removed_seats(context.visit, table)
    ]
    return [
        h.div(".menu")[
            button(".row", sends(AddPlayer(game=table.id), View.TYPED))[
                menu_label("keyboard", _("Type in a player’s score"))
            ],
            button(".row", opens("add-player"))[menu_label("user", _("Add a player by name"))],
            removed,
        ],
        drawer("add-player", _("Who else is playing?"), whose(context, table, question)),
    ]


def _actions(state: GameState) -> Node:
    table, me = state.table, state.my_seat
    gallery = gallery_button(".secondary", Destination(game=table.id))
    cards = Location(View.CARDS, table.id)
    if me and me.is_waiting:
        # A phone that is passed round may start with anybody, so the gallery asks whose it is.
        label = _("Take a photo for {name}", name=word(me.name))
        own = camera_button(".primary", label, Destination(game=table.id, seat=me.id))
        return [own, scan_button(".secondary", _("Scan"), table.id), gallery]
    if not table.seats or state.account.awaited:
        return [scan_button(".primary", _("Scan"), table.id), gallery]
    is_newcomer = not (me or table.played) and all(seat.holding.sighting for seat in table.seats)
    if is_newcomer and expects_more(state):
        done = link(".secondary", cards)[_("That's everyone")]
        return [scan_button(".primary", _("Scan"), table.id), gallery, done]
    return [
        link(".primary", cards)[_("That's everyone"), icon("forward")],
        scan_button(".secondary", _("Scan"), table.id),
        gallery,
    ]
