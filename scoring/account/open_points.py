"""One thing about a game that nobody has read surely, chosen or confirmed."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from models.hexes import Hex
from models.messages import Message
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
    IMPOSSIBLE = "impossible"
    """The box or the rules cannot give what a player has."""
    SAVED = "saved"
    """A score was in doubt when the game was saved, and its photo is not here."""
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
    key: str = ""
    """What goes into `Holding.accepted` when a player says that it really is so."""
    places: tuple[Hex, ...] = ()
    tiles: tuple[Tile | None, ...] = ()
    """What else a doubtful place may hold, likeliest first. None is no tile."""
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
    def is_asked(self) -> bool:
        """Before the result. The others are only offered."""
        return self.could_change_winner or self.swing is None or self.spoils_records
