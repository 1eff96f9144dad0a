"""A game's photos that no player's screen shows, since they came from an older backup."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.storage.backed_up import unread_photos
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.layout import section
from models.table import Table


def unshown_photos(context: Context, table: Table) -> Node:
    pictures = [
        h.svg(viewBox="0 0 4 3", role="img", aria_label=_("Photo {number}", number=number))[
            h.image(data_picture=f"photos/{photo_id}", width=4, height=3)
        ]
        for number, photo_id in enumerate(unread_photos(context.visit.db, table.id), 1)
    ]
    return bool(pictures) and section(_("Photos"), pictures)
