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
    open_goals: tuple[frozenset[str], ...] = ()
    totals: tuple[int, ...] = ()


def dump_caveat(caveat: Caveat | None) -> str | None:
    return _Caveat(**asdict(caveat)).model_dump_json() if caveat else None


def parse_caveat(text: str | None, players: int) -> Caveat | None:
    """The ranges are unknown once a reopened game has gained or lost players."""
    if text is None:
        return None
    with or_damaged():
        it = _Caveat.model_validate_json(text)
    if len(it.ranges) != players:
        return Caveat((None,) * players, it.could_change_winner, it.needs_confirming)
    return Caveat(it.ranges, it.could_change_winner, it.needs_confirming, it.open_goals, it.totals)
