"""Renaming a regular, merging two who are one person, and removing one who has no games."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play.commands.regulars import MergeRegulars, RemoveRegular, RenameRegular
from cascadia_scorer.ui.location import View
from cascadia_scorer.ui.parts.controls import button, icon, opens, sends
from cascadia_scorer.ui.parts.layout import confirmation, drawer, menu_label
from models.game import MAX_NAME_LENGTH
from models.table import Regular


def rename_button() -> Node:
    return button(".round", opens("rename"), {"aria-label": _("Rename or merge")})[icon("pencil")]


def remove_button(regular: Regular) -> Node:
    remove = sends(RemoveRegular(regular=regular.id), View.PLAYERS)
    return button(".danger", remove)[_("Remove this player")]


def name_drawers(regular: Regular, never_met: Sequence[Regular]) -> Node:
    """The drawers that rename and merge a regular. `rename_button` opens the first."""
    merge = button(".row", opens("merge"))[
        menu_label("users", _("Merge with another player"), _("For one person under two names")),
        icon("forward"),
    ]
    return [
        drawer("rename", _("Rename or merge"), _rename_form(regular), h.div(".menu")[merge]),
        drawer("merge", _("Merge with another player"), _candidates(regular, never_met)),
        [merge_question(regular, other) for other in never_met],
    ]


def _rename_form(regular: Regular) -> Node:
    return h.form(".one-field", sends(RenameRegular(regular=regular.id)))[
        h.label(for_="new-name")[_("New name"), h.small[_("It changes in past games too.")]],
        h.input(
            id="new-name",
            data_field="name",
            value=regular.name,
            placeholder=regular.name,
            maxlength=MAX_NAME_LENGTH,
            autocomplete="off",
            enterkeyhint="done",
            required=True,
        ),
        h.button(".primary")[_("Save the name")],
    ]


def _candidates(regular: Regular, never_met: Sequence[Regular]) -> Node:
    rows = [
        button(".row", opens(f"merge-{other.id}"))[icon("user"), h.bdi(".grow")[other.name]]
        for other in never_met
    ]
    if rows:
        question = _("Who is the same person as {name}?", name=regular.name)
    else:
        question = _("There is nobody to merge {name} with.", name=regular.name)
    why = _("Players who sat in one game are two people, so they are not offered.")
    return [h.p[question, h.small[why]], h.div(".menu")[rows]]


def merge_question(leaving: Regular, staying: Regular) -> Node:
    return confirmation(
        f"merge-{staying.id}",
        _("Merge these two players?"),
        _(
            "The games and achievements of {leaving} go to {staying}, whose name stays. "
            "This cannot be undone.",
            leaving=leaving.name,
            staying=staying.name,
        ),
        _("Merge the two"),
        MergeRegulars(regular=leaving.id, into=staying.id),
    )
