"""A saved game: who sits where, what each holds, and whether it is finished."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from datetime import datetime

from models.game import MAX_PLAYERS, Game, Player, default_name
from models.holding import Holding
from models.setup import Setup


@dataclass(frozen=True, slots=True)
class Regular:
    """Somebody who plays in a group."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Seat:
    """One player of one game."""

    id: str
    given_name: str
    """Empty until somebody says who it is."""
    number: int
    """What the player goes by until then, from 1."""
    regular_id: str | None
    holding_id: str
    holding: Holding
    is_expected: bool
    """Known to play before a landscape came, so the seat stays when that goes to another."""
    vouched: frozenset[str] = frozenset()
    """Goals that the table cannot show and that the player has ticked."""
    pick: str | None = None
    """The achievement that the winner of a normal game chose."""

    @property
    def name(self) -> str:
        return self.given_name or default_name(self.number - 1)

    @property
    def player(self) -> Player:
        return self.holding.player(self.name)

    @property
    def is_waiting(self) -> bool:
        return self.holding.is_empty


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    revision: int
    """Grows with every change."""
    started: datetime
    played: datetime | None
    """When it was first finished. Correcting it later does not move its date."""
    is_finished: bool
    is_sample: bool
    setup: Setup
    seats: tuple[Seat, ...]
    rematch_id: str | None = None
    twin_id: str | None = None
    """A game here that the file which this one came from resembles."""
    unplaced_photo: str | None = None
    """One that was sent to this game and whose landscapes have no players yet."""

    @property
    def game(self) -> Game:
        """Only for a table with players."""
        return self.setup.game(tuple(seat.player for seat in self.seats))

    @property
    def date(self) -> datetime:
        return self.played or self.started

    @property
    def has_room(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    def seat(self, seat_id: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seat_of(self, regular_id: str | None) -> Seat | None:
        return next((it for it in self.seats if regular_id and it.regular_id == regular_id), None)

    def seat_named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if folded(seat.name) == folded(name)), None)

    def holder(self, photo_id: str, number: int) -> Seat | None:
        """Who has this landscape of this photo."""
        for seat in self.seats:
            seen = seat.holding.sighting
            if seen and (seen.photo_id, seen.number) == (photo_id, number):
                return seat
        return None


def folded(name: str) -> str:
    """Names that fold alike are one person's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
