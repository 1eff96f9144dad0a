"""How sure a finished game's result is, in words."""

from __future__ import annotations

import math

from models.messages import Message, say
from models.table import Caveat, TotalRange
from scoring.sheet import ScoreSheet

NOT_COUNTED = say("caveat.not_counted", "Not counted until confirmed")
WINNER_OPEN = say("caveat.winner_open", "Winner not certain")


def short_caveat(caveat: Caveat | None) -> Message | None:
    """A label for a list. None where the winner stands and the game counts."""
    if not caveat:
        return None
    if caveat.needs_confirming:
        return NOT_COUNTED
    if caveat.could_change_winner:
        return WINNER_OPEN
    return say("caveat.score_open", "Score not certain") if None in caveat.ranges else None


def total_text(total: int, total_range: TotalRange) -> str:
    """Such as "58–68", or "58?" with no range."""
    if not total_range:
        return f"{total}?"
    low, high = total_range
    return str(total) if low == high else f"{low}–{high}"


def open_totals(caveat: Caveat | None, sheet: ScoreSheet) -> list[Message]:
    """A sentence for each total that is not certain, first those that could be highest."""
    found = []
    for player, total_range in zip(sheet, caveat.ranges if caveat else (), strict=False):
        if not total_range:
            unknown = say("certainty.unknown", "{name}’s total is not known.", name=player.name)
            found.append((math.inf, unknown))
        elif (low := total_range[0]) != (high := total_range[1]):
            message = say(
                "certainty.range",
                "{name} could have {low} to {high}.",
                name=player.name,
                low=low,
                high=high,
            )
            found.append((high, message))
    return [message for _, message in sorted(found, key=lambda each: -each[0])]
