"""Points with their reasons."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from models.hexes import Hex


@dataclass(frozen=True, slots=True)
class Part:
    """One group, line or award. With no points, it is something that failed to score."""

    reason: str
    points: int
    hexes: frozenset[Hex] = frozenset()
    helpers: frozenset[Hex] = frozenset()
    """Other animals that the points depend on."""

    def __str__(self) -> str:
        return f"{self.reason} ({self.points})"


@dataclass(frozen=True, slots=True)
class Score:
    """One cell of the score pad."""

    parts: tuple[Part, ...]
    ruling_note: str = ""
    """Set when a disputed ruling changes this score."""

    @classmethod
    def of(cls, parts: Iterable[Part]) -> Score:
        return cls(tuple(sorted(parts, key=lambda part: (-part.points, part.reason))))

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def explanation(self) -> str:
        """Such as "line of 3 (9) + line of 2 (5)", then whatever scored nothing."""
        scored = " + ".join(str(part) for part in self.parts if part.points)
        missed = "; ".join(part.reason for part in self.parts if not part.points)
        if not missed:
            return scored or "none in this landscape"
        return f"{scored}. No points: {missed}" if scored else f"No points: {missed}"


def from_table(table: Sequence[int], count: int) -> int:
    """A card's points for a count of 1, 2, 3…; the last also pays for any larger count."""
    return table[min(count, len(table)) - 1] if count else 0


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
