"""The rows that a group's statistics are made from. Only counted games have any."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from models.landscape import Landscape
from storage.database import Database
from storage.errors import DamagedGame
from storage.formats.breakdowns import Breakdown, parse_breakdown
from storage.formats.holdings import parse_holding

# Every look at the statistics reads all of a group's rows; this holds those of 1,000 games of four.
_PARSED_BREAKDOWNS = 4096


@dataclass(frozen=True, slots=True)
class Placing:
    """How one player came out of one game."""

    game_id: str
    regular_id: str | None
    played: datetime
    total: int
    rank: int
    is_winner: bool
    achievement: str | None
    breakdown: Breakdown | None
    """None where it is damaged, or has not been worked out yet."""


def counted_finishes(db: Database, group: str) -> list[Placing]:
    """Oldest first, unnamed players' too."""
    rows = db.run(
        """SELECT game_id, regular_id, played, total, rank, is_winner, achievement, breakdown
        FROM games JOIN seats ON game_id = games.id JOIN results ON seat_id = seats.id
        WHERE group_id = ? AND is_finished = 1 AND is_counted ORDER BY played, games.id""",
        group,
    )
    return [
        Placing(
            *(game, regular, datetime.fromtimestamp(played, UTC), total, rank, bool(is_winner)),
            *(achievement, _breakdown(breakdown)),
        )
        for game, regular, played, total, rank, is_winner, achievement, breakdown in rows
    ]


def landscapes_by_total(db: Database, regular_id: str) -> Iterator[tuple[str, Landscape]]:
    """With each one's game; the highest total first, and of equals the earliest."""
    rows = db.run(
        """SELECT games.id, state FROM seats JOIN results ON seat_id = seats.id
        JOIN games ON games.id = seats.game_id JOIN holdings ON holdings.id = seats.holding_id
        JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
        WHERE regular_id = ? AND is_counted
        AND CASE WHEN json_valid(state) THEN json_array_length(state, '$.tiles') END
        ORDER BY total DESC, played""",
        regular_id,
    )
    for game_id, state in rows:
        try:
            yield game_id, parse_holding(state).landscape
        except DamagedGame:
            continue


def table_mates(db: Database, regular_id: str) -> set[str]:
    """The regulars of every game that this one sits in, whether it is counted or not."""
    rows = db.run(
        """SELECT DISTINCT regular_id FROM seats WHERE NOT is_removed AND regular_id IS NOT NULL
        AND game_id IN (SELECT game_id FROM seats WHERE regular_id = ? AND NOT is_removed)""",
        regular_id,
    )
    return {mate for (mate,) in rows}


@lru_cache(maxsize=_PARSED_BREAKDOWNS)
def _breakdown(text: str | None) -> Breakdown | None:
    try:
        return parse_breakdown(text) if text else None
    except DamagedGame:
        return None
