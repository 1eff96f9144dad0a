"""Each screen is a function from a `Context` to HTML. This picks the one that a location names."""

from __future__ import annotations

from collections.abc import Callable

from cascadia_scorer.play import queries
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import View
from cascadia_scorer.ui.screens import (
    awaited,
    backup,
    cards,
    challenge,
    check,
    history,
    league,
    more,
    names,
    opening,
    photo,
    players,
    questions,
    repair,
    result,
    scan,
    set_up,
    settings,
    start,
    trouble,
    typed,
    why,
)
from models.errors import InputError
from models.table import Seat

_OUTSIDE_GAMES: dict[View, Callable[[Context], Screen]] = {
    View.BACKUP: backup.draw,
    View.OPEN: opening.draw,
    View.HISTORY: history.draw,
    View.SCAN: scan.draw,
    View.PLAYERS: league.draw,
    View.SETTINGS: settings.draw,
}
_OF_A_PHOTO = {View.PHOTO: photo.draw, View.REPAIR: repair.draw}
_OF_AN_OPEN_GAME = {
    View.CHALLENGE: challenge.draw,
    View.NAMES: names.draw,
    View.QUESTIONS: questions.draw,
    View.SETUP: set_up.draw,
}


def draw(context: Context) -> Screen:
    location = context.location
    try:
        if location.view in _OUTSIDE_GAMES:
            return _OUTSIDE_GAMES[location.view](context)
        if location.photo and location.view in _OF_A_PHOTO:
            return _OF_A_PHOTO[location.view](context)
        if location.game:
            return _game_screen(context, queries.game_state(context.visit, location.game))
        return (set_up.draw_choice if location.view is View.SETUP else start.draw)(context)
    except InputError as error:
        return trouble.cannot_show(
            error.message, location.game if isinstance(error, DamagedGame) else ""
        )


def _game_screen(context: Context, state: GameState) -> Screen:
    table, view, scored = state.table, context.location.view, state.scored
    if view in _OF_AN_OPEN_GAME and not table.is_finished:
        return _OF_AN_OPEN_GAME[view](context, state)
    if view in (View.CARDS, View.CHALLENGE, View.SETUP):
        return cards.draw(context, state)
    if view is View.MORE:
        return more.draw(context, state)
    seat = table.seat(context.location.seat)
    if view is View.LANDSCAPE and table.is_finished and not seat:
        seat = state.my_seat or table.seats[0]
    if seat and view in (View.HOME, View.LANDSCAPE, View.TYPED, View.WHY):
        return _player_screen(context, state, seat)
    if not (table.is_finished and scored):
        return players.draw(context, state)
    if view is View.REVEAL:
        return result.draw_reveal(state, scored)
    return result.draw(context, state, scored)


def _player_screen(context: Context, state: GameState, seat: Seat) -> Screen:
    view, has_tiles = context.location.view, bool(seat.holding.landscape or seat.holding.sighting)
    is_typed_only = not (has_tiles or seat.is_waiting)
    if state.scored and (view is View.WHY or (is_typed_only and state.table.is_finished)):
        return why.draw(context, state, state.scored, seat)
    if state.table.is_finished or context.location.topic == "tiles":
        return check.draw(context, state, seat)
    if view is View.TYPED or is_typed_only:
        return typed.draw(context, state, seat)
    return check.draw(context, state, seat) if has_tiles else awaited.draw(context, state, seat)
