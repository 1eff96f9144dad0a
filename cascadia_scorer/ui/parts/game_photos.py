"""A game's photos that no player's screen shows, such as those of its cards."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.storage.backups import photo_rows
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.layout import section
from models.table import Table


def unshown_photos(context: Context, table: Table) -> Node:
    shown = {it for seat in table.seats for it in seat.holding.photo_ids}
    rows = photo_rows(context.visit.db, context.visit.group, table.id)
    pictures = [
        h.svg(viewBox="0 0 4 3", role="img", aria_label=_("Photo {number}", number=number))[
            h.image(data_picture=f"photos/{photo_id}", width=4, height=3)
        ]
        for number, photo_id in enumerate((it.id for it in rows if it.id not in shown), 1)
    ]
    return bool(pictures) and section(_("Other photos"), pictures)
