"""Before the result: what could change it, one question at a time, biggest first."""

from __future__ import annotations

from dataclasses import replace
from zlib import crc32

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.commands.corrections import Accept
from cascadia_scorer.play.commands.games import Finish
from cascadia_scorer.play.commands.players import RemovePlayer
from cascadia_scorer.play.commands.rules import SetRuling
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.answers import nature_answers, tile_answers
from cascadia_scorer.ui.parts.board import board
from cascadia_scorer.ui.parts.close_up import close_up
from cascadia_scorer.ui.parts.controls import Attributes, button, camera_button, icon, link, sends
from cascadia_scorer.ui.parts.layout import empty_state, note, title_bar
from cascadia_scorer.ui.parts.rules import rules_note
from cascadia_scorer.ui.parts.scan import scan_button
from models.table import Seat, Table
from scoring.account import Kind, OpenPoint
from scoring.disputes import where_it_matters
from scoring.rulings import RULINGS

# The link's topic holds the questions that were skipped, and this if the pad is to be revealed.
_REVEAL = "reveal"


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("Before the result")
    bar = title_bar(title, Location(View.CARDS, table.id))
    if not table.seats:
        return Screen(title, bar, empty_state("waiting", _("No landscape yet")), _to_players(table))
    marks = context.location.topic.split(".")
    # Whoever comes back to a game that had a result wants the totals exact too.
    still_open = _to_ask(state) + (state.account.small_doubts if table.played else [])
    points = [it for it in still_open if _must_answer(it) or _mark(table, it) not in marks]
    finish = _finish(table, View.REVEAL if _REVEAL in marks else View.SCORES)
    if not points:
        is_all_answered = {"data-all-answered": not still_open}  # See web/last_answer.js.
        onward = button(".primary", finish, is_all_answered)[_("Show the result")]
        body = [rules_note(table), _all_asked(state)]
        return Screen(title, bar, body, onward if state.scored else _to_players(table), "questions")
    point = points[0]
    skipped = replace(context.location, topic=".".join(filter(None, [*marks, _mark(table, point)])))
    body = [
        h.div(".asked", data_kind=point.kind)[
            h.small[_why_asked(state, point)], h.h2[word(point.message)]
        ],
        _answers(state, point),
    ]
    if _must_answer(point) or not state.scored:
        return Screen(title, bar, body, None, "questions")
    # One way out: past this question where more follow, and else to the result.
    if len(points) > 1:
        way_out = link(".secondary", skipped, replaces=True)[_("I can’t tell")]
    else:
        way_out = button(".secondary", finish)[_("I can’t tell: show the result")]
    return Screen(title, bar, body, way_out, "questions")


def finish_button(state: GameState, label: str | None = None) -> Node:
    """Leads to the result, by way of any questions that could change it."""
    table, label = state.table, label or _("Show the result")
    if not state.scored:
        return _to_players(table)
    if not (points := _to_ask(state)):
        return button(".primary", _finish(table, View.SCORES))[label]
    if points[0].kind is Kind.CARDS:
        return link(".primary", Location(View.CARDS, table.id))[
            _("Choose the cards"), icon("forward")
        ]
    return link(".primary", Location(View.QUESTIONS, table.id))[label]


def finish_actions(context: Context, state: GameState) -> Node:
    """The foot of the cards screen, once the cards are chosen."""
    table, reveal = state.table, _("Reveal it row by row")
    if not state.scored or state.account.awaited:
        waiting = state.scored is not None and h.p(".hint")[word(state.scored.outcome)]
        return [waiting, _to_players(table)]
    return [
        h.p(".hint")[_("Playing: {names}", names=tuple(seat.name for seat in table.seats))],
        finish_button(state, _("Cards are right: show the result")),
        link(".secondary", Location(View.QUESTIONS, table.id, topic=_REVEAL))[reveal]
        if _to_ask(state)
        else button(".secondary", _finish(table, View.REVEAL))[reveal],
    ]


def _to_ask(state: GameState) -> list[OpenPoint]:
    """The questions in the order of asking. An unclear landscape is asked about tile by tile."""
    points = [point for point in state.account.points if point.is_asked or _must_answer(point)]
    points.sort(key=lambda point: not _must_answer(point))
    return [point for point in points if point.kind is not Kind.UNCLEAR]


def _must_answer(point: OpenPoint) -> bool:
    return point.blocks or point.kind is Kind.CARDS


