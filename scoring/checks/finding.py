"""One warning, and where to look."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from models.hexes import Hex
from models.messages import Message

Spot = tuple[int, Hex]
"""A seat, and a place in that player's landscape."""

Fault = tuple[Message, Iterable[Hex]]
"""Something wrong with one player's score, and its places."""


@dataclass(frozen=True, slots=True)
class Finding:
    message: Message
    seats: frozenset[int]
    spots: frozenset[Spot]

    def places(self, seat: int) -> list[Hex]:
        return sorted(place for owner, place in self.spots if owner == seat)
