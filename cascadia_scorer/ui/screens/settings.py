"""What belongs to this phone, its language and whose it is, and to its group."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, current_language, language_names
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.players import ClaimPhone
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.controls import button, pressed, sends
from cascadia_scorer.ui.parts.games import invitation
from cascadia_scorer.ui.parts.layout import section, title_bar
from cascadia_scorer.ui.screens import groups
from cascadia_scorer.ui.screens.backup import backup_row
from models.table import folded


def draw(context: Context) -> Screen:
    title, invite = _("Settings"), invitation(context)
    body = [
        section(_("Language"), _languages()),
        context.host.is_shared and _owner(context),
        context.host.settings_extra(),
        groups.naming(context),
        invite and section(_("Invite the others"), invite),
        h.div(".menu")[backup_row()],
        groups.actions(context),
        h.p(".hint")[_("An unofficial fan project, not connected with the game’s makers.")],
    ]
    return Screen(title, title_bar(title, Location(game=context.location.game)), body)


def _languages() -> Node:
    return h.div(".chips", data_choice=True, translate="no")[
        [
            button(
                ".chip", {"data-language": code, "lang": code}, pressed(code == current_language())
            )[name]
            for code, name in language_names().items()
        ]
    ]


def _owner(context: Context) -> Node:
    me = context.visit.me
    known = sorted(queries.list_regulars(context.visit), key=lambda it: folded(it.name))
    choices = [*((it.id, it.name) for it in known), (None, _("Nobody’s: it is shared"))]
    chips = [
        button(".chip", sends(ClaimPhone(regular=regular_id)), pressed(regular_id == me))[
            h.bdi[name]
        ]
        for regular_id, name in choices
    ]
    return bool(known) and section(
        _("Whose phone is this?"), h.div(".chips", data_choice=True)[chips]
    )
