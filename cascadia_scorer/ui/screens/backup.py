"""Saving a backup, and what it turned out to hold."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext
from cascadia_scorer.play.commands.moving import ConfirmBackup
from cascadia_scorer.play.moving import backups
from cascadia_scorer.play.moving.reports import Topic, last_report
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link
from cascadia_scorer.ui.parts.layout import empty_state, menu_label, note, title_bar
from cascadia_scorer.ui.parts.move_report import what_was_done, what_was_left_out
from cascadia_scorer.ui.screens.opening import choice_reminder


def draw(context: Context) -> Screen:
    title, visit = _("Backup"), context.visit
    report = last_report(visit, Topic.SAVED) if context.location.topic == Topic.SAVED else None
    parts = len(backups.parts(visit))
    body = [
        report
        and [what_was_done(report, _("The backup holds no games.")), what_was_left_out(report)],
        empty_state(
            "locked",
            _("Keep your games safe"),
            _(
                "One file holds every game, with its notes and photos. "
                "On a new phone, tap “Open” and choose that file."
            ),
        ),
        parts > 1
        and [
            note(_("So many games take several files. Save each of them."), style=".calm"),
            h.div(".menu")[
                [
                    _save(".row", part, _("Save file {part} of {parts}", part=part, parts=parts))
                    for part in range(1, parts + 1)
                ]
            ],
        ],
    ]
    actions = [
        bool(visit.group) and parts == 1 and _save(".primary", 1, _("Save a backup")),
        button(".secondary", {"data-open-file": True})[icon("upload"), h.span[_("Open a backup")]],
    ]
    return Screen(title, title_bar(title, Location()), body, actions)


def backup_row() -> Node:
    """The row of a menu that leads here."""
    label = menu_label("download", _("Backup"), _("Save your games, or move them to another phone"))
    return link(".row", Location(View.BACKUP))[label]


def backup_reminder(context: Context) -> Node:
    """Nothing, until many games are in no backup or one waits for a choice."""
    count = backups.games_to_remind_of(context.visit)
    text = ngettext(
        "{count} recent game has no backup", "{count} recent games have no backup", count
    )
    onward = link(".chip", Location(View.BACKUP))[_("Backup")]
    return [choice_reminder(context), bool(count) and note(text, onward, symbol="download")]


def _save(style: str, part: int, label: str) -> Node:
    """web/sharing.js sends the command once the file has been handed over."""
    saves = {
        "data-download": f"backup?part={part}",
        "data-once-saved": ConfirmBackup().model_dump_json(),
    }
    return button(style, saves)[icon("download"), h.span[label]]
