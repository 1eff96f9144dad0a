"""Choosing one of the rulebook's scenarios or rule restrictions."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, word
from models.game import Challenge, Restriction, Scenario, format_cards
from play import queries
from play.commands.rules import SetChallenge
from play.queries import GameState
from scoring.achievements import RESTRICTIONS, SCENARIOS
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import button, icon, pressed, sends
from ui.parts.layout import section, title_bar


def challenge_label(challenge: Challenge | None) -> str:
    match challenge:
        case Scenario(number):
            return _("Scenario {number}", number=number)
        case Restriction(number):
            return _("Restriction {number}", number=number)
    return _("A normal game")


def draw(context: Context, state: GameState) -> Screen:
    table, title = state.table, _("Scenario or restriction")
    me = state.my_seat
    done = queries.ticked_elsewhere(context.visit, table, me) if me else set()

    def row(challenge: Challenge | None, mode: str, text: str, tag: str = "") -> Node:
        numbers = {mode: challenge.number} if challenge else {}
        command = SetChallenge.model_validate({"game": table.id, **numbers})
        return button(
            ".row", sends(command, View.CARDS), pressed(table.setup.challenge == challenge)
        )[
            h.span(".grow")[challenge_label(challenge), tag and h.span(".tag")[tag], h.small[text]],
            challenge is not None and f"{mode}-{challenge.number}" in done and icon("check"),
        ]

    scenarios = [
        row(
            Scenario(number),
            "scenario",
            " · ".join(word(goal.text) for goal in scenario.goals),
            format_cards(scenario.cards),
        )
        for number, scenario in SCENARIOS.items()
    ]
    restrictions = [
        row(Restriction(number), "restriction", word(goal.text))
        for number, goal in RESTRICTIONS.items()
    ]
    body = [
        h.div(".menu")[row(None, "", _("The winner picks one of 25 achievements."))],
        section(_("Scenarios"), h.div(".menu")[scenarios]),
        section(_("Rule restrictions"), h.div(".menu")[restrictions]),
    ]
    return Screen(title, title_bar(title, Location(View.CARDS, table.id)), body)
