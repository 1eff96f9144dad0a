"""Points with their reasons."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from models.hexes import Hex
from models.messages import Message, say

Text = TypeVar("Text", Message, str)


@dataclass(frozen=True, slots=True)
class Part:
    """One group, line or award. With no points, it is something that failed to score."""

    reason: str
    """A `Message` from our own cards; another program's card may give plain text."""
    points: int
    hexes: frozenset[Hex] = frozenset()
    helpers: frozenset[Hex] = frozenset()
    """Other animals or tiles that the points depend on."""

    @property
    def text(self) -> Message:
        return say("score.part", "{reason} ({points})", reason=self.reason, points=self.points)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Score:
    """One cell of the score pad."""

    parts: tuple[Part, ...]
    ruling_note: str = ""
    """A `Message`, when a disputed or uncertain rule changes this score."""
    counted: int | None = None
    """What the landscape gives, when a typed number has replaced it."""
    is_typed: bool = False

    @classmethod
    def of(cls, parts: Iterable[Part], ruling_note: str = "") -> Score:
        return cls(tuple(sorted(parts, key=lambda part: (-part.points, part.reason))), ruling_note)

    @classmethod
    def typed(cls, points: int, counted: int | None = None) -> Score:
        if counted is None:
            reason = say("score.typed", "typed in")
        else:
            reason = say("score.typed_over", "typed in; the tiles give {old}", old=counted)
        return cls((Part(reason, points),), counted=counted, is_typed=True)

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def hexes(self) -> frozenset[Hex]:
        """The places that earn the points."""
        return frozenset().union(*(part.hexes for part in self.parts if part.points))

    @property
    def explanation(self) -> Message:
        """Such as "line of 3 (9) + line of 2 (5)", then whatever scored nothing."""
        scored = [part.text for part in self.parts if part.points]
        missed = [part.reason for part in self.parts if not part.points]
        if not missed:
            return joined(scored, _plus) if scored else say("score.none", "none in this landscape")
        reasons = joined(missed, _semicolon)
        if not scored:
            return say("score.missed", "No points: {missed}", missed=reasons)
        return say(
            "score.scored_and_missed",
            "{scored}. No points: {missed}",
            scored=joined(scored, _plus),
            missed=reasons,
        )


def from_table(table: Sequence[int], count: int) -> int:
    """A card's points for a count of 1, 2, 3…; the last also pays for any larger count."""
    return table[min(count, len(table)) - 1] if count else 0


def joined(items: Sequence[Text], join: Callable[[Text, Text], Text]) -> Text:
    """A list as one message. Joining by halves keeps a long list from nesting deeply."""
    if len(items) == 1:
        return items[0]
    half = len(items) // 2
    return join(joined(items[:half], join), joined(items[half:], join))


def sentences(first: str, second: str) -> Message:
    return say("list.sentences", "{first} {second}", first=first, second=second)


def _plus(first: str, second: str) -> Message:
    return say("list.sum", "{first} + {second}", first=first, second=second)


def _semicolon(first: str, second: str) -> Message:
    return say("list.reasons", "{first}; {second}", first=first, second=second)
