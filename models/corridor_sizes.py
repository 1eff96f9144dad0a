"""What a player with no photo says about one habitat's corridors, and the pad's row that follows.

It is here and not in `scoring` because a game, like its file, holds only the row.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

# Landmark cards, by their letters.
JOINING_CARD = "I"
EXTENDING_CARD = "J"
EXTENSION = 2
"""Tiles that landmark card J adds."""

# Rule restrictions, by their printed numbers.
NO_MATCHING_EDGES = 2
CORRIDORS_OF_THREE = 3
LONG_CORRIDORS = 4
EXACT_CORRIDOR = 3
"""Tiles, under `CORRIDORS_OF_THREE`."""
SHORTEST_LONG_CORRIDOR = 5
"""Tiles, under `LONG_CORRIDORS`."""


class Size(StrEnum):
    """A question about a habitat's corridors. Each is a field of `CorridorSizes`."""

    LARGEST = "largest"
    SECOND = "second"
    THREES = "threes"


@dataclass(frozen=True, slots=True)
class CorridorSizes:
    """The typed sizes of a habitat's corridors, kept apart so that any rules can use them."""

    largest: int | None = None
    second: int | None = None
    """Tiles in the second largest corridor; 0 if there is only one."""
    threes: int | None = None
    """The number of corridors of exactly three tiles."""

    def answer(self, size: Size) -> int | None:
        answer: int | None = getattr(self, size)
        return answer

    def row(self, landmark_card: str | None, restriction: int | None) -> int | None:
        """The number in the pad's row, or None while an answer that it needs is missing."""
        answers = [self.answer(size) for size in sizes_needed(landmark_card, restriction)]
        if None in answers:
            return None
        number = sum(filter(None, answers))
        if restriction == CORRIDORS_OF_THREE:
            return EXACT_CORRIDOR * number
        if number and landmark_card == EXTENDING_CARD:
            number += EXTENSION
        return number if restriction_allows(number, restriction) else 0


def sizes_needed(landmark_card: str | None, restriction: int | None) -> tuple[Size, ...]:
    """What to ask about a habitat, given the player's landmark card for it."""
    if restriction == NO_MATCHING_EDGES:
        return ()
    if restriction == CORRIDORS_OF_THREE:
        return (Size.THREES,)
    return (Size.LARGEST, Size.SECOND) if landmark_card == JOINING_CARD else (Size.LARGEST,)


def restriction_allows(row: int, restriction: int | None) -> bool:
    """Whether a habitat's row can hold this number. Any other scores 0."""
    if restriction == NO_MATCHING_EDGES:
        return row == 0
    if restriction == CORRIDORS_OF_THREE:
        return row % EXACT_CORRIDOR == 0
    return restriction != LONG_CORRIDORS or not 0 < row < SHORTEST_LONG_CORRIDOR
