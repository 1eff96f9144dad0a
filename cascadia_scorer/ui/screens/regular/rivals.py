"""A regular's head-to-head records."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, pgettext
from cascadia_scorer.play.records import Rivalry
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import link
from cascadia_scorer.ui.parts.layout import section
from cascadia_scorer.ui.parts.numbers import roughly, signed, whole
from cascadia_scorer.ui.screens.regular.figures import disclosure, legend

_UNFOLDED_RIVALS = 5  # A full table.


def head_to_head(rivalries: Sequence[Rivalry]) -> Node:
    if not rivalries:
        return None
    rows = [_rivalry(rivalry) for rivalry in rivalries]
    more = rows[_UNFOLDED_RIVALS:]
    return section(
        _("Head to head"),
        h.div(".menu")[
            rows[:_UNFOLDED_RIVALS],
            bool(more) and disclosure(h.span(".grow")[_("More rivals")], more),
        ],
        legend(
            (".ahead", pgettext("head to head", "Finished ahead")),
            (".level", pgettext("head to head", "Tied")),
            (".behind", pgettext("head to head", "Finished behind")),
        ),
    )


def _rivalry(rivalry: Rivalry) -> Node:
    shares = {".ahead": rivalry.ahead, ".level": rivalry.level, ".behind": rivalry.behind}
    in_words = _(
        "Finished ahead: {ahead}. Tied: {level}. Finished behind: {behind}.",
        ahead=whole(rivalry.ahead),
        level=whole(rivalry.level),
        behind=whole(rivalry.behind),
    )
    return link(".row.rivalry", Location(View.PLAYERS, topic=rivalry.rival.id))[
        h.bdi[rivalry.rival.name],
        h.small[_("{points} points on average", points=roughly(rivalry.margin, signed))],
        h.span(".tug", role="img", aria_label=in_words)[
            h.b[whole(rivalry.ahead)],
            h.span[
                [h.i(style, style=f"flex: {games}") for style, games in shares.items() if games]
            ],
            h.b[whole(rivalry.behind)],
        ],
    ]
