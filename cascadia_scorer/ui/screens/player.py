"""What the screens about one player share: the name and total on top, and what comes next."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import checking, looks, queries
from cascadia_scorer.play.commands.games import Reopen
from cascadia_scorer.play.commands.players import HandOver
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.answers import nature_answers
from cascadia_scorer.ui.parts.controls import (
    button,
    camera_button,
    gallery_button,
    icon,
    icon_link,
    link,
    opens,
    sends,
)
from cascadia_scorer.ui.parts.layout import drawer
from cascadia_scorer.ui.parts.rules import so_far
from cascadia_scorer.ui.parts.scan import scan_button
from cascadia_scorer.ui.parts.whose import Question, whose
from models.table import Seat, Table
from scoring.account import Kind, OpenPoint

_USUAL_MOST_PLAYERS = 4
_MOST_NATURE_ANSWERS = 5
_MOST_TAPPED_DOUBTS = 4


def heading(context: Context, state: GameState, seat: Seat) -> Node:
    """The player's name and total. It asks whose the landscape is until somebody has said."""
    table, name = state.table, word(seat.name)
    question = Question(
        "whose",
        lambda who, if_taken: HandOver(
            game=table.id, holding=seat.holding_id, to=who, if_taken=if_taken
        ),
        seat,
        offers=lambda other: not seat.is_waiting or (other.is_waiting and not seat.given_name),
        may_be=lambda other: (
            not seat.given_name
            and bool(looks.match(context.visit, other, looks.evidence(seat.holding)))
        ),
    )
    asks = not (seat.given_name or table.is_finished)
    if asks:
        title: Node = h.h1[_("Who is it?") if seat.is_waiting else _("Whose is it?")]
    elif table.is_finished:
        title = h.h1[h.bdi[name]]
    else:
        title = h.h1[
            button(".name", opens("rename"), {"title": _("Change the player")})[
                h.bdi[name], icon("pencil")
            ]
        ]
    answers = whose(context, table, question)
    return h.div(".player-head")[
        h.div(".player-line")[title, _neighbours(state, seat), total(state, seat)],
        asks and answers,
        not (asks or table.is_finished) and drawer("rename", _("Whose is it?"), answers),
    ]


def total(state: GameState, seat: Seat) -> Node:
    if not state.scored or seat.is_waiting:
        return None
    scored, index = state.scored, state.index(seat)
    if scored.is_provisional:
        return h.p(".total")[h.b[scored.sheet[index].total], h.small[so_far(state.table.setup)]]
    return h.p(".total")[h.b[scored.total_text(index)], h.small[_("points")]]


def expects_more(state: GameState) -> bool:
    """Whether another player is likelier than not. Most tables seat four at most."""
    return len(state.table.seats) < _USUAL_MOST_PLAYERS or bool(state.account.awaited)


def finished_actions(table: Table) -> Node:
    return [
        link(".primary", Location(View.SCORES, table.id))[icon("trophy"), _("See the result")],
        button(".secondary", sends(Reopen(game=table.id)))[icon("pencil"), _("Correct this game")],
    ]


def onward_actions(context: Context, state: GameState, seat: Seat) -> Node:
    """The foot of a player's screen: what this player still needs, or else the way on."""
    if state.table.is_finished:
        return finished_actions(state.table)
    points = state.open_points(seat)
    needed = _needed(state, seat, points)
    looks_right = all(point.kind is Kind.NATURE for point in points)
    label = _("Looks right: next player") if looks_right else _("Next player")
    first, others = _ways_on(context, state, seat, ".secondary" if needed else ".primary", label)
    return [_nature_question(state, seat, points), needed, first, others[-1:] if needed else others]


def _needed(state: GameState, seat: Seat, points: list[OpenPoint]) -> Node:
    """The main button, if something is open: another photo or a few taps, whichever is quicker."""
    tiles = [point for point in points if point.kind is Kind.TILE]
    differing = seat.holding.sighting.disputed if seat.holding.sighting else frozenset()
    weighty = [point for point in tiles if point.swing != 0 or point.place in differing]
    is_photo_quicker = len(weighty) > _MOST_TAPPED_DOUBTS and len(seat.holding.looks) == 1
    if is_photo_quicker or any(point.kind in (Kind.COVERED, Kind.UNCLEAR) for point in points):
        return scan_button(".primary", _("Add a photo"), state.table.id, seat.id)
    if not weighty:
        return None
    label = ngettext("Check {count} tile", "Check {count} tiles", len(tiles))
    return button(".primary", {"data-tile": "doubts"})[icon("question"), label]


def _nature_question(state: GameState, seat: Seat, points: list[OpenPoint]) -> Node:
    point = next((point for point in points if point.kind is Kind.NATURE), None)
    if not (point and seat.holding.sighting):
        return None
    counts = point.counts[:_MOST_NATURE_ANSWERS]
    return h.div(".nature-ask")[
        h.small[_("Nature tokens left?")], nature_answers(state.table, seat, counts)
    ]


def _ways_on(
    context: Context, state: GameState, seat: Seat, style: str, label: str
) -> tuple[Node, list[Node]]:
    """To the next player who is in, else the camera, else the cards; and the lesser ways."""
    table, is_awaited = state.table, bool(state.account.awaited)
    to, cards = Destination(game=table.id), Location(View.CARDS, table.id)
    if is_awaited:
        done = link(".secondary", Location(game=table.id))[_("All players")]
    else:
        done = link(".secondary", cards)[_("That's everyone")]
    gallery = gallery_button(".secondary", to)
    if location := _next_to_check(context, state, seat):
        return link(style, location)[label, icon("forward")], [
            not table.is_sample and gallery,
            done,
        ]
    if is_awaited or (expects_more(state) and not _came_together(context, table)):
        return camera_button(style, label, to), [gallery, done]
    adding = [gallery, camera_button(".secondary", _("Add a player"), to)] if table.has_room else []
    return link(style, cards)[_("That's everyone"), icon("forward")], adding


def _next_to_check(context: Context, state: GameState, seat: Seat) -> Location | None:
    table = state.table
    if later := checking.next_to_check(context.visit, table, seat):
        return Location(View.LANDSCAPE, table.id, later.id)
    for photo in queries.pending_photos(context.visit):
        if photo.is_mine and photo.game_id == table.id:
            return Location(View.PHOTO, table.id, photo=photo.id)
    return None


def _came_together(context: Context, table: Table) -> bool:
    """As the players of a rematch, of an earlier game or of one photo do."""
    is_rematch = all(seat.is_expected and seat.holding.sighting for seat in table.seats)
    return bool(table.played) or is_rematch or checking.has_table_photo(context.visit, table)


def _neighbours(state: GameState, seat: Seat) -> Node:
    seats, index = state.table.seats, state.index(seat)
    if len(seats) == 1:
        return None

    def step(symbol: str, label: str, by: int) -> Node:
        location = Location(View.LANDSCAPE, state.table.id, seats[(index + by) % len(seats)].id)
        return icon_link(symbol, label, location, replaces=True)

    return h.div(".neighbours")[
        step("back", _("Previous player"), -1),
        h.small[f"{index + 1}/{len(seats)}"],
        step("forward", _("Next player"), 1),
    ]
