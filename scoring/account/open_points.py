"""One thing about a game that nobody has read surely, chosen or confirmed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from models.game import Game
from models.hexes import Hex
from models.messages import Message
from models.reading import TilePart
from models.tiles import Tile


class Kind(StrEnum):
    AWAITED = "awaited"
    """A player has neither a landscape nor a typed score."""
    PHOTO = "photo"
    """A photo for this game has no player."""
    LANDMARK_CARD = "landmark_card"
    CARDS = "cards"
    NUMBERS = "numbers"
    """A typed score lacks some of its numbers."""
    COVERED = "covered"
    """The photo does not show all of a landscape's tiles."""
    UNCLEAR = "unclear"
    """So much of a landscape is in doubt that the reader's guesses do not bound its score."""
    FAR = "far"
    """A photo shows a landscape that is too far away to read, so a player may be missing."""
    IMPOSSIBLE = "impossible"
    """The box or the rules cannot give what a player has."""
    SAVED = "saved"
    """A score was in doubt when the game was saved, and its photo is not here."""
    RULING = "ruling"
    """Tables play a rule in two ways, and this one has not said which."""
    TILE = "tile"
    NATURE = "nature"


_BLOCKING = frozenset({Kind.AWAITED, Kind.PHOTO, Kind.LANDMARK_CARD})
_SPOILS_RECORDS = frozenset({Kind.NUMBERS, Kind.COVERED, Kind.IMPOSSIBLE})


@dataclass(frozen=True, slots=True)
class OpenPoint:
    kind: Kind
    message: Message
    seat: int | None = None
    swing: int | None = None
    """The most that it could move a total by. None when that has no bound."""
    could_change_winner: bool = False
    could_change_rating: bool = False
    could_change_scenario: bool = False
    """Whether somebody passes it."""
    key: str = ""
    """What goes into `Holding.accepted` when a player says that it really is so; or the ruling."""
    places: tuple[Hex, ...] = ()
    tiles: tuple[Tile | None, ...] = ()
    """What else a doubtful place may hold, likeliest first. None is no tile."""
    unseen: frozenset[TilePart] = frozenset()
    """What the photo does not show of that place."""
    counts: range = range(0)
    """The Nature counts that are likely."""
    is_slight: bool = False
    """The reader did not flag this tile, so it comes up only among the questions."""

    @property
    def place(self) -> Hex:
        return self.places[0]

    @property
    def instead(self) -> Tile | None:
        """The reader's second guess."""
        return self.tiles[0] if self.tiles else None

    @property
    def blocks(self) -> bool:
        """The game cannot be finished until it is answered."""
        return self.kind in _BLOCKING

    @property
    def spoils_records(self) -> bool:
        """The game is impossible or incomplete, so it counts only once somebody confirms it."""
        return self.kind in _SPOILS_RECORDS

    @property
    def is_miscount(self) -> bool:
        """A landscape has too many tiles, or too few."""
        return self.kind is Kind.COVERED or self.message.kind == "check.tile_count"

    @property
    def could_change_result(self) -> bool:
        return self.could_change_winner or self.could_change_rating or self.could_change_scenario

    @property
    def is_asked(self) -> bool:
        """Whether it is asked before the result. The others are only offered."""
        is_unbounded = self.swing is None or self.kind is Kind.FAR
        return self.could_change_result or is_unbounded or self.spoils_records


@dataclass(frozen=True)
class Alternatives:
    """What the other answers to an open point would do."""

    point: OpenPoint
    shifts: Sequence[Sequence[int]] = ()
    """By answer, and then by seat: how far the total would move."""
    games: Callable[[], Iterable[Game]] = tuple
    """The game with each answer. Only goals need them, so they are made on demand."""
    is_partial: bool = False
    """The games do not stand for all that this player could have."""
