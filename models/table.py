"""A saved game: who sits where, what each holds, and whether it is finished."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import lru_cache

from models.game import MAX_PLAYERS, Game, Player, default_name
from models.holding import Holding
from models.messages import say
from models.quoting import printable
from models.setup import Setup

MAX_NOTE_LENGTH = 1000
LIKELY_YEARS = range(2000, 2200)
"""A date outside them is a slip, and not every system's clock could hold it."""

TotalRange = tuple[int, int] | None
"""The lowest and highest total that a player could have. None when there is no telling."""

_SAMPLE_NAMES = {
    str(name): name
    for name in (
        say("sample.player", "North"),
        say("sample.player", "East"),
        say("sample.player", "South"),
        say("sample.player", "West"),
    )
}

# What keyboards put in place of the plain mark, and what takes no room at all.
_LOOK_ALIKES = {
    "'": "’‘‛ʼʻʹ′´`ꞌ",
    '"': "“”„‟″«»",
    "-": "‐‑‒–—―−",
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufe0e\ufe0f\ufeff",
}
_PLAIN_MARKS = {ord(mark): plain for plain, marks in _LOOK_ALIKES.items() for mark in marks}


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
class Caveat:
    """What was still in doubt when a game was finished."""

    ranges: tuple[TotalRange, ...]
    """By seat."""
    could_change_winner: bool = False
    needs_confirming: bool = False
    """The game is impossible or incomplete, and stays out of the statistics until confirmed."""
    open_goals: tuple[frozenset[str], ...] = ()
    """By seat, or empty: the goals that a doubt could turn, such as "scenario-5.2"."""
    totals: tuple[int, ...] = field(default=(), compare=False)
    """By seat, if they are known: those that the ranges were worked out for."""


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    revision: int
    """Grows with every change."""
    started: datetime
    played: datetime | None
    """When it was first finished, on the table's clock. Correcting it later does not move that."""
    day: date
    """On the table's calendar: the one that a player chose, or else that of `played`."""
    time: time | None
    """On the table's clock. None where only the day is known."""
    is_finished: bool
    is_sample: bool
    setup: Setup
    seats: tuple[Seat, ...]
    rematch_id: str | None = None
    unplaced_photo: str | None = None
    """One that was sent to this game and whose landscapes have no players yet."""
    note: str = ""
    is_left_out: bool = False
    """A player switched on "Don't count this game"."""
    caveat: Caveat | None = None
    """From when it was last finished."""
    is_day_guessed: bool = False
    """Only a moment was kept for it, and no phone has said yet which time zone that was in."""

    @property
    def game(self) -> Game:
        """The game to score. The table must have players."""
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
        alike = [seat for seat in self.seats if folded(seat.name) == folded(name)]
        return min(alike, key=lambda seat: seat.name != name, default=None)

    def holder(self, photo_id: str, number: int) -> Seat | None:
        """Who has this landscape of this photo."""
        for seat in self.seats:
            if any((it.photo_id, it.number) == (photo_id, number) for it in seat.holding.looks):
                return seat
        return None


def shown_name(name: str, is_sample: bool) -> str:
    """The sample's own names are messages, so each phone reads them in its language."""
    return _SAMPLE_NAMES.get(name, name) if is_sample else name


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The name without its letter case or fancy marks. Names that fold alike are one person's."""
    return caseless(name.translate(_PLAIN_MARKS)).translate(_PLAIN_MARKS)


def caseless(name: str) -> str:
    """The name without its letter case or extra spaces. No two regulars share this."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def tidy_note(text: str) -> str:
    """Printable, with its lines kept, and no longer than a note may be."""
    lines = text.strip()[:MAX_NOTE_LENGTH].splitlines()
    return "\n".join(printable(line).rstrip() for line in lines).strip()
