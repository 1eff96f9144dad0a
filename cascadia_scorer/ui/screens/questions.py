"""Before the result: what could change the winner, one question at a time, biggest first."""

from __future__ import annotations

from dataclasses import replace
from zlib import crc32

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play.commands.corrections import Accept
from cascadia_scorer.play.commands.games import Finish
from cascadia_scorer.play.commands.players import RemovePlayer
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.answers import nature_answers, tile_answers
from cascadia_scorer.ui.parts.close_up import close_up
from cascadia_scorer.ui.parts.controls import button, camera_button, icon, link, sends
from cascadia_scorer.ui.parts.layout import empty_state, note, title_bar
from models.table import Seat, Table
from scoring.account import Kind, OpenPoint
from scoring.caveats import winner_certainty

# The link's topic holds this once the small doubts are wanted too, and the questions skipped.
_ALL = "all"


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("Before the result")
    bar = title_bar(title, Location(View.CARDS, table.id))
    if not table.seats:
        onward = link(".primary", Location(game=table.id))[_("On to the players")]
        return Screen(title, bar, empty_state("waiting", _("No landscape yet")), onward)
    marks = context.location.topic.split(".")
    points = _to_ask(state) + (state.account.small_doubts if _ALL in marks else [])
    points = [it for it in points if _must_answer(it) or _mark(table, it) not in marks]
    if not points:
        return Screen(title, bar, _all_asked(state), _finishing(state, marks), "questions")
    point = points[0]
    topic = ".".join(filter(None, [*marks, _mark(table, point)]))
    actions = not _must_answer(point) and [
        link(".secondary", replace(context.location, topic=topic), replaces=True)[_("Skip")],
        bool(state.scored) and _finish(table, ".secondary", View.SCORES)[_finish_label(state)],
    ]
    body = [
        h.div(".asked", data_kind=point.kind)[
            h.small[_why_asked(state, point)], h.h2[word(point.message)]
        ],
        _answers(state, point),
    ]
    return Screen(title, bar, body, actions or None, "questions")


def finish_actions(context: Context, state: GameState) -> Node:
    """The foot of the cards screen, once the cards are chosen."""
    table = state.table
    if not state.scored or state.account.awaited:
        return [
            state.scored is not None and h.p(".hint")[word(state.scored.outcome)],
            link(".primary", Location(game=table.id))[_("On to the players")],
        ]
    playing = h.p(".hint")[_("Playing: {names}", names=tuple(seat.name for seat in table.seats))]
    if count := len(_to_ask(state)):
        label = ngettext(
            "Cards are right: {count} question", "Cards are right: {count} questions", count
        )
        return [
            playing,
            link(".primary", Location(View.QUESTIONS, table.id))[label, icon("forward")],
        ]
    return [playing, _finishing(state, [], _("Cards are right: show the result"))]


def _to_ask(state: GameState) -> list[OpenPoint]:
    """An unclear landscape is asked about tile by tile."""
    points = [point for point in state.account.points if point.is_asked or _must_answer(point)]
    points.sort(key=lambda point: not _must_answer(point))
    return [point for point in points if point.kind is not Kind.UNCLEAR]


def _must_answer(point: OpenPoint) -> bool:
    return point.blocks or point.kind is Kind.CARDS


def _mark(table: Table, point: OpenPoint) -> str:
    """Stands for the point in a link, whatever else is answered meanwhile."""
    holding = "" if point.seat is None else table.seats[point.seat].holding_id
    return f"{crc32(repr((holding, point.kind, point.key, point.places)).encode()):x}"


def _why_asked(state: GameState, point: OpenPoint) -> str:
    if _must_answer(point):
        return _("Needed for the result")
    if point.could_change_winner:
        return _("This could change the winner")
    if point.spoils_records:
        return _("This cannot happen in a full game")
    if len(state.table.seats) == 1 or point.swing is None:
        return _("This could change the score")
    return _("This could change a score, but not the winner")


