"""Screens for when there is nothing else to show."""

from __future__ import annotations

import htpy as h

from cascadia_scorer.languages import _, word
from cascadia_scorer.ui.context import Screen
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.controls import button, link, opens
from cascadia_scorer.ui.parts.games import delete_drawer
from cascadia_scorer.ui.parts.layout import empty_state
from cascadia_scorer.ui.screens.groups import forget_question, other_groups


def cannot_show(message: str, damaged_game: str = "") -> Screen:
    title = _("This cannot be shown")
    body = [
        h.h1(".unseen")[title],
        empty_state("lost", title, word(message)),
        damaged_game and delete_drawer(damaged_game, _("This game")),
    ]
    actions = [
        link(".primary", Location())[_("Back to the start")],
        damaged_game
        and button(".secondary", opens(f"delete-{damaged_game}"))[_("Delete the game")],
    ]
    return Screen(title, None, body, actions)


def locked() -> Screen:
    title = _("This link does not work")
    text = _("Scan the QR code on the laptop or on another player’s phone to join.")
    body = [h.h1(".unseen")[title], empty_state("locked", title, text)]
    return Screen(title, None, body, style="locked")


def closed_group() -> Screen:
    """Says that the link opens no group of this public server."""
    title = _("This link does not work")
    text = _("The link was replaced, or its group was deleted. Ask another player for the link.")
    body = [
        h.h1(".unseen")[title],
        empty_state("locked", title, text),
        other_groups(),
        forget_question(),
    ]
    actions = [
        button(".secondary", {"data-new-group": True})[_("Start a new group")],
        button(".secondary", opens("leave-group"))[_("Forget it on this phone")],
    ]
    return Screen(title, None, body, actions, "locked")
