"""Open, which takes a link, a game file, a backup or a picture, and what came of that."""

from __future__ import annotations

from itertools import islice

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.reports import Outcome, Topic, last_report
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link
from cascadia_scorer.ui.parts.layout import empty_state, menu_label, note, section, title_bar
from cascadia_scorer.ui.parts.move_report import offers, what_was_done, what_was_left_out
from cascadia_scorer.ui.parts.versions import choice_card

_CHOICES_AT_ONCE = 5


def draw(context: Context) -> Screen:
    title, visit, location = _("Open"), context.visit, context.location
    bar = title_bar(title, Location())
    game_id = visit.table(location.game).id if location.game else None
    cards = list(map(choice_card, islice(choices(visit, game_id), _CHOICES_AT_ONCE)))
    asked = cards and section(_("Here already, with differences"), cards)
    onward = ".secondary" if cards else ".primary"
    if game_id:
        show = link(onward, Location(game=game_id), replaces=True)
        settled = note(_("There is nothing left to choose."), symbol="check", style=".calm")
        return Screen(title, bar, asked or settled, show[_("Show the game")])
    if location.topic == Topic.OPENED and (report := last_report(visit, Topic.OPENED)):
        body = [
            what_was_done(
                report, "" if Outcome.DIFFERS in report.counts else _("No game was new.")
            ),
            what_was_left_out(report),
            asked,
            offers(context, report),
        ]
        return Screen(title, bar, body, link(onward, Location(View.HISTORY))[_("Past games")])
    choose = button(".primary", {"data-open-file": True})[
        icon("upload"), h.span[_("Choose a file")]
    ]
    return Screen(title, bar, [asked, _ways_in()], choose)


def open_row() -> Node:
    """The row of a menu that leads here."""
    label = menu_label("upload", _("Open"), _("A link, a game file or a backup"))
    return link(".row", Location(View.OPEN))[label]


def choice_reminder(context: Context) -> Node:
    """Nothing, unless a game has another version that waits for a choice."""
    return any(choices(context.visit)) and note(
        _("A game that you opened differs from the one here."),
        link(".chip", Location(View.OPEN))[_("Compare")],
        symbol="swap",
    )


def _ways_in() -> Node:
    field = h.input(
        id="game-link",
        placeholder=_("Paste a link here"),
        aria_label=_("A game’s link"),
        autocomplete="off",
        autocapitalize="off",
        enterkeyhint="go",
        required=True,
    )
    paste = h.form(".paste", data_paste=_("That is not a link to a game."))[
        field, h.button(".secondary")[_("Show")]
    ]
    backup = menu_label("download", _("Save a backup"), _("To move your games to another phone"))
    what = _(
        "Paste a game’s link, or choose a backup, a game file or a picture. "
        "Nothing here is lost, and no game is added twice."
    )
    return [
        empty_state("empty", _("Games from elsewhere"), what),
        paste,
        h.div(".menu")[link(".row", Location(View.BACKUP))[backup]],
    ]
