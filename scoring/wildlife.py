"""One species' score under the card in play."""

from __future__ import annotations

from dataclasses import replace

from models.game import Cards, Rulings, Variant
from models.landscape import Landscape
from models.tiles import Animal
from scoring.cards import Card, card_for
from scoring.cards.card import Wildlife
from scoring.packing import SearchTooLarge
from scoring.points import Score
from scoring.rulings import RULINGS


def score_wildlife(
    landscape: Landscape, animal: Animal, cards: Cards | Variant, rulings: Rulings
) -> Score:
    card = card_for(animal, cards)
    wildlife = Wildlife(animal, landscape.animals(), rulings)
    score = Score.of(card.score(wildlife))
    return replace(score, ruling_note=_ruling_note(card, wildlife, score.points))


def _ruling_note(card: Card, wildlife: Wildlife, points: int) -> str:
    if not card.disputed:
        return ""
    flipped = not getattr(wildlife.rulings, card.disputed)
    rulings = replace(wildlife.rulings, **{card.disputed: flipped})
    wording = RULINGS[card.disputed]
    other_way = wording.when_on if flipped else wording.when_off
    try:
        other = sum(part.points for part in card.score(replace(wildlife, rulings=rulings)))
    except SearchTooLarge:
        return f"House rule: this might differ if {other_way}."
    return f"House rule: {other} instead of {points} if {other_way}." if other != points else ""
