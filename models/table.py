"""A game while it is being scored: seats, the photos behind them, and what is still unchecked."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime

from models.game import Cards, Game, Player, Rulings, Variant
from models.hexes import Hex
from models.reading import LandscapeReading, PhotoReading
from models.tiles import Tile


@dataclass(frozen=True, slots=True)
class Shot:
    """One reading of one photo."""

    id: str
    photo_id: str
    reading: PhotoReading


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    player: Player
    shot: Shot | None = None
    landscape_index: int = 0
    """Which of the shot's landscapes is this player's."""
    settled: frozenset[Hex] = frozenset()
    """Places that a player has corrected or confirmed."""
    nature_confirmed: bool = True

    @property
    def reading(self) -> LandscapeReading | None:
        return self.shot.reading.landscapes[self.landscape_index] if self.shot else None

    @property
    def is_waiting(self) -> bool:
        """The player has joined, but has no landscape yet."""
        return not self.player.landscape

    def doubts(self) -> dict[Hex, Tile | None]:
        """Each place still in doubt, least certain first, with what it may hold instead."""
        if not self.reading:
            return {}
        unsure = [
            (read.confidence, read.place, read.runner_up)
            for read in self.reading.tiles
            if read.doubtful
        ]
        unsure += [
            (1 - read.presence_confidence, read.place, read.tile)
            for read in self.reading.maybe_missing
        ]
        return {place: instead for _, place, instead in sorted(unsure) if place not in self.settled}

    def photographed(self, shot: Shot, index: int) -> Seat:
        """With a landscape from a photo. A Nature count that the player gave stands."""
        read = shot.reading.landscapes[index]
        keeps_count = self.nature_confirmed and self.player.nature_tokens > 0
        nature = self.player.nature_tokens if keeps_count else read.nature_tokens
        player = replace(self.player, landscape=read.landscape, nature_tokens=nature)
        return Seat(self.id, player, shot, index, nature_confirmed=keeps_count)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    started: datetime
    seats: tuple[Seat, ...]
    cards: Cards | Variant
    rulings: Rulings
    is_sample: bool = False

    @property
    def game(self) -> Game:
        return Game(tuple(seat.player for seat in self.seats), self.cards, self.rulings)

    @property
    def waiting_for(self) -> list[str]:
        return [seat.player.name for seat in self.seats if seat.is_waiting]

    @property
    def has_winner(self) -> bool:
        """Not in a solo game, nor before every player has a landscape."""
        return len(self.seats) > 1 and not self.waiting_for

    def seat(self, seat_id: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)
