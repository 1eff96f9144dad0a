"""A game's menu: its day and note, its files, and correcting or deleting it."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import Reopen
from cascadia_scorer.play.commands.log import LeaveOut, SetDay, SetNote
from cascadia_scorer.play.days import now
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.reports.exports import bg_stats_link
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, link, opens, sends, switch
from cascadia_scorer.ui.parts.game_photos import unshown_photos
from cascadia_scorer.ui.parts.games import (
    day_and_scores,
    day_and_time,
    day_offer,
    delete_drawer,
    invitation,
    photo_day,
)
from cascadia_scorer.ui.parts.layout import drawer, menu_label, title_bar
from models.table import LIKELY_YEARS, MAX_NOTE_LENGTH, Table


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("This game")
    invite, listed = invitation(context, table.id), queries.listed_game(context.visit, table.id)
    body = [
        day_offer(context, table),
        _log_entry(table),
        bool(table.seats) and h.div(".menu")[_exports(state)],
        h.div(".menu")[
            invite and button(".row", opens("invite"))[menu_label("qr", _("Invite the others"))],
            link(".row", Location(View.SETTINGS, table.id))[menu_label("language", _("Settings"))],
            button(".row", opens(f"delete-{table.id}"))[menu_label("trash", _("Delete the game"))],
        ],
        unshown_photos(context, table),
        _day_drawer(context, table),
        _note_drawer(table),
        invite and drawer("invite", _("Invite the others"), invite),
        listed is not None
        and delete_drawer(
            table.id, day_and_scores(listed), View.HISTORY if table.is_finished else None
        ),
    ]
    return Screen(title, title_bar(title, Location(game=table.id)), body, style="game-menu")


def _log_entry(table: Table) -> Node:
    flip = LeaveOut(game=table.id, is_left_out=not table.is_left_out)
    when = day_and_time(table.day, table.time if table.played else None)
    return h.div(".menu")[
        table.is_finished
        and button(".row", sends(Reopen(game=table.id), View.HOME))[
            menu_label("pencil", _("Correct this game"))
        ],
        button(".row", opens("day"))[menu_label("history", _("Change the day"), when)],
        button(".row.note-row", opens("note"))[
            menu_label("keyboard", _("Note") if table.note else _("Add a note"), table.note)
        ],
        not table.is_sample
        and switch(
            _("Don’t count this game"), _("It stays out of the league"), table.is_left_out, flip
        ),
    ]


def _day_drawer(context: Context, table: Table) -> Node:
    change = SetDay(game=table.id, day=table.day)
    field = h.input(
        id="game-day",
        data_field="day",
        type="date",
        value=str(table.day),
        min=f"{LIKELY_YEARS[0]}-01-01",
        max=str(max(now(context.visit).date(), table.day)),
        required=True,
        aria_label=_("Day"),
    )
    taken = photo_day(context, table)
    return drawer(
        "day",
        _("When did you play?"),
        h.form(".one-field", sends(change))[field, h.button(".primary")[_("Save")]],
        taken is not None
        and button(".secondary", sends(SetDay(game=table.id, day=taken)))[
            _("The photo’s day: {date}", date=long_date(taken))
        ],
    )


def _note_drawer(table: Table) -> Node:
    field = h.textarea(
        id="game-note",
        data_field="note",
        data_may_be_empty=True,
        rows=3,
        maxlength=MAX_NOTE_LENGTH,
        aria_label=_("Note"),
    )[table.note]
    save = h.button(".primary")[_("Save")]
    return drawer(
        "note", _("Note"), h.form(".one-field", sends(SetNote(game=table.id)))[field, save]
    )


def _exports(state: GameState) -> Node:
    table, scored = state.table, state.scored
    picture = {"data-share": f"games/{table.id}/picture?at={table.revision}"}
    log = bg_stats_link(scored, table) if scored and not table.is_sample else None
    return [
        scored is not None
        and not table.is_finished  # The result has its own button for the picture.
        and button(".row", picture)[menu_label("share", _("Share a picture of the scores"))],
        scored is not None
        and button(".row", {"data-download": f"games/{table.id}/csv"})[
            menu_label("pad", _("Save as a spreadsheet"))
        ],
        log
        and h.a(".row", href=log, target="_blank", rel="noreferrer")[
            menu_label("link", _("Send to the BG Stats app"))
        ],
        button(".row", {"data-download": f"games/{table.id}/file"})[
            menu_label("download", _("Save as a game file"), _("To open on another phone"))
        ],
    ]
