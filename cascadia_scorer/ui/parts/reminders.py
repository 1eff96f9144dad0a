"""Notes at the top of a screen, so that no photo is forgotten and no game is mistaken."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from htpy import Node

from cascadia_scorer.languages import _, time_ago
from cascadia_scorer.play import joining, queries
from cascadia_scorer.play.commands.joining import JoinGames, KeepApart
from cascadia_scorer.storage import photos
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, link, sends
from cascadia_scorer.ui.parts.games import game_title
from cascadia_scorer.ui.parts.layout import note
from models.errors import InputError

_WHILE_PLAYERS_COME_IN = (
    View.HOME,
    View.SETUP,
    View.PHOTO,
    View.LANDSCAPE,
    View.TYPED,
    View.CARDS,
    View.NAMES,
)
_LONGER_THAN_AN_EVENING = timedelta(hours=12)


def reminders(context: Context) -> Node:
    game_id, view = context.location.game, context.location.view
    notes = [view in (View.HOME, View.SCORES) and _waiting_photo(context)]
    if game_id and view in _WHILE_PLAYERS_COME_IN:
        with suppress(InputError):  # A damaged game's own screen says so.
            notes.append(_parallel(context) or _age(context))
    return notes


def _waiting_photo(context: Context) -> Node:
    """This phone's oldest: any on the first screen, and elsewhere one that may be this game's."""
    here = context.location.game
    for photo in queries.pending_photos(context.visit):
        if not photo.is_mine:
            continue
        is_empty = not photos.has_landscape(context.visit.db, photo.id)
        if not here or photo.game_id == here or not (photo.game_id or is_empty):
            text = (
                _("No landscape was found in one of your photos.")
                if is_empty
                else _("One of your photos has no player yet.")
            )
            show = link(".chip", Location(View.PHOTO, photo.game_id or "", photo=photo.id))
            return note(text, show[_("Show")], symbol="camera", style=".first")
    return None


def _parallel(context: Context) -> Node:
    game_id = context.location.game
    if not (other := joining.parallel_game(context.visit, game_id)):
        return None
    return note(
        _("Another game is open too: {names}.", names=game_title(other)),
        button(".chip", sends(JoinGames(game=game_id, other=other.id)))[_("Join them")],
        button(".chip", sends(KeepApart(game=game_id, other=other.id)))[_("Not our table")],
        symbol="users",
        style=".first",
    )


def _age(context: Context) -> Node:
    game = queries.listed_game(context.visit, context.location.game)
    if not game or game.played or game.is_sample:
        return None
    age = datetime.now(UTC) - game.started
    text = _("This game was started {time_ago}.", time_ago=time_ago(age))
    return age > _LONGER_THAN_AN_EVENING and note(text, symbol="history", style=".first.slim")
