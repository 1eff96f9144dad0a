"""Choosing one of the rulebook's scenarios or rule restrictions."""

from __future__ import annotations

from collections.abc import Callable

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play.cards import Track, track
from cascadia_scorer.play.commands.rules import SetChallenge
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.reports import exports
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.cards import goal_texts
from cascadia_scorer.ui.parts.controls import button, icon, pressed, sends
from cascadia_scorer.ui.parts.layout import section, title_bar
from models.game import Challenge, Restriction, Scenario
from scoring.achievements import RESTRICTIONS, SCENARIOS


def challenge_label(challenge: Challenge | None) -> str:
    return exports.challenge_label(challenge) or _("A normal game")


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("Scenario or restriction")
    back = View.SETUP if context.location.topic == View.SETUP else View.CARDS

    def choice(challenge: Challenge | None) -> h.Element:
        command = SetChallenge.model_validate({"game": table.id, **command_fields(challenge)})
        return button(".row", sends(command, back), pressed(table.setup.challenge == challenge))

    body = [
        h.div(".menu")[choice(None)[challenge_label(None)]],
        challenge_lists(track(context.visit, table), choice),
    ]
    return Screen(title, title_bar(title, Location(back, table.id)), body)


def command_fields(challenge: Challenge | None) -> dict[str, int]:
    """The challenge as `SetChallenge` and `SetUpGame` name it."""
    if challenge is None:
        return {}
    return {"scenario" if isinstance(challenge, Scenario) else "restriction": challenge.number}


def challenge_lists(progress: Track, choice: Callable[[Challenge], h.Element]) -> Node:
    """The next scenario on the track, then all the others. `choice` gives each one's button."""

    def row(challenge: Challenge) -> Node:
        goals = h.small[" · ".join(goal_texts(challenge))]
        passed = h.span(".met", role="img", aria_label=_("Passed"))[icon("check")]
        return choice(challenge)[
            h.span(".grow")[challenge_label(challenge), goals],
            progress.has_passed(challenge) and passed,
        ]

    following, names = progress.next_scenario, progress.names
    heading = _("Next scenario for {names}", names=names) if names else _("Your first scenario")
    others = [it for it in map(Scenario, SCENARIOS) if it != following]
    return [
        following is not None and section(heading, h.div(".menu")[row(following)]),
        section(_("Other scenarios"), h.div(".menu")[map(row, others)]),
        section(_("Rule restrictions"), h.div(".menu")[map(row, map(Restriction, RESTRICTIONS))]),
    ]
