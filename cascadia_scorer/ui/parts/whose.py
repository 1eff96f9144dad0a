"""“Whose is it?”: the game's players and the regulars as chips, and a field for a new name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.seating import Who
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import View
from cascadia_scorer.ui.parts.controls import Attributes, button, icon, opens, pressed, sends
from cascadia_scorer.ui.parts.layout import drawer
from models.game import MAX_NAME_LENGTH
from models.table import Regular, Seat, Table

_CHIPS_IN_VIEW = 3
"""In the row above a landscape, which scrolls sideways."""


@dataclass(frozen=True)
class Question:
    id: str
    """Unique on its screen."""
    answer: Callable[[Who, IfTaken | None], Command]
    holder: Seat | None = None
    """Who has it now."""
    suggested: str = ""
    """The seat that the camera was opened for, which is listed first."""
    offers: Callable[[Seat], bool] = lambda seat: True
    """Which of the game's players are possible answers."""
    then: View | None = None
    may_be: Callable[[Seat], bool] = lambda seat: False
    """Whether it may be the very landscape that a player has already."""


def whose(context: Context, table: Table, question: Question) -> Node:
    known = queries.list_regulars(context.visit)
    me = context.visit.me
    others = [it for it in known if not table.seat_of(it.id)]
    others.sort(key=lambda regular: regular.id != me)
    seats = [
        seat
        for seat in table.seats
        if question.offers(seat) and (seat.given_name or seat is not question.holder)
    ]
    seats.sort(key=lambda seat: seat.id != question.suggested)
    taken = [seat for seat in seats if not (seat.is_waiting or seat is question.holder)]
    chips = [
        *(_seat_chip(seat, question) for seat in seats if seat not in taken),
        *(_regular_chip(it, question) for it in others),
        *(_seat_chip(seat, question) for seat in taken),
    ]
    return h.div(".whose")[
        h.div(".chips")[
            h.div(".known-names")[chips],
            sum(map(bool, chips)) > _CHIPS_IN_VIEW and h.span(".more-names")[icon("forward")],
            name_field(question, [regular.name for regular in others]),
        ]
    ]


def _chip(question: Question, person: str, *attributes: Attributes, style: str = "") -> h.Element:
    """Its id stays the person's when they take a seat, so that web/names.js can hold it still."""
    return button(f".chip{style}", {"id": f"{question.id}-to-{person}"}, *attributes)


def _regular_chip(regular: Regular, question: Question) -> Node:
    answer = sends(question.answer(Who(regular=regular.id), None), question.then)
    return _chip(question, regular.id, answer, pressed(False))[h.bdi[regular.name]]


def _seat_chip(seat: Seat, question: Question) -> Node:
    name, who, person = word(seat.name), Who(seat=seat.id), seat.regular_id or seat.id
    if seat.is_waiting or seat is question.holder:
        answer = sends(question.answer(who, None), question.then)
        return _chip(question, person, answer, pressed(seat is question.holder))[h.bdi[name]]
    drawer_id = f"{question.id}-{seat.id}"

    def way(style: str, action: Literal["swap", "join"], label: Node) -> Node:
        if_taken = IfTaken(action=action, holding=seat.holding_id)
        return button(style, sends(question.answer(who, if_taken), question.then))[label]

    if not seat.holding.landscape:
        title = _("{name} already has typed scores", name=name)
        joining = _("Use these instead")
    else:
        title = _("{name} already has a landscape", name=name)
        joining = _("It is the same landscape") if question.may_be(seat) else ""
    is_swappable = question.holder is not None and bool(
        seat.given_name or question.holder.given_name
    )
    swap = [icon("swap"), _("Swap the two")]
    ways: list[Node] = [
        joining and way(".primary", "join", joining),
        is_swappable and way(".secondary" if joining else ".primary", "swap", swap),
    ]
    return any(ways) and [
        _chip(question, person, opens(drawer_id), style=".taken")[icon("check"), h.bdi[name]],
        drawer(drawer_id, title, ways),
    ]


def name_field(question: Question, names: list[str]) -> Node:
    return h.form(".name-field", sends(question.answer(Who(), None), question.then))[
        h.input(
            id=f"{question.id}-name",
            data_field="to.name",
            placeholder=_("New name"),
            aria_label=_("New name"),
            maxlength=MAX_NAME_LENGTH,
            autocomplete="off",
            autocapitalize="words",
            enterkeyhint="done",
            required=True,
            list=f"{question.id}-names",
        ),
        h.datalist(id=f"{question.id}-names")[[h.option(value=name) for name in names]],
        h.button(".round", aria_label=_("Save the name"))[icon("check")],
    ]
