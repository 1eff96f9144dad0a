"""Undo and Redo, each with the name of the step that it means."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import steps
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.storage.steps import Step
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.controls import button, icon, opens, sends
from cascadia_scorer.ui.parts.layout import confirmation, menu_label
from models.table import Seat, Table


def undo_tool() -> Node:
    """web/undo.js fills it in, since the last step may still be in the phone's outbox."""
    names = {
        "data-tile-step": word(steps.TILE_CHANGE),
        "data-nature-step": word(steps.NATURE_COUNT),
        "data-other-step": word(steps.OTHER_CHANGE),
        "data-undoing": _("on its way…"),
    }
    return button(".tool.undo", {"data-undo": True, "data-repeat": True}, names)[
        icon("undo"), h.span[_("Undo"), " ", h.small]
    ]


def redo_tool(table: Table, seat: Seat, step: Step | None) -> Node:
    """The Redo button, or else a gap, so that no other tool moves under the finger."""
    if not step:
        return h.span(".tool")
    redo = Redo(game=table.id, holding=seat.holding_id, step=step.id)
    return button(".tool", sends(redo), {"aria-label": _redo_label(step)})[
        icon("redo"), h.span[_("Redo")]
    ]


def undo_question(context: Context, table: Table, seat: Seat, step: Step | None) -> Node:
    """The drawer "undo", which asks before another phone's step is taken back."""
    if not (step and steps.is_anothers(context.visit, step)):
        return None
    return confirmation(
        "undo",
        _("Undo another phone’s change?"),
        _("The last change to this landscape came from another phone."),
        _undo_label(step),
        Undo(game=table.id, holding=seat.holding_id, step=step.id, is_anothers=True),
    )


def undo_row(context: Context, table: Table, seat: Seat) -> Node:
    """Rows of a menu, for a screen with no board."""
    last, undone = steps.last_and_undone(context.visit, seat)
    rows: list[Node] = []
    if last:
        question = undo_question(context, table, seat, last)
        undo = Undo(game=table.id, holding=seat.holding_id, step=last.id)
        action = opens("undo") if question else sends(undo)
        row = button(".row", action, {"data-needs-all": True})
        rows += [row[menu_label("undo", _undo_label(last))], question]
    if undone:
        redo = Redo(game=table.id, holding=seat.holding_id, step=undone.id)
        rows.append(button(".row", sends(redo))[menu_label("redo", _redo_label(undone))])
    return rows or None


def _undo_label(step: Step) -> str:
    return _("Undo: {step}", step=steps.name_of(step))


def _redo_label(step: Step) -> str:
    return _("Redo: {step}", step=steps.name_of(step))
