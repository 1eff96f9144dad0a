"""Names whatever a game is scored by that the rulebook or its players did not say."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.commands.rules import PlayByTheRulebook
from cascadia_scorer.reports.exports import challenge_label
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.cards import card_name, cards_label, photo_disagrees
from cascadia_scorer.ui.parts.controls import badge, button, icon, link, sends
from cascadia_scorer.ui.parts.layout import note
from models.game import Cards, Scenario
from models.setup import Setup, Source
from models.table import Table
from models.tiles import Animal
from scoring.rulings import changed_rulings


def rules_note(table: Table, *, with_challenge: bool = True) -> Node:
    """What differs from the rulebook. It belongs at the top of any screen that finishes a game."""
    setup = table.setup
    changed = tuple(changed_rulings(setup.rulings))
    # Nobody picks a scenario's cards, so other ones on the table are still worth a word.
    are_cards_confirmed = table.is_finished and not isinstance(setup.challenge, Scenario)
    lines = [
        with_challenge and challenge_label(setup.challenge),
        changed and _("House rules: {rules:commas}", rules=changed),
        setup.expansion and _("With the Landmarks expansion"),
        *(
            _("The photo shows another {animal} card.", animal=it)
            for it in Animal
            if not (are_cards_confirmed or setup.variant or it in setup.open_cards)
            and photo_disagrees(setup, it)
        ),
        not table.is_finished
        and _has_rematch_cards(setup)
        and _("Same cards as last time: {cards}", cards=cards_label(setup.cards)),
    ]
    if not any(lines):
        return None
    can_undo = bool(setup.changed_rules) and not table.is_finished
    return note(
        [h.span[word(line)] for line in lines if line],
        can_undo
        and button(".chip", sends(PlayByTheRulebook(game=table.id)))[_("Use the rulebook")],
        symbol="pad",
        style=".calm.rules",
    )


def rules_summary(table: Table) -> Node:
    """All that a game will be scored by, in a few lines, and the way to change it."""
    setup = table.setup
    if setup.variant:
        cards: Node = h.b[cards_label(setup.variant)]
    else:
        cards = [_card(setup, animal) for animal in Animal]
    row = link(".row.cards-in-play", Location(View.CARDS, table.id))[
        h.span(".grow")[cards], h.small[_("Change")], icon("forward")
    ]
    return [rules_note(table), h.div(".menu")[row]]


def _card(setup: Setup, animal: Animal) -> Node:
    is_open, letter = animal in setup.open_cards, setup.letters.letter(animal)
    name = _("Which {animal} card?", animal=animal) if is_open else card_name(animal, letter)
    is_unsure = is_open or bool(photo_disagrees(setup, animal))
    return h.span(class_={"unsure": is_unsure}, role="img", aria_label=name)[
        badge(animal), h.b["?" if is_open else letter]
    ]


def so_far(setup: Setup) -> str:
    """The words under a total that is not final. They name any cards that only stand in."""
    if not (setup.open_cards or _has_rematch_cards(setup)):
        return _("so far")
    if setup.cards == Cards():
        return _("on the A cards")
    return _("on provisional cards") if setup.open_cards else _("on the same cards")


def _has_rematch_cards(setup: Setup) -> bool:
    return Source.REMATCH in ([setup.variant_source] if setup.variant else setup.sources.values())
