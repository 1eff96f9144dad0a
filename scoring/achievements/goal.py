"""What a goal is, what it looks at, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from models.game import Player, Rulings
from models.hexes import Hex
from models.landscape import Landscape
from models.messages import Message, say, say_count
from models.tiles import Animal
from scoring.scored_game import ScoredGame
from scoring.sheet import PlayerSheet


@dataclass(frozen=True, slots=True)
class Standing:
    """A scored game, seen from one seat."""

    scored: ScoredGame
    seat: int

    @property
    def player(self) -> Player:
        return self.scored.game.players[self.seat]

    @property
    def landscape(self) -> Landscape:
        return self.player.landscape

    @property
    def sheet(self) -> PlayerSheet:
        return self.scored.sheet[self.seat]

    @property
    def rivals(self) -> list[PlayerSheet]:
        return [sheet for seat, sheet in enumerate(self.scored.sheet) if seat != self.seat]

    @property
    def rulings(self) -> Rulings:
        return self.scored.game.rulings

    def tokens(self, animal: Animal) -> frozenset[Hex]:
        return frozenset(at for at, tile in self.landscape.items() if tile.animal is animal)


@dataclass(frozen=True, slots=True)
class Evidence:
    met: bool | None
    """None when the table cannot show it."""
    detail: Message
    hexes: Iterable[Hex] = ()


@dataclass(frozen=True, slots=True)
class Goal:
    text: Message
    test: Callable[[Standing], Evidence]
    least_total: int | None = None
    """Set on a goal for the total, which its range can judge."""


NOT_SHOWN = Evidence(None, say("goal.not_shown", "A typed score cannot show this."))


def points_against(points: int, least: int, hexes: Iterable[Hex] = ()) -> Evidence:
    if points >= least:
        detail = say_count("goal.points", "{count} point.", "{count} points.", count=points)
        return Evidence(True, detail, hexes)
    detail = say_count(
        "goal.points_short",
        "{count} point: {short} short.",
        "{count} points: {short} short.",
        count=points,
        short=least - points,
    )
    return Evidence(False, detail, hexes)
