"""What an undo step remembers of a change in who has which holding."""

from __future__ import annotations

from enum import StrEnum

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import or_damaged


class ReseatingKind(StrEnum):
    NAMING = "naming"
    SWAP = "swap"
    PHOTO = "photo"
    MOVE = "move"
    JOIN = "join"


class SeatRow(BaseModel, frozen=True):
    """A whole row of `seats`."""

    id: str
    game_id: str
    position: int
    number: int
    name: str
    regular_id: str | None
    holding_id: str
    is_expected: bool
    is_removed: bool
    vouched: str
    pick: str | None
    rematch_id: str | None
    has_given_way: bool = False


class Reseating(BaseModel, frozen=True):
    kind: ReseatingKind
    holdings: tuple[str, ...]
    """All that the step touched. They are undone together or not at all."""
    other_seat: SeatRow | None
    """Where this holding was before the step; once that is undone, where it was after."""


def parse_reseating(text: str | None) -> Reseating | None:
    with or_damaged():
        return None if text is None else Reseating.model_validate_json(text)
