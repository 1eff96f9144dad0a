"""The question about a game from a file that differs from the same game here."""

from __future__ import annotations

from contextlib import suppress

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, word
from cascadia_scorer.play.commands.backups import ChooseCopy
from cascadia_scorer.play.scores import score
from cascadia_scorer.storage.backed_up import is_finished_in_backup
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.controls import button, sends
from models.errors import InputError
from models.table import Table


def which_copy(context: Context, copy: Table) -> Node:
    """Nothing, unless `copy` is waiting for that answer."""
    try:
        here = context.visit.table(copy.twin_id or "")
    except InputError:
        return None
    is_over = is_finished_in_backup(context.visit.db, copy.id)
    return h.section(".card.which-copy")[
        h.h2[_("This game is here already, with differences. Which is right?")],
        button(".row", sends(ChooseCopy(game=copy.id, keep="here")))[
            _summary(_("Keep the one here"), here, is_over=here.is_finished)
        ],
        button(".row", sends(ChooseCopy(game=copy.id, keep="file")))[
            _summary(_("Take the one in the file"), copy, is_over=is_over)
        ],
        button(".row", sends(ChooseCopy(game=copy.id, keep="both")))[
            h.span(".grow")[h.b[_("Keep both: they are two games")]]
        ],
    ]


def _summary(label: str, table: Table, *, is_over: bool) -> Node:
    """All in which two copies may differ."""
    players = [word(seat.name) for seat in table.seats]
    with suppress(InputError):  # It cannot be scored.
        players = [
            f"{name} {it.total}" for name, it in zip(players, score(table).sheet, strict=True)
        ]
    ticks = sum(len(seat.vouched) + bool(seat.pick) for seat in table.seats)
    facts = [
        long_date(table.day),
        not is_over and _("not finished"),
        table.is_left_out and _("not counted"),
        bool(ticks) and _("achievement ticks: {count}", count=ticks),
    ]
    return h.span(".grow")[
        h.b[label],
        h.small[h.bdi[", ".join(players)]],
        h.small[" · ".join(it for it in facts if it)],
        table.note and h.small[h.bdi[table.note]],
    ]
