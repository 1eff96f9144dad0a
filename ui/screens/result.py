"""The finale: the winner and the margin, the pad, and what is worth knowing."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, long_date, ngettext, word
from play import queries
from play.commands.games import Rematch, Reopen
from play.queries import GameState
from play.scores import is_counted
from scoring.scored_game import ScoredGame
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import button, icon, link, sends
from ui.parts.layout import game_bar, menu_label, note
from ui.parts.pad import pad
from ui.screens import goals
from ui.screens.players import player_cards


def draw(context: Context, state: GameState, scored: ScoredGame) -> Screen:
    table = state.table
    body = [
        h.div(".winner-side")[
            _banner(context, state, scored),
            _next_steps(state),
            goals.challenge_results(state, scored),
        ],
        h.div(".pad-side")[pad(table, scored)],
        h.div(".people-side")[
            _remarks(context, state, scored),
            goals.normal_achievements(context, state, scored),
            player_cards(state),
            _uncounted(state),
            h.div(".menu")[
                button(".row", sends(Reopen(game=table.id), View.HOME))[
                    menu_label("pencil", _("Correct this game"))
                ],
                link(".row", Location(View.MORE, table.id))[
                    menu_label("download", _("Save or log this game"))
                ],
            ],
        ],
    ]
    return Screen(_("Result"), game_bar(table, View.SCORES), body, None, "wide table result")


def draw_reveal(state: GameState, scored: ScoredGame) -> Screen:
    """web/reveal.js uncovers the pad's rows, then follows the link to the result."""
    table, title = state.table, _("And the winner is…")
    body = [h.h1[title], h.row_reveal(".own", id=f"reveal-{table.id}")[pad(table, scored)]]
    actions = [
        button(".primary", {"data-reveal-next": True, "data-repeat": True})[_("Next row")],
        h.a(".secondary", href=Location(View.SCORES, table.id).link, data_replace=True, id="skip")[
            _("Skip to the winner")
        ],
    ]
    return Screen(title, None, body, actions, "reveal")


def _banner(context: Context, state: GameState, scored: ScoredGame) -> Node:
    table = state.table
    first = scored.sheet[scored.winners[0] if scored.winners else 0]
    names = tuple(scored.sheet[seat].name for seat in scored.winners)
    if scored.is_solo:
        headline = word(scored.rating or first.name)
    else:
        headline = ngettext("{names} wins", "{names} win", len(names), names=names)
    facts = [long_date(context.local_date(table.date)), *map(word, scored.rules)]
    return h.div(".finale")[
        h.div(".finale-text")[
            bool(names) and h.span(".star")[icon("star")],
            h.h1[headline],
            h.p(".points")[ngettext("{count} point", "{count} points", first.total)],
            h.p[_margin(scored)],
            h.small[" · ".join(facts)],
        ]
    ]


def _margin(scored: ScoredGame) -> str:
    """A tie needs the whole sentence."""
    if scored.rating:
        return _("Solo rating of {name}", name=scored.sheet[0].name)
    if not scored.margin or not scored.ranks:
        return word(scored.outcome)
    next_best = tuple(
        it.name for it, rank in zip(scored.sheet, scored.ranks, strict=True) if rank == 2
    )
    return ngettext(
        "{count} point ahead of {names}",
        "{count} points ahead of {names}",
        scored.margin,
        names=next_best,
    )


def _next_steps(state: GameState) -> Node:
    table = state.table
    if table.is_sample:
        onward: Node = link(".primary", Location())[icon("camera"), _("Score your own game")]
    elif table.rematch_id:
        onward = link(".primary", Location(game=table.rematch_id))[
            icon("rematch"), _("Join the rematch")
        ]
    else:
        onward = button(".primary", sends(Rematch(game=table.id), View.HOME))[
            icon("rematch"), _("Rematch")
        ]
    share = {"data-share": f"games/{table.id}/picture?at={table.revision}"}
    return h.div(".pair")[button(".secondary", share)[icon("share"), _("Share")], onward]


def _remarks(context: Context, state: GameState, scored: ScoredGame) -> Node:
    table, rows = state.table, []
    for number, remark in enumerate(queries.closing_remarks(context.visit, table, scored)):
        label = menu_label("star" if not remark.hexes else "eye", word(remark.message))
        location = Location(
            View.WHY, table.id, table.seats[remark.seat].id, topic=f"remark-{number}"
        )
        rows.append(
            link(".row", location)[label, icon("forward")] if remark.hexes else h.div(".row")[label]
        )
    return bool(rows) and h.div(".menu.remarks")[rows]


def _uncounted(state: GameState) -> Node:
    if is_counted(state.table):
        return None
    if state.table.is_sample:
        return note(_("This is a sample, so it stays out of the statistics."), style=".calm")
    text = _("A landscape here is only a fragment, so this game stays out of the statistics.")
    return note(text, style=".calm")
