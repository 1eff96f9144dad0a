"""Saving, logging, inviting to and deleting one game."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, long_date, word
from play.commands.games import Reopen
from play.queries import GameState
from reports.exports import bg_stats_link
from scoring.scored_game import ScoredGame
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import button, link, opens, sends
from ui.parts.games import delete_drawer, invitation
from ui.parts.layout import menu_label, section, title_bar


def draw(context: Context, state: GameState) -> Screen:
    table = state.table
    day = long_date(context.local_date(table.date))
    names = ", ".join(word(seat.name) for seat in table.seats) or day
    invite = invitation(context, table.id)
    game_file = {"data-download": f"games/{table.id}/file"}
    body = [
        h.p(".hint")[h.bdi[names]],
        bool(table.seats)
        and h.div(".menu")[
            state.scored is not None and _exports(state, state.scored),
            button(".row", game_file)[
                menu_label("download", _("Game file"), _("To open again later"))
            ],
        ],
        invite and section(_("Invite the others"), invite),
        h.div(".menu")[
            table.is_finished
            and button(".row", sends(Reopen(game=table.id), View.HOME))[
                menu_label("pencil", _("Correct this game"))
            ],
            link(".row", Location(View.SETTINGS))[
                menu_label("language", _("Language and settings"))
            ],
            button(".row", opens(f"delete-{table.id}"))[menu_label("trash", _("Delete the game"))],
        ],
        delete_drawer(table.id, names),
    ]
    return Screen(day, title_bar(day, Location(game=table.id)), body)


def _exports(state: GameState, scored: ScoredGame) -> Node:
    table = state.table
    # A seat's id is this game's alone, so unnamed players of different games are never one.
    ids = [seat.regular_id or seat.id for seat in table.seats]
    log = bg_stats_link(scored, play_id=table.id, played=table.date, player_ids=ids)
    picture = {"data-share": f"games/{table.id}/picture?at={table.revision}"}
    return [
        button(".row", picture)[menu_label("share", _("Score sheet picture"))],
        button(".row", {"data-download": f"games/{table.id}/csv"})[
            menu_label("pad", _("Spreadsheet (CSV)"))
        ],
        log
        and not table.is_sample
        and h.a(".row", href=log, target="_blank", rel="noreferrer")[
            menu_label("link", _("Log the play in BG Stats"))
        ],
    ]
