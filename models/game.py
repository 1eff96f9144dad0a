"""A game: its players, its scoring cards and its house rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from models.landscape import Landscape
from models.tiles import Animal

MAX_PLAYERS = 4


class Variant(StrEnum):
    """One card that replaces all five wildlife cards."""

    FAMILY = "family"
    INTERMEDIATE = "intermediate"


@dataclass(frozen=True, slots=True)
class Cards:
    """The letter of each species' wildlife card."""

    bear: str = "A"
    elk: str = "A"
    salmon: str = "A"
    hawk: str = "A"
    fox: str = "A"

    def letter(self, animal: Animal) -> str:
        return str(getattr(self, animal))


@dataclass(frozen=True, slots=True)
class Rulings:
    """Rules that tables play differently; docs/rules.md explains each."""

    lenient_salmon: bool = False
    split_herds: bool = True
    ring_gaps: bool = False
    majorities: bool = True


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    landscape: Landscape = field(default_factory=Landscape)
    nature_tokens: int = 0

    def __post_init__(self) -> None:
        if self.nature_tokens < 0:
            raise ValueError(f"{self.name} cannot have {self.nature_tokens} Nature tokens.")


@dataclass(frozen=True, slots=True)
class Game:
    players: tuple[Player, ...]
    cards: Cards | Variant = field(default_factory=Cards)
    rulings: Rulings = field(default_factory=Rulings)

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise ValueError(f"A game has 1 to {MAX_PLAYERS} players, not {len(self.players)}.")
