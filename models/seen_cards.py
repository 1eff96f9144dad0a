"""The scoring cards that one or more photos show, merged into a choice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from models.game import Variant
from models.reading import CardReading
from models.tiles import Animal


@dataclass(frozen=True)
class SeenCards:
    letters: dict[Animal, str]
    """The species with one sure letter, and no card that the reader is unsure of."""
    contested: dict[Animal, tuple[str, ...]]
    """The species with two or more letters in view, in alphabetical order."""
    variant: Variant | None
    """Set when it is the only card in view."""
    unread: frozenset[Animal] = frozenset()
    """The species with a card in view whose letter the reader is unsure of."""

    @property
    def is_empty(self) -> bool:
        """Nothing was seen that could fill in a card or offer a choice."""
        return not (self.letters or self.contested or self.variant)


def seen_cards(readings: Iterable[CardReading]) -> SeenCards:
    """The same card in several photos counts once."""
    in_view: dict[Animal | None, set[str | None]] = {}
    for card in readings:
        in_view.setdefault(card.species, set()).add(card.letter)
    letters, contested = {}, {}
    for animal in Animal:
        seen = in_view.get(animal, set())
        sure = tuple(sorted(filter(None, seen)))
        if len(sure) > 1:
            contested[animal] = sure
        elif sure and None not in seen:
            letters[animal] = sure[0]
    variant = next((each for each in Variant if in_view == {None: {each}}), None)
    unread = frozenset(it for it in Animal if None in in_view.get(it, ()) and it not in contested)
    return SeenCards(letters, contested, variant, unread)
