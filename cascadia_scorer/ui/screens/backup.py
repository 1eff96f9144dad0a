"""Saving a backup file, opening one, and what came of that."""

from __future__ import annotations

from contextlib import suppress

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext
from cascadia_scorer.play.backups.opening import Report, last_report
from cascadia_scorer.play.backups.saving import fits_a_backup, games_to_remind_of
from cascadia_scorer.storage.backed_up import twin_ids
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link
from cascadia_scorer.ui.parts.layout import empty_state, menu_label, note, title_bar
from cascadia_scorer.ui.parts.twins import which_copy
from models.errors import InputError

OPENED = "opened"
"""The topic just after a backup was opened."""
_QUESTIONS_AT_ONCE = 5


def draw(context: Context) -> Screen:
    title, visit = _("Backup"), context.visit
    bar, questions = title_bar(title, Location()), _questions(context)
    if context.location.topic == OPENED and (report := last_report(visit)):
        onward = link(".secondary" if questions else ".primary", Location(View.HISTORY))
        return Screen(title, bar, [_what_came_of(report), questions], onward[_("Past games")])
    about = empty_state(
        "finale",
        _("All your games in one file"),
        _(
            "It holds their scores, notes and photos. Open it on a new phone, or in your group, "
            "to add the games there. Nothing is added twice."
        ),
    )
    too_large = not fits_a_backup(visit) and note(
        _(
            "You have more games than the app can open from one backup. "
            "You can still save it and unzip it."
        )
    )
    save = button(".primary", {"data-download": "group/archive"})
    actions = [
        bool(visit.group) and save[icon("download"), h.span[_("Save a backup")]],
        button(".secondary", {"data-game-file": True})[icon("upload"), h.span[_("Open a backup")]],
    ]
    return Screen(title, bar, [questions or about, too_large], actions)


def backup_row() -> Node:
    """The row of a menu that leads here."""
    label = menu_label("download", _("Backup"), _("Or move games to another phone"))
    return link(".row", Location(View.BACKUP))[label]


def backup_reminder(context: Context) -> Node:
    """Nothing, until many games are in no backup."""
    count = games_to_remind_of(context.visit)
    text = ngettext(
        "{count} recent game has no backup", "{count} recent games have no backup", count
    )
    onward = link(".chip", Location(View.BACKUP))[_("Backup")]
    return bool(count) and note(text, onward, symbol="download")


def _questions(context: Context) -> list[Node]:
    questions = []
    for game_id in twin_ids(context.visit.db, context.visit.group)[:_QUESTIONS_AT_ONCE]:
        with suppress(InputError):
            questions.append(which_copy(context, context.visit.table(game_id)))
    return [it for it in questions if it]


def _what_came_of(report: Report) -> Node:
    added, known, failed, lost = report.added, report.known, report.failed, report.photos_left_out
    said = [
        ngettext("{count} game was added.", "{count} games were added.", added)
        if added
        else _("No game was new."),
        known
        and ngettext("{count} game was here already.", "{count} games were here already.", known),
    ]
    troubles = [
        failed
        and ngettext(
            "{count} game in the file is damaged and was left out: {folders}.",
            "{count} games in the file are damaged and were left out: {folders}.",
            failed,
            folders=", ".join(report.failed_folders),
        ),
        lost
        and ngettext(
            "{count} photo was left out. Keep the file, and try it again.",
            "{count} photos were left out. Keep the file, and try it again.",
            lost,
        ),
    ]
    return [
        note(" ".join(it for it in said if it), symbol="check", style=".calm"),
        [note(it) for it in troubles if it],
    ]
