"""A game in a list, and the invitation to one."""

from __future__ import annotations

from datetime import UTC, datetime
from functools import lru_cache

import htpy as h
import segno
from htpy import Node
from markupsafe import Markup

from languages import _, long_date, time_ago, word
from play.commands.games import DeleteGame
from storage.results import ListedGame
from ui.context import Context
from ui.parts.controls import button, icon, opens
from ui.parts.layout import confirmation


def player_names(game: ListedGame) -> str:
    return ", ".join(word(player.name) for player in game.players) or _("No players yet")


def open_game_label(context: Context, game: ListedGame) -> Node:
    """By its players and its age."""
    if game.played:
        day = long_date(context.local_date(game.played))
        age = _("Played on {date}, and open for corrections", date=day)
    else:
        age = _("Started {time_ago}", time_ago=time_ago(datetime.now(UTC) - game.started))
    return [icon("users"), h.span(".grow")[h.bdi[player_names(game)], h.small[age]]]


def delete_drawer(game_id: str, which: str) -> Node:
    return confirmation(
        f"delete-{game_id}",
        _("Delete this game?"),
        _("{game}: its scores and photos are deleted for everybody, for good.", game=which),
        _("Delete the game"),
        DeleteGame(game=game_id),
    )


def delete_button(game: ListedGame) -> Node:
    names = player_names(game)
    label = {"aria-label": _("Delete the game of {names}", names=names)}
    return [
        button(".round", opens(f"delete-{game.id}"), label)[icon("trash")],
        delete_drawer(game.id, names),
    ]


def invitation(context: Context, game_id: str = "") -> Node:
    """Nothing, unless other phones can reach this server."""
    if not context.invitation:
        return None
    address = f"{context.invitation}&game={game_id}" if game_id else context.invitation
    return h.div(".invitation")[
        h.div(".qr", role="img", aria_label=_("QR code"))[_qr_code(address)],
        h.div[
            h.p[_("Scan this with another phone to join.")],
            button(".chip", {"data-share-link": address})[icon("link"), _("Send the link")],
        ],
    ]


@lru_cache(maxsize=256)
def _qr_code(address: str) -> Markup:
    return Markup(segno.make(address, error="l").svg_inline(omitsize=True, light="#fff", border=3))
