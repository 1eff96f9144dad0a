"""The group's regulars."""

from __future__ import annotations

import htpy as h

from languages import _
from play import queries
from ui.context import Context, Screen
from ui.parts.layout import title_bar
from ui.place import Place


def draw(context: Context) -> Screen:
    rows = [h.div(".row")[regular.name] for regular in queries.list_regulars(context.visit)]
    return Screen(_("Regulars"), title_bar(_("Regulars"), Place()), h.div(".menu")[rows])
