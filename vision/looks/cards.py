"""Joins the scoring cards that several pictures show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from models.reading import CardReading


def join_cards(pictures: Iterable[Sequence[CardReading]]) -> tuple[CardReading, ...]:
    """Each card once, as it was read best. `models.seen_cards` makes a choice of them.

    A card whose letter one picture leaves open is settled by another picture that reads it.
    """
    best: dict[tuple[str, str], CardReading] = {}
    side_by_side = set()
    for cards in pictures:
        read = {card.species for card in cards if card.letter}
        side_by_side |= read & {card.species for card in cards if not card.letter}
        for card in cards:
            key = (card.species or "", card.letter or "")
            best[key] = max(best.get(key, card), card, key=lambda it: it.confidence)
    settled = {card.species for card in best.values() if card.letter} - side_by_side
    return tuple(
        card for _, card in sorted(best.items()) if card.letter or card.species not in settled
    )
