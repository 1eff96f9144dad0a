"""After a scan: whose each landscape is, and then the way to the result."""

from __future__ import annotations

from contextlib import suppress

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands.players import HandOver, RemovePlayer
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import thumbnail
from cascadia_scorer.ui.parts.close_up import cropped
from cascadia_scorer.ui.parts.controls import button, icon, icon_link, link, pressed, sends
from cascadia_scorer.ui.parts.layout import empty_state
from cascadia_scorer.ui.parts.rules import rules_summary
from cascadia_scorer.ui.parts.scan import scan_button
from cascadia_scorer.ui.parts.whose import Question, name_field
from cascadia_scorer.ui.screens.questions import finish_button
from models.table import Seat, Table, folded

_MOST_NAMES = 8
"""More people than this are found by typing."""
_NOT_NOW = "later"
"""The link's topic, where the table does without names."""


def draw(context: Context, state: GameState) -> Screen:
    table, topic = state.table, context.location.topic
    held = [seat for seat in table.seats if not seat.is_waiting]
    if not held:
        title = _("No landscape yet")
        scan = scan_button(".primary", _("Scan"), table.id)
        return Screen(title, _bar(title, table), empty_state("waiting", title), scan)
    chosen = (seat for seat in held if seat.holding_id == topic)
    unnamed = (seat for seat in held if not seat.given_name and topic != _NOT_NOW)
    if seat := next(chosen, None) or next(unnamed, None):
        return _ask(context, table, held, seat)
    title = _("Is this everyone?")
    body = [
        rules_summary(table),
        h.div(".player-cards")[[_landscape(table, seat) for seat in table.seats]],
    ]
    return Screen(title, _bar(title, table), body, _onward(state), "names")


def _onward(state: GameState) -> Node:
    table = state.table
    if awaited := tuple(seat.name for seat in table.seats if seat.is_waiting):
        return scan_button(".primary", _("Still to scan: {names}", names=awaited), table.id)
    return [finish_button(state), scan_button(".secondary", _("Scan more"), table.id)]


def _bar(title: str, table: Table) -> Node:
    back = icon_link("back", _("Back"), Location(View.SCAN, table.id), replaces=True)
    return [back, h.h1(".bar-title")[title], h.span(".round")]


def _ask(context: Context, table: Table, held: list[Seat], seat: Seat) -> Screen:
    title, holding = _("Whose is this?"), seat.holding
    question = Question(
        f"whose-{seat.holding_id}",
        lambda who, if_taken: HandOver(
            game=table.id, holding=seat.holding_id, to=who, if_taken=if_taken
        ),
        then=View.NAMES,
    )
    people = _people(context, table)
    others = [it.name for it in queries.list_regulars(context.visit) if not table.seat_of(it.id)]
    body = [
        len(held) > 1 and h.div(".landscapes")[[_landscape(table, it, it is seat) for it in held]],
        cropped(holding.sighting)
        if holding.sighting and holding.landscape
        else thumbnail(holding.landscape),
        h.div(".chips.whose")[
            [_chip(table, seat, question, who) for who in people], name_field(question, others)
        ],
    ]
    remove = sends(RemovePlayer(game=table.id, seat=seat.id), View.NAMES)
    actions = [
        button(".secondary", remove, {"data-needs-all": True})[_("Not in our game")],
        link(".secondary", Location(View.NAMES, table.id, topic=_NOT_NOW), replaces=True)[
            _("Go on without names")
        ],
    ]
    return Screen(title, _bar(title, table), body, actions, "names")


def _landscape(table: Table, seat: Seat, is_current: bool = False) -> Node:
    """A tap asks about it again."""
    if seat.is_waiting:
        return link(".player-card", Location(View.LANDSCAPE, table.id, seat.id))[
            h.span(".thumbnail.blank")[icon("camera")], h.b[h.bdi[word(seat.name)]]
        ]
    return h.a(
        ".player-card",
        href=Location(View.NAMES, table.id, topic=seat.holding_id).link,
        data_replace=True,
        aria_current="true" if is_current else None,
        aria_label=word(seat.name),
    )[thumbnail(seat.holding.landscape), h.b[h.bdi[word(seat.given_name or "?")]]]


def _people(context: Context, table: Table) -> list[Who]:
    """The last game's players, then others. A name keeps its place when it is tapped."""
    visit, last = context.visit, []
    with suppress(DamagedGame):
        for game in queries.finished_games(visit, 1):
            last = [seat.regular_id for seat in visit.table(game.id).seats]
    known = queries.list_regulars(visit)
    known.sort(key=lambda it: not (it.id in last or table.seat_of(it.id)))
    count = max(_MOST_NAMES, sum(it.id in last or bool(table.seat_of(it.id)) for it in known))
    shown = sorted(
        known[:count],
        key=lambda it: (last.index(it.id) if it.id in last else count, folded(it.name)),
    )
    return [Who(regular=it.id, name=it.name) for it in shown]


def _chip(table: Table, asked: Seat, question: Question, who: Who) -> Node:
    """A name that is taken swaps the two landscapes, which puts a slip right."""
    seat, if_taken = table.seat_of(who.regular), None
    is_taken = bool(seat and seat is not asked and seat.holding.landscape)
    if seat and seat is not asked and not seat.is_waiting:
        if_taken = IfTaken(action="swap" if is_taken else "join", holding=seat.holding_id)
    answer = sends(question.answer(who, if_taken), question.then)
    # Until the next landscape shows, a tap would rename this one.
    return button(
        ".chip.taken" if is_taken else ".chip",
        answer,
        pressed(seat is asked),
        {"data-needs-all": True},
    )[is_taken and icon("check"), h.bdi[who.name]]
