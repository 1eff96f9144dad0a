"""Most of a player's screen is the same after every correction, so it is drawn only once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from time import time

import htpy as h
from htpy import Node
from markupsafe import Markup

from languages import current_language
from models.table import Seat, Table
from ui.context import Context

Drawer = Callable[[str, Callable[[], Node]], Markup]
"""Takes a part's name, and the way to draw it."""


@dataclass(frozen=True)
class _Part:
    depends_on: Hashable
    draw: Callable[[], Node] = field(compare=False)


def lasting_parts(context: Context, table: Table, seat: Seat) -> Drawer:
    """For parts that show no tile, count or score.

    Every change but a correction or a card advances the group's revision.
    """
    visit = context.visit
    held = tuple(
        (it.id, it.name, it.holding_id, it.holding.sighting_id, it.is_waiting) for it in table.seats
    )
    minute = int(time() // 60)  # Other games are listed with their age.
    phone = (visit.group, visit.me, context.zone, current_language())
    state = (visit.revision(None), table.id, table.is_finished, held, seat.id, minute, phone)
    return lambda name, draw: _drawn(_Part((name, state), draw))


@lru_cache(maxsize=512)
def _drawn(part: _Part) -> Markup:
    return Markup(h.fragment[part.draw()])
