"""The parts of screens that a public server adds. web/server/groups.js gives their buttons life."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.groups import RenameGroup
from cascadia_scorer.storage.groups import game_ids, group_name
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import Attributes, button, icon, link, opens, sends
from cascadia_scorer.ui.parts.layout import drawer, menu_label, note, section
from models.game import MAX_NAME_LENGTH

_PLAYERS_IN_A_LABEL = 3


def group_attributes(context: Context) -> Attributes:
    """The attributes on every screen by which the phone remembers a group."""
    if not (context.host.is_public and context.visit.group):
        return {}
    return {"data-group": context.visit.group, "data-group-name": _label(context)}


def switcher(context: Context) -> Node:
    """The group's name and the phone's other groups."""
    if not context.host.is_public:
        return None
    current = (
        bool(context.visit.group)
        and link(".chip.current", Location(View.SETTINGS))[icon("users"), h.bdi[_label(context)]]
    )
    return [
        h.nav(".groups", aria_label=_("Groups"))[current, other_groups()],
        current and _safari_warning(),
    ]


def _safari_warning() -> Node:
    """Warns that Safari forgets. The styles show it only in a tab of Safari."""
    return note(
        _(
            "Safari forgets your groups after a week without a visit. Tap Share, then “Add to "
            "Home Screen”, or keep the group’s link."
        ),
        style=".calm.in-safari-tab",
    )


def other_groups() -> Node:
    """A place for the phone's other groups, which only it knows."""
    return h.div(".own.other-groups", id="other-groups")


def naming(context: Context) -> Node:
    if not context.host.is_public:
        return None
    name = group_name(context.visit.db, context.visit.group)
    form = h.form(".name-field", sends(RenameGroup()))[
        h.input(
            id="group-name",
            data_field="name",
            placeholder=_("New name") if name else _("Such as Family"),
            aria_label=_("The group’s name"),
            maxlength=MAX_NAME_LENGTH,
            autocomplete="off",
            enterkeyhint="done",
            required=True,
        ),
        h.button(".round", aria_label=_("Save the name"))[icon("check")],
    ]
    hint = (
        _("Only those who have its link can see this group’s games.")
        if context.visit.group
        else _("Your first photo or game makes a private group. So does giving it a name.")
    )
    return section(name or _("Your group"), h.p(".hint")[hint], form, style=".group-name")


def actions(context: Context) -> Node:
    if not (context.host.is_public and context.visit.group):
        return None
    name = _label(context)
    return [
        h.div(".menu")[
            button(".row", {"data-new-group": True})[menu_label("plus", _("Start another group"))],
            button(".row", opens("replace-key"))[menu_label("link", _("Replace the link"))],
            button(".row", opens("leave-group"))[menu_label("close", _("Forget it on this phone"))],
            button(".row", opens("delete-group"))[menu_label("trash", _("Delete the group"))],
        ],
        _question(
            "replace-key",
            _("Replace the link?"),
            _("The old link stops working on every phone. Invite the others again afterwards."),
            _("Replace the link"),
        ),
        forget_question(),
        _question(
            "delete-group",
            _("Delete “{group}”?", group=name),
            _what_goes(len(game_ids(context.visit.db, context.visit.group))),
            _("Delete the group"),
            _("“{group}” is deleted.", group=name),
        ),
    ]


def _what_goes(games: int) -> str:
    if not games:
        return _("It has no games. Its link stops working for everybody.")
    return ngettext(
        "Its {count} game, its photos and its players are deleted for everybody, for good.",
        "Its {count} games, its photos and its players are deleted for everybody, for good.",
        games,
    )


def forget_question() -> Node:
    return _question(
        "leave-group",
        _("Forget this group?"),
        _("Nothing is deleted, but you will need its link to come back."),
        _("Forget it on this phone"),
        _("This phone has forgotten the group."),
    )


def _question(action: str, title: str, text: str, label: str, when_done: str = "") -> Node:
    return drawer(
        action,
        title,
        h.p[text],
        button(".danger", {f"data-{action}": when_done})[label],
        button(".secondary", {"data-close": True})[_("Cancel")],
    )


def _label(context: Context) -> str:
    """The group's name, or else those of its players."""
    if name := group_name(context.visit.db, context.visit.group):
        return name
    regulars = queries.list_regulars(context.visit)[:_PLAYERS_IN_A_LABEL]
    return ", ".join(sorted(regular.name for regular in regulars)) or _("Your group")
