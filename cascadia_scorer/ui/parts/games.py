"""A game in a list, the question before it is deleted, and the invitation to it."""

from __future__ import annotations

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

import htpy as h
import segno
from babel.dates import format_time
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, current_language, long_date, time_ago, word
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.log import SetDay
from cascadia_scorer.reports.exports import challenge_label
from cascadia_scorer.storage import photos
from cascadia_scorer.storage.results import ListedGame, ListedPlayer
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, opens, sends
from cascadia_scorer.ui.parts.layout import confirmation, note
from models.table import LIKELY_YEARS, Table
from scoring.cards import VARIANT_CARDS
from scoring.caveats import short_caveat, total_text

_OLD = timedelta(hours=12)
"""An open game that was started longer ago is not tonight's."""


def player_names(game: ListedGame) -> str:
    return ", ".join(word(player.name) for player in game.players) or _("No players yet")


def game_title(game: ListedGame) -> str:
    """An open game's players, or else its rules."""
    return (not game.players and _rules(game)) or player_names(game)


def day_and_time(day: date, clock: time | None) -> str:
    if clock is None:
        return long_date(day)
    return f"{long_date(day)}, {format_time(clock, 'HH:mm', locale=current_language())}"


def game_row(context: Context, game: ListedGame) -> Node:
    """A finished game: when it was, who scored what, and what was special."""
    caveat = short_caveat(game.caveat)
    details = [
        h.span[_rules(game)],
        game.is_sample and h.span(".tag")[_("Sample")],
        game.is_left_out and h.span(".tag")[_("Not counted")],
        caveat and h.span(".tag.unsure")[word(caveat)],
    ]
    return link(".row.logged", Location(game=game.id))[
        h.span(".grow")[
            h.small(".facts")[h.span[day_and_time(game.day, game.time)], details],
            h.span(".standings")[[_standing(player) for player in game.players]],
            game.note and h.small(".logged-note")[h.bdi[game.note]],
        ]
    ]


def _standing(player: ListedPlayer) -> Node:
    return h.span(class_={"winner": player.is_winner})[
        player.is_winner and h.span(".star", role="img", aria_label=_("Winner"))[icon("star")],
        h.bdi[word(player.name)],
        h.b[_total(player)],
    ]


def _total(player: ListedPlayer) -> str:
    if player.total is None:
        return ""
    return total_text(player.total, player.total_range)


def _rules(game: ListedGame) -> str:
    if not (setup := game.setup):
        return _("Damaged")
    is_known = game.played or not setup.has_open_cards
    labels = [
        is_known and setup.variant and word(VARIANT_CARDS[setup.variant].name),
        challenge_label(setup.challenge),
    ]
    return " · ".join(label for label in labels if label)


def open_game_label(context: Context, game: ListedGame) -> Node:
    """Names an open game, and gives its age."""
    age = datetime.now(UTC) - game.started
    if game.played:
        when = _("Played on {date}, and open for corrections", date=long_date(game.day))
    else:
        when = _("Started {time_ago}", time_ago=time_ago(age))
    is_old = not game.played and age > _OLD
    return [
        icon("users"),
        h.span(".grow")[h.bdi[game_title(game)], h.small(class_={"old": is_old})[when]],
    ]


def photo_day(context: Context, table: Table) -> date | None:
    """The day on which the game's photos were taken, if that is before its own."""
    taken = photos.days_taken(context.visit.db, table.id)
    return max((it for it in taken if it < table.day and it.year in LIKELY_YEARS), default=None)


def day_offer(context: Context, table: Table) -> Node:
    """Offers the photos' day, until a player chooses one, which leaves the game with no time."""
    if table.time is None or not (day := photo_day(context, table)):
        return None
    return note(
        _("The photo was taken on {date}.", date=long_date(day)),
        button(".chip", sends(SetDay(game=table.id, day=day)))[_("Use that day")],
        symbol="history",
    )


def delete_drawer(game_id: str, which: str, then: View | None = None) -> Node:
    return confirmation(
        f"delete-{game_id}",
        _("Delete this game?"),
        _("{game}. Its scores and photos are deleted for everybody, for good.", game=which),
        _("Delete the game"),
        DeleteGame(game=game_id),
        then,
    )


def day_and_scores(game: ListedGame) -> str:
    """A line that tells a game from others of the same players."""
    scores = ", ".join(f"{word(it.name)} {_total(it)}".strip() for it in game.players)
    return f"{day_and_time(game.day, game.time)} · {scores or player_names(game)}"


def delete_button(game: ListedGame) -> Node:
    label = {"aria-label": _("Delete the game of {names}", names=player_names(game))}
    return [
        button(".round", opens(f"delete-{game.id}"), label)[icon("trash")],
        delete_drawer(game.id, day_and_scores(game)),
    ]


def invitation(context: Context, game_id: str = "") -> Node:
    """A QR code and a link to join by, if other phones can reach this server."""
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
