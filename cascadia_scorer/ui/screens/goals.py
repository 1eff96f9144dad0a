"""Scenarios and achievements under a result."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import PickAchievement, Vouch
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, link, opens, pressed, sends, switch
from cascadia_scorer.ui.parts.layout import drawer, menu_label
from models.game import Scenario
from models.table import Seat, Table
from scoring.achievements import SCENARIOS, Attempt, Verdict, judge
from scoring.scored_game import ScoredGame


def challenge_results(state: GameState, scored: ScoredGame) -> Node:
    """Each goal of a scenario or restriction, met or missed."""
    table = state.table
    if not table.setup.challenge:
        return None
    rows = [
        button(".row", sends(command, View.SETUP))[menu_label("flag", label), icon("forward")]
        for label, command in scenarios_to_offer(state, scored)[1:]
    ]
    return [attempt_results(state, scored), bool(rows) and h.div(".menu")[rows]]


def attempt_results(state: GameState, scored: ScoredGame) -> Node:
    return [_attempt(state.table, seat, it, scored) for seat, it in _attempts(state, scored)]


def scenarios_to_offer(state: GameState, scored: ScoredGame) -> list[tuple[str, Rematch]]:
    """The same scenario and the next. The next comes first only when everybody has passed."""
    table, scenario = state.table, state.table.setup.challenge
    if not isinstance(scenario, Scenario) or table.rematch_id or table.is_sample:
        return []
    again = _("Try scenario {number} again", number=scenario.number), Rematch(game=table.id)
    if (number := scenario.number + 1) not in SCENARIOS:
        return [again]
    onward = _("Play scenario {number}", number=number), Rematch(game=table.id, scenario=number)
    is_passed = all(attempt.is_met for _seat, attempt in _attempts(state, scored))
    return [onward, again] if is_passed else [again, onward]


def has_open_goal(state: GameState, scored: ScoredGame) -> bool:
    """Whether a doubt decides a challenge, or withholds an achievement that seems to be met."""
    return any(
        it.is_open and (state.table.setup.challenge or it.verdicts[0].is_met_as_read)
        for _seat, it in _attempts(state, scored)
    )


def _attempts(state: GameState, scored: ScoredGame) -> list[tuple[Seat, Attempt]]:
    seats = enumerate(state.table.seats)
    return [(seat, it) for index, seat in seats for it in judge(scored, index, seat.vouched)]


def normal_achievements(context: Context, state: GameState, scored: ScoredGame) -> Node:
    """Lets each winner choose one of the achievements that they met."""
    table = state.table
    if table.setup.challenge or scored.needs_confirming:
        return None
    return [
        _picker(
            context, table, table.seats[index], judge(scored, index, table.seats[index].vouched)
        )
        for index in scored.winners
    ]


def _attempt(table: Table, seat: Seat, attempt: Attempt, scored: ScoredGame) -> Node:
    if attempt.is_met and scored.needs_confirming:
        title = _("{name}: passed, once the game is confirmed", name=seat.name)
    elif attempt.is_met:
        title = _("{name}: passed", name=seat.name)
    elif attempt.is_missed:
        title = _("{name}: not passed", name=seat.name)
    elif attempt.is_open:
        title = _("{name}: not certain", name=seat.name)
    else:
        title = _("{name}: switch on the goals that were met", name=seat.name)
    return h.section(".section")[
        h.h2[title, h.small[word(attempt.title)]],
        h.div(".menu")[[_verdict(table, seat, verdict) for verdict in attempt.verdicts]],
    ]


def _verdict(table: Table, seat: Seat, verdict: Verdict) -> Node:
    text, detail = word(verdict.text), word(verdict.detail)
    if verdict.can_vouch:
        flip = Vouch(game=table.id, seat=seat.id, goal=verdict.id, is_met=not verdict.met)
        return switch(text, detail, bool(verdict.met), flip)
    style, label, symbol = {
        True: (".met", _("Met"), "check"),
        False: (".missed", _("Missed"), "close"),
        None: (".missed.undecided", _("Not certain"), "question"),
    }[verdict.met]
    mark = h.span(style, role="img", aria_label=label)[icon(symbol)]
    content = [mark, h.span(".grow")[text, h.small[detail]]]
    if not verdict.hexes:
        return h.div(".row")[content]
    return link(".row", Location(View.WHY, table.id, seat.id, topic=verdict.id))[
        content, icon("forward")
    ]


def _picker(context: Context, table: Table, seat: Seat, attempts: tuple[Attempt, ...]) -> Node:
    met = [attempt for attempt in attempts if attempt.is_met]
    unseen = [it for attempt in attempts for it in attempt.verdicts if it.can_vouch]
    if not (met or unseen):
        return None
    owned = queries.ticked_elsewhere(context.visit, table, seat)
    rows = []
    for attempt in met:
        is_picked = attempt.id == seat.pick
        pick = PickAchievement(
            game=table.id, seat=seat.id, achievement=None if is_picked else attempt.id
        )
        hint = (
            _("Earned in an earlier game")
            if attempt.id in owned
            else word(attempt.verdicts[0].detail)
        )
        is_spent = {"disabled": attempt.id in owned and not is_picked}
        rows.append(
            button(".row", sends(pick), pressed(is_picked), is_spent)[
                menu_label("check" if is_picked else "trophy", word(attempt.title), hint)
            ]
        )
    picked = next((word(attempt.title) for attempt in met if attempt.id == seat.pick), None)
    if picked:
        title = _("{name}’s achievement", name=seat.name)
    elif any(attempt.id not in owned for attempt in met):
        title = _("{name} earned an achievement", name=seat.name)
        picked = _("A win is worth one of the rulebook’s achievements. Choose which.")
    else:
        title = _("Did {name} earn a new achievement?", name=seat.name)
    drawer_id = f"achievements-{seat.id}"
    return h.div(".menu")[
        button(".row", opens(drawer_id))[menu_label("trophy", title, picked), icon("forward")],
        drawer(
            drawer_id,
            _("Choose one achievement"),
            bool(rows) and h.div(".menu")[rows],
            bool(unseen)
            and [
                h.p(".hint")[_("These need a photo to check. Switch on those that were met.")],
                h.div(".menu")[[_verdict(table, seat, it) for it in unseen]],
            ],
        ),
    ]
