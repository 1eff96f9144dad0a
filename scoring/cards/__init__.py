"""The wildlife cards: a module for each species, and one for the variants."""

from __future__ import annotations

from models.errors import InputError
from models.game import Cards, Variant
from models.messages import say
from models.setup import BASE_LETTERS
from models.tiles import Animal
from scoring.cards import bear, elk, fox, hawk, salmon
from scoring.cards.card import Card
from scoring.cards.variants import VARIANT_CARDS

__all__ = ["BASE_LETTERS", "CARDS", "VARIANT_CARDS", "Card", "card_for"]

CARDS: dict[Animal, dict[str, Card]] = {
    Animal.BEAR: bear.CARDS,
    Animal.ELK: elk.CARDS,
    Animal.SALMON: salmon.CARDS,
    Animal.HAWK: hawk.CARDS,
    Animal.FOX: fox.CARDS,
}


def card_for(animal: Animal, cards: Cards | Variant) -> Card:
    if isinstance(cards, Variant):
        return VARIANT_CARDS[cards]
    letter = cards.letter(animal)
    if letter not in CARDS[animal]:
        raise InputError(
            say(
                "card.unknown",
                "There is no {animal} card {letter}. The cards are {known:commas}.",
                animal=animal,
                letter=letter,
                known=tuple(CARDS[animal]),
            )
        )
    return CARDS[animal][letter]
