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
    """Each goal of a scenario or restriction, ticked or missed."""
    table = state.table
    if not table.setup.challenge:
        return None
    attempts = [
        (seat, attempt)
        for index, seat in enumerate(table.seats)
        for attempt in judge(scored, index, seat.vouched)
    ]
    return [
        [_attempt(table, seat, attempt, scored) for seat, attempt in attempts],
        _next_scenario(table),
    ]


def normal_achievements(context: Context, state: GameState, scored: ScoredGame) -> Node:
    """Each winner picks one of those met."""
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
    elif any(verdict.met is False for verdict in attempt.verdicts):
        title = _("{name}: not passed", name=seat.name)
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
    mark = h.span(
        class_="met" if verdict.met else "missed",
        role="img",
        aria_label=_("Met") if verdict.met else _("Missed"),
    )[icon("check" if verdict.met else "close")]
    content = [mark, h.span(".grow")[text, h.small[detail]]]
    if not verdict.hexes:
        return h.div(".row")[content]
    return link(".row", Location(View.WHY, table.id, seat.id, topic=verdict.id))[
        content, icon("forward")
    ]


def _next_scenario(table: Table) -> Node:
    """To try the same one again is a rematch."""
    scenario = table.setup.challenge
    if not isinstance(scenario, Scenario) or table.rematch_id or table.is_sample:
        return None
    if (number := scenario.number + 1) not in SCENARIOS:
        return None
    row = button(".row", sends(Rematch(game=table.id, scenario=number), View.SETUP))[
        menu_label("flag", _("Play scenario {number}", number=number)), icon("forward")
    ]
    return h.div(".menu")[row]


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
        hint = _("Already ticked") if attempt.id in owned else word(attempt.verdicts[0].detail)
        is_spent = {"disabled": attempt.id in owned and not is_picked}
        rows.append(
            button(".row", sends(pick), pressed(is_picked), is_spent)[
                menu_label("check" if is_picked else "trophy", word(attempt.title), hint)
            ]
        )
    picked = next((word(attempt.title) for attempt in met if attempt.id == seat.pick), None)
    if picked:
        title = _("{name} ticks an achievement", name=seat.name)
    else:
        title = _("{name} may tick one achievement", name=seat.name)
    drawer_id = f"achievements-{seat.id}"
    return h.div(".menu")[
        button(".row", opens(drawer_id))[menu_label("trophy", title, picked), icon("forward")],
        drawer(
            drawer_id,
            _("Pick one achievement"),
            bool(rows) and h.div(".menu")[rows],
            bool(unseen)
            and [
                h.p(".hint")[_("These need a photo to check. Switch on those that were met.")],
                h.div(".menu")[[_verdict(table, seat, it) for it in unseen]],
            ],
        ),
    ]
