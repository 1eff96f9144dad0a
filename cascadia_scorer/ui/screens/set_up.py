"""Before a game: dealing the cards or choosing a scenario, then what to lay out and aim for."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play import queries
from cascadia_scorer.play.cards import track
from cascadia_scorer.play.commands.rules import DealCards, SetExpansion, SetUpGame
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.cards import card_list, goal_list
from cascadia_scorer.ui.parts.controls import (
    button,
    gallery_button,
    icon,
    link,
    sends,
    switch,
)
from cascadia_scorer.ui.parts.games import invitation, open_game_label
from cascadia_scorer.ui.parts.layout import empty_state, menu_label, section, title_bar
from cascadia_scorer.ui.parts.rules import rules_note
from cascadia_scorer.ui.parts.scan import scan_button
from cascadia_scorer.ui.screens.challenge import challenge_label, challenge_lists, command_fields
from models.game import Challenge, Scenario
from models.table import Table


def draw_choice(context: Context) -> Screen:
    """There is no game yet. Each choice starts one."""
    title = _("Set up a game")

    def choice(challenge: Challenge | None) -> h.Element:
        command = SetUpGame.model_validate(command_fields(challenge))
        return button(".row", sends(command, View.SETUP))

    deal = menu_label("dice", _("Deal the cards"), _("Five wildlife cards, picked at random"))
    body = [
        _already_set_up(context),
        h.div(".menu")[choice(None)[deal, icon("forward")]],
        challenge_lists(track(context.visit), choice),
    ]
    return Screen(title, title_bar(title, Location()), body)


def draw(context: Context, state: GameState) -> Screen:
    """An open game's goals and cards."""
    table, setup = state.table, state.table.setup
    title = challenge_label(setup.challenge) if setup.challenge else _("Set up a game")
    invite = invitation(context, table.id)
    body = [
        rules_note(table, with_challenge=False),
        goal_list(setup.challenge),
        empty_state("waiting", _("No cards chosen yet"))
        if setup.has_open_cards
        else section(_("Lay out these cards"), card_list(setup)),
        _changes(table),
        invite and section(_("Invite the others"), invite),
    ]
    actions = [
        scan_button(".primary", _("Scan after the game"), table.id),
        gallery_button(".secondary", Destination(game=table.id)),
        link(".secondary", Location(game=table.id))[icon("users"), _("Players")],
    ]
    return Screen(title, title_bar(title, Location()), body, actions, "cards")


def _already_set_up(context: Context) -> Node:
    """So that a second phone, or a second tap, does not split the table."""
    rows = [
        link(".row", Location(View.SETUP, game.id))[open_game_label(context, game), icon("forward")]
        for game in queries.open_games(context.visit)
        if not game.players and game.setup and game.setup.is_planned
    ]
    return bool(rows) and section(_("Already set up"), h.div(".menu")[rows])


def _changes(table: Table) -> Node:
    setup = table.setup
    is_scenario = isinstance(setup.challenge, Scenario)
    is_unplayed = all(seat.is_waiting for seat in table.seats)
    deal = _("Deal the cards") if setup.has_open_cards else _("Deal other cards")
    expansion = SetExpansion(game=table.id, is_on=not setup.expansion)
    return h.div(".menu")[
        is_unplayed
        and not is_scenario
        and button(".row", sends(DealCards(game=table.id)))[menu_label("dice", deal)],
        not is_scenario
        and link(".row", Location(View.CARDS, table.id))[
            menu_label("cards", _("Choose the cards")), icon("forward")
        ],
        link(".row", Location(View.CHALLENGE, table.id, topic=View.SETUP))[
            menu_label("flag", _("Scenario or restriction")), icon("forward")
        ],
        switch(_("Landmarks expansion"), None, setup.expansion, expansion),
    ]
