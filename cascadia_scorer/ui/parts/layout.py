"""The furniture of a screen: its bar, drawers, notes and empty states."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import art, back_link, button, icon, icon_link, sends
from models.table import Table


def title_bar(title: str, back: Location, extra: Node = None) -> Node:
    return [
        back_link(back),
        h.h1(".bar-title")[title],
        extra or h.span(".round"),
    ]


def game_bar(table: Table, current: View) -> Node:
    """The steps of a game. Any can be reached again."""
    players = Location(View.HOME if not table.is_finished else View.LANDSCAPE, table.id)
    steps: list[tuple[View, str, Location | None]] = [
        (View.LANDSCAPE, _("Players"), players),
        (View.CARDS, _("Cards"), Location(View.CARDS, table.id)),
        (View.SCORES, _("Result"), Location(View.SCORES, table.id) if table.is_finished else None),
    ]
    return [
        icon_link("home", _("Start"), Location()),
        h.nav(".steps", aria_label=_("Steps"))[
            [_step(label, location, view is current) for view, label, location in steps]
        ],
        icon_link("menu", _("More"), Location(View.MORE, table.id)),
    ]


def _step(label: str, location: Location | None, is_current: bool) -> Node:
    if not location:
        return h.span[label]
    return h.a(href=location.link, aria_current="step" if is_current else None)[label]


def drawer(drawer_id: str, title: str, *content: Node) -> Node:
    """A panel that slides up. A button with `opens(drawer_id)` shows it."""
    close = button(".round", {"data-close": True, "aria-label": _("Close")})[icon("close")]
    return h.dialog(".drawer", id=drawer_id, aria_label=title)[
        h.div(".drawer-body")[h.div(".drawer-head")[h.h2[title], close], content]
    ]


def confirmation(
    drawer_id: str, title: str, text: str, label: str, command: Command, then: View | None = None
) -> Node:
    return drawer(
        drawer_id,
        title,
        h.p[text],
        button(".danger", sends(command, then))[label],
        button(".secondary", {"data-close": True})[_("Cancel")],
    )


def note(text: Node, *actions: Node, style: str = "", symbol: str = "warning") -> Node:
    return h.div(f".note{style}")[
        icon(symbol), h.p[text], h.div(".note-actions")[actions] if any(actions) else None
    ]


def empty_state(picture: str, title: str, text: Node = None) -> Node:
    return h.div(".empty")[art(picture), h.h2[title], text and h.p[text]]


def section(title: str, *content: Node, style: str = "") -> Node:
    return h.section(f".section{style}")[h.h2[title], content]


def menu_label(symbol: str, label: str, hint: str | None = None) -> Node:
    """The inside of a `.row` in a `.menu`."""
    return [icon(symbol), h.span(".grow")[label, hint and h.small[hint]]]
