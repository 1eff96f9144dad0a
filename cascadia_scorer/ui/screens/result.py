"""The result: the standings, the pad, and what is worth knowing."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import ConfirmResult, Reopen
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.scores import has_fragment
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, opens, sends
from cascadia_scorer.ui.parts.games import day_offer
from cascadia_scorer.ui.parts.layout import game_bar, menu_label, note
from cascadia_scorer.ui.parts.pad import pad
from cascadia_scorer.ui.parts.rules import rules_note
from cascadia_scorer.ui.parts.share import share_drawer
from cascadia_scorer.ui.parts.standings import standings
from cascadia_scorer.ui.screens import goals
from cascadia_scorer.ui.screens.players import player_cards
from scoring.account import Kind
from scoring.caveats import open_totals
from scoring.disputes import winner_certainty
from scoring.scored_game import ScoredGame


def draw(context: Context, state: GameState, scored: ScoredGame) -> Screen:
    table = state.table
    body = [
        h.div(".winner-side")[
            standings(table, scored),
            rules_note(table, with_challenge=False),
            _certainty(state, scored),
            goals.challenge_results(state, scored),
            _remarks(context, state, scored),
            day_offer(context, table),
        ],
        h.div(".pad-side")[pad(table, scored)],
        h.div(".people-side")[
            bool(table.note)
            and note(h.span(".game-note")[table.note], symbol="pencil", style=".calm"),
            goals.normal_achievements(context, state, scored),
            player_cards(state),
            _uncounted(state),
            h.div(".menu")[
                button(".row", sends(Reopen(game=table.id), View.HOME))[
                    menu_label("pencil", _("Correct this game"))
                ],
                link(".row", Location(View.MORE, table.id))[
                    menu_label("download", _("Add a note, or download the scores"))
                ],
            ],
        ],
        share_drawer(context, table),
    ]
    bar, actions = game_bar(table, View.SCORES), _next_steps(state, scored)
    return Screen(_("Result"), bar, body, actions, "wide table result")


def draw_reveal(state: GameState, scored: ScoredGame) -> Screen:
    """The pad, whose rows web/reveal.js uncovers before it follows the link to the result."""
    table, title = state.table, _("And the winner is…")
    body = [h.h1[title], h.row_reveal(".own", id=f"reveal-{table.id}")[pad(table, scored)]]
    actions = [
        button(".primary", {"data-reveal-next": True, "data-repeat": True})[_("Next row")],
        h.a(".secondary", href=Location(View.SCORES, table.id).link, data_replace=True, id="skip")[
            _("Skip to the winner")
        ],
    ]
    return Screen(title, None, body, actions, "reveal")


def _certainty(state: GameState, scored: ScoredGame) -> Node:
    """Either that the result stands, or what could change it and the way to settle that."""
    table, verdict = state.table, winner_certainty(scored)
    check = button(".chip", sends(Reopen(game=table.id), View.QUESTIONS))
    if scored.is_settled and not scored.needs_confirming:
        is_open = not scored.is_exact(*scored.order) or goals.has_open_goal(state, scored)
        return (
            bool(verdict or is_open)
            and h.div(".certainty")[
                verdict and h.p[icon("check"), word(verdict)],
                is_open and check[_("Get the exact score")],
            ]
        )
    can_confirm = scored.needs_confirming and not (table.is_sample or has_fragment(table))
    sentences = [
        *([_why_held_back(state)] if scored.needs_confirming else []),
        *([_("The game sets no record until you count it.")] if can_confirm else []),
    ]
    if not (verdict or sentences):
        sentences.append(word(open_totals(scored.caveat, scored.sheet)[0]))
    return note(
        [scored.is_winner_open and verdict and [h.b[word(verdict)], " "], " ".join(sentences)],
        check[_("Check it")],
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


def _next_steps(state: GameState, scored: ScoredGame) -> Node:
    table = state.table
    if table.is_sample:
        onward: Node = link(".primary", Location())[icon("camera"), _("Score your own game")]
    elif table.rematch_id:
        onward = link(".primary", Location(game=table.rematch_id))[
            icon("rematch"), _("Go to the next game")
        ]
    elif offers := goals.scenarios_to_offer(state, scored):
        label, command = offers[0]
        onward = button(".primary", sends(command, View.SETUP))[icon("flag"), label]
    else:
        then = View.SETUP if table.setup.challenge else View.HOME
        onward = button(".primary", sends(Rematch(game=table.id), then))[
            icon("rematch"), _("Play again, same cards")
        ]
    return h.div(".onward")[button(".secondary", opens("share"))[icon("share"), _("Share")], onward]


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
