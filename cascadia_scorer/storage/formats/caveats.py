"""How uncertain a finished game's result was, as it is stored."""

from __future__ import annotations

from dataclasses import asdict

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import or_damaged
from models.table import Caveat


class _Caveat(BaseModel):
    ranges: tuple[tuple[int, int] | None, ...]
    could_change_winner: bool = False
    needs_confirming: bool = False


def dump_caveat(caveat: Caveat | None) -> str | None:
    return _Caveat(**asdict(caveat)).model_dump_json() if caveat else None


def parse_caveat(text: str | None, players: int) -> Caveat | None:
    """The ranges are unknown once a reopened game has gained or lost players."""
    if text is None:
        return None
    with or_damaged():
        it = _Caveat.model_validate_json(text)
    ranges = it.ranges if len(it.ranges) == players else (None,) * players
    return Caveat(ranges, it.could_change_winner, it.needs_confirming)
