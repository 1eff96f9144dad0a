"""Wildlife cards, and a scenario's goals, as several screens show them."""

from __future__ import annotations

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.card_diagrams import card_diagram, variant_diagram
from cascadia_scorer.ui.parts.controls import badge, icon
from cascadia_scorer.ui.parts.layout import section
from models.game import Cards, Challenge, Restriction, Scenario, Variant
from models.setup import Setup
from models.tiles import Animal
from scoring.achievements import RESTRICTIONS, SCENARIOS
from scoring.cards import CARDS, VARIANT_CARDS


def cards_label(cards: Cards | Variant) -> str:
    """Such as "Bear B, Elk B, Salmon C, Hawk B, Fox C", or "Family"."""
    if isinstance(cards, Variant):
        return word(VARIANT_CARDS[cards].name)
    return ", ".join(card_name(it, cards.letter(it)) for it in Animal)


def card_name(animal: Animal, letter: str) -> str:
    return _("{animal:title} {letter}", animal=animal, letter=letter)


def card_list(setup: Setup) -> Node:
    """The cards in play, each with its rule and a drawing. Nothing in it can be tapped."""
    first = variant_card(setup.variant) if setup.variant else _listed(setup.letters, setup)
    second = setup.second_cards
    return [first, second is not None and section(_("Second set"), _listed(second))]


def variant_card(variant: Variant) -> Node:
    card = VARIANT_CARDS[variant]
    return h.div(".card.variant")[
        h.div(".diagram")[Markup(variant_diagram(variant))],
        h.p[h.b[word(card.name)], h.small[word(card.rule)]],
    ]


def photo_disagrees(setup: Setup, animal: Animal) -> Node:
    """A tag, if the photos show several cards of the species or another than the one in play."""
    seen = tuple(setup.seen.get(animal, ""))
    if animal in setup.contested or (seen and setup.letters.letter(animal) not in seen):
        return h.span(".tag.unsure")[_("Photo shows {letters}", letters=seen)]
    return None


def goal_texts(challenge: Challenge | None) -> list[str]:
    """A scenario's goals, or a restriction's rule."""
    match challenge:
        case Scenario(number):
            return [word(goal.text) for goal in SCENARIOS[number].goals]
        case Restriction(number):
            return [word(RESTRICTIONS[number].text)]
    return []


def goal_list(challenge: Challenge | None) -> Node:
    goals = [h.li[icon("flag"), text] for text in goal_texts(challenge)]
    return bool(goals) and h.ul(".goal-list")[goals]


def _listed(cards: Cards, setup: Setup | None = None) -> Node:
    """With the `setup` whose first set they are, cards that a photo contradicts are marked."""

    def entry(animal: Animal) -> Node:
        letter = cards.letter(animal)
        return h.li[
            badge(animal),
            h.p[
                h.b[card_name(animal, letter)],
                setup is not None and photo_disagrees(setup, animal),
                h.small[word(CARDS[animal][letter].rule)],
            ],
            h.div(".diagram")[Markup(card_diagram(animal, letter))],
        ]

    return h.ul(".card.card-list")[map(entry, Animal)]
