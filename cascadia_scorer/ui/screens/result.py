"""The finale: the winner and the margin, the pad, and what is worth knowing."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import ConfirmResult, Reopen
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.scores import has_fragment
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, sends
from cascadia_scorer.ui.parts.games import day_offer
from cascadia_scorer.ui.parts.layout import game_bar, menu_label, note
from cascadia_scorer.ui.parts.pad import pad
from cascadia_scorer.ui.screens import goals
from cascadia_scorer.ui.screens.players import player_cards
from scoring.account import Kind
from scoring.caveats import open_totals, short_caveat, winner_certainty
from scoring.scored_game import ScoredGame

_MOST_TOTALS = 2
"""Of those in doubt that the caveat names. The pad gives every range."""


def draw(context: Context, state: GameState, scored: ScoredGame) -> Screen:
    table = state.table
    body = [
        h.div(".winner-side")[
            _banner(state, scored),
            _certainty(state, scored),
            _next_steps(state),
            day_offer(context, table),
            goals.challenge_results(state, scored),
        ],
        h.div(".pad-side")[pad(table, scored)],
        h.div(".people-side")[
            bool(table.note)
            and note(h.span(".game-note")[table.note], symbol="pencil", style=".calm"),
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


def _banner(state: GameState, scored: ScoredGame) -> Node:
    table = state.table
    first = scored.sheet[scored.winners[0] if scored.winners else 0]
    names = tuple(scored.sheet[seat].name for seat in scored.winners)
    if scored.is_solo:
        headline = _("{name} scores {total}", name=first.name, total=first.total)
    elif scored.is_winner_open:
        headline = ngettext("{names} is ahead", "{names} are ahead", len(names), names=names)
    else:
        headline = ngettext("{names} wins", "{names} win", len(names), names=names)
    if scored.rating:
        points = word(scored.rating)
    else:
        points = "" if scored.is_solo else ngettext("{count} point", "{count} points", first.total)
    facts = [long_date(table.day), *map(word, scored.rules)]
    return h.div(class_=["finale", {"unsure": bool(short_caveat(scored.caveat))}])[
        h.div(".finale-text")[
            bool(names) and not scored.is_winner_open and h.span(".star")[icon("star")],
            h.h1[headline],
            h.p(".points")[points],
            h.p[_margin(scored)],
            h.small[" · ".join(facts)],
        ]
    ]


def _margin(scored: ScoredGame) -> str:
    """A tie needs the whole sentence."""
    if scored.is_solo:
        return _("The rulebook’s rating for a solo game") if scored.rating else _("Solo game")
    if scored.is_winner_open and not scored.margin:
        return _("Level on points")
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


def _certainty(state: GameState, scored: ScoredGame) -> Node:
    """Either that the winner stands, or what could change it."""
    table, caveat = state.table, scored.caveat
    verdict = winner_certainty(caveat, len(table.seats))
    totals = [word(message) for message in open_totals(caveat, scored.sheet)]
    if not short_caveat(caveat):
        if verdict:
            return h.p(".certainty")[icon("check"), word(verdict)]
        return bool(totals) and h.p(".certainty")[totals]
    can_confirm = scored.needs_confirming and not (table.is_sample or has_fragment(table))
    sentences = [
        *([_why_held_back(state)] if scored.needs_confirming else []),
        *totals[:_MOST_TOTALS],
        *([_("The game sets no record until you count it.")] if can_confirm else []),
    ]
    return note(
        [scored.is_winner_open and verdict and [h.b[word(verdict)], " "], " ".join(sentences)],
        button(".chip", sends(Reopen(game=table.id), View.QUESTIONS))[_("Check it")],
        can_confirm and button(".chip", sends(ConfirmResult(game=table.id)))[_("Count this game")],
        style=".caveat",
    )


def _why_held_back(state: GameState) -> str:
    """One short reason. The questions give them all in full."""
    for point in state.account.points:
        if point.kind in (Kind.COVERED, Kind.NUMBERS):
            return word(point.message)
        if point.is_miscount and point.seat is not None:
            player = state.table.game.players[point.seat]
            count, name = len(player.landscape), player.name
            return ngettext(
                "{name} has {count} tile.", "{name} has {count} tiles.", count, name=name
            )
    return _("Something here cannot happen in a full game.")


def _next_steps(state: GameState) -> Node:
    table = state.table
    if table.is_sample:
        onward: Node = link(".primary", Location())[icon("camera"), _("Score your own game")]
    elif table.rematch_id:
        onward = link(".primary", Location(game=table.rematch_id))[
            icon("rematch"), _("Join the rematch")
        ]
    else:
        then = View.SETUP if table.setup.challenge else View.HOME
        onward = button(".primary", sends(Rematch(game=table.id), then))[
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
    table = state.table
    if table.is_sample:
        text = _("A sample game does not count in the statistics.")
    elif has_fragment(table):
        text = _("A landscape has only a few tiles, so this game does not count in the statistics.")
    elif table.is_left_out:
        text = _("This game does not count in the statistics.")
    else:
        return None
    return h.p(".hint")[text]