def _answers(state: GameState, point: OpenPoint) -> Node:
    table = state.table
    if point.kind is Kind.PHOTO:
        photo = Location(View.PHOTO, table.id, photo=table.unplaced_photo or "")
        return link(".primary", photo)[_("Say whose it is")]
    if point.seat is None:
        return link(".primary", Location(View.CARDS, table.id))[_("Choose the cards")]
    seat = table.seats[point.seat]
    landscape = Location(View.LANDSCAPE, table.id, seat.id)
    accept = sends(Accept(game=table.id, holding=seat.holding_id, point=point.key))
    to = Destination(game=table.id, seat=seat.id)
    match point.kind:
        case Kind.AWAITED:
            remove = RemovePlayer(game=table.id, seat=seat.id, was_waiting=True)
            return [
                camera_button(".primary", _("Take a photo"), to),
                button(".secondary", sends(remove))[
                    _("Remove {name} from the game", name=seat.name)
                ],
            ]
        case Kind.LANDMARK_CARD:
            return link(".primary", landscape)[_("Choose the card")]
        case Kind.NUMBERS:
            return [
                link(".primary", Location(View.TYPED, table.id, seat.id))[_("Type them in")],
                button(".secondary", accept)[_("They are all 0")],
            ]
        case Kind.COVERED:
            return [
                _whole_photo(seat, point),
                camera_button(".primary", _("Add a photo"), to),
                h.div(".pair")[
                    link(".secondary", landscape)[_("Add the tiles")],
                    button(".secondary", accept)[_("None is missing")],
                ],
            ]
        case Kind.TILE if sighting := seat.holding.sighting:
            is_unclear = any(it.kind is Kind.UNCLEAR for it in state.open_points(seat))
            return [
                close_up(sighting, point.places, point.places),
                tile_answers(table, seat, sighting, point),
                h.div(".pair")[
                    link(".quiet", landscape)[_("None of these")],
                    is_unclear and camera_button(".quiet", _("Add a photo"), to),
                ],
            ]
        case Kind.NATURE:
            seen = seat.holding.nature_tokens
            hint = (
                _("The photo seems to show {count}.", count=seen)
                if seen
                else _("The photo shows none.")
            )
            return [
                seat.holding.sighting is not None and h.p(".hint")[hint],
                nature_answers(table, seat, range(point.counts.stop)),
                link(".quiet", landscape)[_("Another number")],
            ]
    return [
        _whole_photo(seat, point),
        link(".primary", landscape)[_("Check and correct")],
        button(".secondary", accept)[_("It is right as it is")],
    ]


def _whole_photo(seat: Seat, point: OpenPoint) -> Node:
    sighting, shown = seat.holding.sighting, [*seat.holding.landscape, *point.places]
    return sighting is not None and bool(shown) and close_up(sighting, shown, point.places)


def _all_asked(state: GameState) -> Node:
    """It names no total, so as not to spoil the result."""
    if not state.scored:
        return note(word(state.trouble or ""))
    caveat = state.account.caveat
    if _to_ask(state):
        return empty_state("waiting", _("Some questions are open"), _("The result will say so."))
    certainty = winner_certainty(caveat, len(state.table.seats))
    return empty_state("hero", _("No more questions"), certainty and word(certainty))


def _finishing(state: GameState, marks: list[str], label: str | None = None) -> Node:
    table = state.table
    if not state.scored:
        return link(".primary", Location(game=table.id))[_("On to the players")]
    count = 0 if _ALL in marks else len(state.account.small_doubts)
    small = Location(View.QUESTIONS, table.id, topic=".".join(filter(None, [_ALL, *marks])))
    return [
        _finish(table, ".primary", View.SCORES)[label or _finish_label(state)],
        _finish(table, ".secondary", View.REVEAL)[_("Reveal it row by row")],
        count > 0
        and link(".secondary", small)[
            ngettext("Check {count} small doubt", "Check {count} small doubts", count)
        ],
    ]


def _finish_label(state: GameState) -> str:
    return _("Finish anyway") if _to_ask(state) else _("Show the result")


def _finish(table: Table, style: str, then: View) -> h.Element:
    finish = Finish(game=table.id, shown=stamp(table))
    return button(style, sends(finish, then), {"data-needs-all": True})
