"""One species' score under the card in play."""

from __future__ import annotations

from dataclasses import replace

from models.game import Cards, Rulings, Variant
from models.landscape import Landscape
from models.messages import say
from models.tiles import Animal
from scoring.cards import Card, card_for
from scoring.cards.card import Wildlife
from scoring.packing import SearchTooLarge
from scoring.points import Score, joined, sentences
from scoring.rulings import RULINGS


def score_wildlife(
    landscape: Landscape, animal: Animal, cards: Cards | Variant, rulings: Rulings
) -> Score:
    card = card_for(animal, cards)
    wildlife = Wildlife(animal, landscape.animals(), rulings, landscape)
    score = Score.of(card.score(wildlife))
    notes = [_switch_note(card, wildlife, score.points), card.doubt(score) if card.doubt else ""]
    notes = [note for note in notes if note]
    return replace(score, ruling_note=joined(notes, sentences)) if notes else score


def _switch_note(card: Card, wildlife: Wildlife, points: int) -> str:
    """What the score would be with the card's house rule the other way, if that differs."""
    if not card.disputed:
        return ""
    flipped = not getattr(wildlife.rulings, card.disputed)
    rulings = replace(wildlife.rulings, **{card.disputed: flipped})
    wording = RULINGS[card.disputed]
    reading = wording.when_on if flipped else wording.when_off
    try:
        other = sum(part.points for part in card.score(replace(wildlife, rulings=rulings)))
    except SearchTooLarge:
        return say("ruling.might_differ", "House rule: this might differ if {rule}.", rule=reading)
    if other == points:
        return ""
    if wording.is_uncertain:
        return say(
            "ruling.uncertain",
            "Uncertain rule: {other} instead of {points} if {rule}. "
            "To change it, see “{label}” in House rules.",
            other=other,
            points=points,
            rule=reading,
            label=wording.label,
        )
    return say(
        "ruling.differs",
        "House rule: {other} instead of {points} if {rule}.",
        other=other,
        points=points,
        rule=reading,
    )