def _mark(table: Table, point: OpenPoint) -> str:
    """Stands for the point in a link, whatever else is answered meanwhile."""
    holding = "" if point.seat is None else table.seats[point.seat].holding_id
    places = () if point.swing is None else point.places  # An unclear landscape is skipped whole.
    return f"{crc32(repr((holding, point.kind, point.key, places)).encode()):x}"


def _why_asked(state: GameState, point: OpenPoint) -> str:
    if _must_answer(point):
        return _("Needed for the result")
    if point.could_change_winner:
        return _("This could change the winner")
    if point.could_change_rating:
        return _("This could change the solo rating")
    if point.could_change_scenario:
        return _("This could decide the scenario")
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
    if point.kind is Kind.RULING:
        return _ruling_answers(state, point.key)
    if point.seat is None:
        return link(".primary", Location(View.CARDS, table.id))[_("Choose the cards")]
    seat = table.seats[point.seat]
    landscape = Location(View.LANDSCAPE, table.id, seat.id)
    accept = sends(Accept(game=table.id, holding=seat.holding_id, point=point.key))
    match point.kind:
        case Kind.AWAITED:
            remove = RemovePlayer(game=table.id, seat=seat.id, was_waiting=True)
            return [
                camera_button(
                    ".primary", _("Take a photo"), Destination(game=table.id, seat=seat.id)
                ),
                button(".secondary", sends(remove))[
                    _("Remove {name} from the game", name=seat.name)
                ],
            ]
        case Kind.LANDMARK_CARD:
            return link(".primary", landscape)[_("Choose the card")]
        case Kind.FAR:
            return [
                scan_button(".primary", _("Yes, add that landscape"), table.id),
                button(".secondary", accept)[_("No, that’s everyone")],
            ]
        case Kind.NUMBERS:
            return [
                link(".primary", Location(View.TYPED, table.id, seat.id))[_("Type them in")],
                button(".secondary", accept)[_("They are all 0")],
            ]
        case Kind.COVERED:
            return [
                _whole_photo(seat, point),
                scan_button(".primary", _("Look again"), table.id, seat.id),
                h.div(".pair")[
                    link(".secondary", landscape)[_("Add the tiles")],
                    button(".secondary", accept)[_("None is missing")],
                ],
            ]
        case Kind.TILE if sighting := seat.holding.sighting:
            return [
                close_up(sighting, point.places, point.places),
                tile_answers(table, seat, sighting, point),
                h.div(".pair")[
                    link(".quiet", landscape)[_("None of these")],
                    scan_button(".quiet", _("Look again"), table.id, seat.id),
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


def _ruling_answers(state: GameState, ruling: str) -> Node:
    """The animals that it is about, lit on the landscape where it matters most, and both sides."""
    table, wording, picture = state.table, RULINGS[ruling], None
    if state.scored and (spot := where_it_matters(state.scored.game, ruling)):
        index, places = spot
        picture = [
            h.p(".hint")[_("In {name}’s landscape:", name=table.seats[index].name)],
            board(table, table.seats[index], lit=places),
        ]
    sides = ((True, _("Yes"), wording.when_on), (False, _("No"), wording.when_off))
    return [
        picture,
        h.div(".answers")[
            [
                button(".answer", sends(SetRuling(game=table.id, ruling=ruling, is_on=is_on)))[
                    h.b[label], h.small[word(rule)]
                ]
                for is_on, label, rule in sides
            ]
        ],
        h.p(".hint")[_("Tables differ on this. Your answer is kept for later games.")],
    ]


def _whole_photo(seat: Seat, point: OpenPoint) -> Node:
    sighting, shown = seat.holding.sighting, [*seat.holding.landscape, *point.places]
    return sighting is not None and bool(shown) and close_up(sighting, shown, point.places)


def _all_asked(state: GameState) -> Node:
    if not state.scored:
        return note(word(state.trouble or ""))
    if _to_ask(state):
        return empty_state("waiting", _("Some questions are open"), _("The result will say so."))
    return empty_state("hero", _("No more questions"))


def _to_players(table: Table) -> Node:
    return link(".primary", Location(game=table.id))[_("On to the players")]


def _finish(table: Table, then: View) -> Attributes:
    return {**sends(Finish(game=table.id, shown=stamp(table)), then), "data-needs-all": True}
