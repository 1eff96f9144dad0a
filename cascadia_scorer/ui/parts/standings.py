"""Who won, and every player's total. It needs no database and sends no command."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.reports.headline import headline
from cascadia_scorer.reports.pad import short_names
from cascadia_scorer.ui.parts.controls import icon
from models.table import Table
from scoring.rulings import changed_rulings
from scoring.scored_game import ScoredGame

_LETTERS_IN_THE_HEADLINE = 16
_MOST_PLAYERS_UNDER_SCENERY = 4


def standings(table: Table, scored: ScoredGame) -> Node:
    names = [word(player.name) for player in scored.sheet]
    title, detail = headline(scored, short_names(names, _LETTERS_IN_THE_HEADLINE))
    house_rules = changed_rulings(scored.game.rulings)  # They have a note of their own.
    facts = [long_date(table.day), *(word(it) for it in scored.rules if it not in house_rules)]
    has_notes = scored.caveat or scored.rules or table.setup.expansion
    has_room = len(names) <= _MOST_PLAYERS_UNDER_SCENERY and not has_notes
    return h.section(".ranking")[
        h.div(class_=["finale", {"scenic": has_room}])[
            h.h1[title], detail and h.p[detail], h.small[" · ".join(facts)]
        ],
        not scored.is_solo and h.ol[[_row(scored, seat, names[seat]) for seat in scored.order]],
    ]


def _row(scored: ScoredGame, seat: int, name: str) -> Node:
    rank, is_winner = scored.ranks and scored.ranks[seat], seat in scored.winners
    place: Node = h.span(".rank")[rank or "?"]
    if is_winner:
        place = h.span(".rank.star", role="img", aria_label=_("Winner"))[icon("star")]
    if not scored.total_range(seat):
        seen = scored.sheet[seat].total
        total: Node = h.small[
            ngettext("not known: {count} point seen", "not known: {count} points seen", seen)
        ]
    else:
        total = h.b[scored.total_text(seat)]
    return h.li(class_={"winner": is_winner})[place, h.bdi[name], total]
