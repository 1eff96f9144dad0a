"""How uncertain a finished game's result was, as it is stored."""

from __future__ import annotations

from pydantic import BaseModel

from models.table import Caveat
from storage.formats.parsing import or_damaged


class _Caveat(BaseModel):
    ranges: tuple[tuple[int, int] | None, ...]
    is_confirmed: bool = False


def dump_caveat(caveat: Caveat | None) -> str | None:
    if caveat is None:
        return None
    return _Caveat(ranges=caveat.ranges, is_confirmed=caveat.is_confirmed).model_dump_json()


def parse_caveat(text: str | None, players: int) -> Caveat | None:
    if text is None:
        return None
    with or_damaged():
        stored = _Caveat.model_validate_json(text)
        if len(stored.ranges) != players:
            raise ValueError("a caveat has a range for each player")
        return Caveat(stored.ranges, stored.is_confirmed)
