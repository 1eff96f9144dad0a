"""The five cards on one screen. A card that nobody has chosen or photographed is left empty."""

from __future__ import annotations

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.cards import last_setup
from cascadia_scorer.play.commands.rules import (
    ChooseCard,
    ChooseCards,
    ChooseVariant,
    SetExpansion,
    SetRuling,
)
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.reports.card_diagrams import card_diagram
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.cards import (
    card_list,
    card_name,
    cards_label,
    goal_list,
    photo_disagrees,
    variant_card,
)
from cascadia_scorer.ui.parts.controls import (
    badge,
    button,
    camera_button,
    icon,
    link,
    opens,
    picks_photo,
    pressed,
    sends,
    switch,
)
from cascadia_scorer.ui.parts.layout import drawer, game_bar, menu_label, section
from cascadia_scorer.ui.parts.rules import rules_note
from cascadia_scorer.ui.screens.challenge import challenge_label
from cascadia_scorer.ui.screens.player import finished_actions
from cascadia_scorer.ui.screens.questions import finish_actions
from models.game import Cards, Scenario, Variant, format_cards
from models.setup import BASE_LETTERS, Setup, Source
from models.table import Table
from models.tiles import Animal
from scoring.cards import CARDS, VARIANT_CARDS
from scoring.rulings import RULINGS, changed_rulings, relevant_rulings


def draw(context: Context, state: GameState) -> Screen:
    table, setup = state.table, state.table.setup
    if table.is_finished:
        return _finished(table)
    is_scenario = isinstance(setup.challenge, Scenario)
    title = challenge_label(setup.challenge) if is_scenario else _("Which cards did you play?")
    body = [
        h.h1[title],
        rules_note(table, with_challenge=not is_scenario),
        goal_list(setup.challenge),
        card_list(setup) if is_scenario else _pickers(table),
        _other_rules(table),
    ]
    if setup.has_open_cards:
        actions = _ways_to_choose(context, table)
    else:
        actions = finish_actions(context, state)
    return Screen(title, game_bar(table, View.CARDS), body, actions, "cards")


def _finished(table: Table) -> Screen:
    setup = table.setup
    title = challenge_label(setup.challenge) if setup.challenge else _("Cards")
    body = [
        h.h1[title],
        rules_note(table, with_challenge=False),
        goal_list(setup.challenge),
        card_list(setup),
    ]
    return Screen(title, game_bar(table, View.CARDS), body, finished_actions(table), "cards")


def _pickers(table: Table) -> Node:
    setup, second = table.setup, table.setup.second_cards

    def rows(cards: Cards, *, is_second: bool) -> Node:
        return h.div(".card.card-rows")[[_row(table, cards, it, is_second) for it in Animal]]

    return [
        variant_card(setup.variant) if setup.variant else rows(setup.letters, is_second=False),
        second is not None and section(_("Second set"), rows(second, is_second=True)),
        _variants(table),
    ]


def _row(table: Table, cards: Cards, animal: Animal, is_second: bool) -> Node:
    setup = table.setup
    is_open = animal in (setup.open_second_cards if is_second else setup.open_cards)
    chosen = None if is_open else cards.letter(animal)
    in_view = {*setup.seen.get(animal, ""), *(chosen or "")}
    letters = CARDS[animal] if setup.expansion or in_view - {*BASE_LETTERS} else BASE_LETTERS
    choices = [
        button(
            ".letter",
            sends(ChooseCard(game=table.id, animal=animal, letter=it, in_second_set=is_second)),
            pressed(it == chosen),
            {"aria-label": card_name(animal, it)},
        )[it]
        for it in letters
    ]
    tag = not is_second and _tag(setup, animal)
    name = word(CARDS[animal][chosen].name) if chosen else _("Which {animal} card?", animal=animal)
    return h.div(class_=["card-row", {"asking": is_open}])[
        h.div(".letters", data_choice=True)[badge(animal), choices],
        h.div(".diagram")[chosen and Markup(card_diagram(animal, chosen))],
        h.p[h.b[name], tag],
    ]


def _tag(setup: Setup, animal: Animal) -> Node:
    """How the card is known, unless a player chose it."""
    labels = {
        Source.PHOTO: _("From the photo"),
        Source.REMATCH: _("As last time"),
        Source.UNREAD: _("Unclear in the photo"),
    }
    label = labels.get(setup.source(animal))
    return photo_disagrees(setup, animal) or (label and h.span(".tag")[label])


def _variants(table: Table) -> Node:
    labels = [(None, _("Five cards")), *((it, word(VARIANT_CARDS[it].name)) for it in Variant)]
    return h.div(".chips", data_choice=True)[
        [
            button(
                ".chip",
                sends(ChooseVariant(game=table.id, variant=variant)),
                pressed(table.setup.variant == variant),
            )[label]
            for variant, label in labels
        ]
    ]


def _other_rules(table: Table) -> Node:
    setup = table.setup
    can_change = not isinstance(setup.challenge, Scenario)
    camera = picks_photo("camera", Destination(game=table.id, is_for_cards=True))
    expansion = SetExpansion(game=table.id, is_on=not setup.expansion)
    house_rules = ", ".join(map(word, changed_rulings(setup.rulings))) or _("None")
    how = _("How these cards score")
    return h.div(".menu")[
        can_change
        and not (setup.has_open_cards or setup.variant)
        and [
            button(".row", opens("card-rules"))[menu_label("question", how), icon("forward")],
            drawer("card-rules", how, card_list(setup)),
        ],
        can_change
        and not setup.open_cards
        and button(".row", camera)[menu_label("camera", _("Photograph the cards"))],
        can_change
        and all(seat.is_waiting for seat in table.seats)
        and link(".row", Location(View.SETUP, table.id))[
            menu_label("dice", _("Set up this game")), icon("forward")
        ],
        link(".row", Location(View.CHALLENGE, table.id))[
            menu_label("flag", _("Scenario or restriction"), challenge_label(setup.challenge)),
            icon("forward"),
        ],
        button(".row", opens("house-rules"))[
            menu_label("pad", _("House rules"), house_rules), icon("forward")
        ],
        drawer("house-rules", _("House rules"), h.div(".menu")[_rulings(table)]),
        switch(_("Landmarks expansion"), None, setup.expansion, expansion),
    ]


def _rulings(table: Table) -> Node:
    """Those that can matter in this game; all of them until its cards and players are known."""
    is_known = table.seats and not table.setup.has_open_cards
    rows = []
    for name in relevant_rulings(table.game) if is_known else RULINGS:
        wording, is_on = RULINGS[name], getattr(table.setup.rulings, name)
        now = _("Now: {rule}.", rule=wording.when_on if is_on else wording.when_off)
        flip = SetRuling(game=table.id, ruling=name, is_on=not is_on)
        rows.append(switch(word(wording.label), now, is_on, flip))
    return rows


def _ways_to_choose(context: Context, table: Table) -> Node:
    """The foot of the screen while cards are open. Up there, it would move the letters."""
    setup, to = table.setup, Destination(game=table.id, is_for_cards=True)
    if not setup.open_cards:
        return h.p(".hint")[_("Tap the letters of the second set too.")]
    if read := sum(setup.source(animal) is Source.PHOTO for animal in Animal):
        hint = _("The photo gave {number} of the 5 cards. Tap the others.", number=read)
    else:
        hint = _("Tap the letter that is printed on each card.")
    return [
        h.p(".hint")[hint],
        camera_button(".primary", _("Photograph the cards"), to),
        _offer(context, table),
    ]


def _offer(context: Context, table: Table) -> Node:
    """Last game's cards, or a first game's, unless the photos show others."""
    last = last_setup(context.visit, but=table.id)
    cards = last.cards if last else Cards()
    if any(
        isinstance(cards, Variant) or cards.letter(animal) not in letters
        for animal, letters in table.setup.seen.items()
    ):
        return None
    if last:
        label = _("Same cards as last time: {cards}", cards=cards_label(cards))
    else:
        label = _("The A cards, as in a first game")
    return button(".secondary", sends(ChooseCards(game=table.id, cards=format_cards(cards))))[label]
