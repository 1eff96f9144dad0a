"""What the statistics are worked out from: how each player came out of each counted game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import itemgetter
from sqlite3 import Row

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import day_in, in_period
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.caveats import parse_caveat
from cascadia_scorer.storage.formats.holdings import parse_holding
from models.landscape import Landscape
from models.table import TotalRange


@dataclass(frozen=True, slots=True)
class Placing:
    """How one player came out of one game."""

    game_id: str
    day: date
    regular_id: str | None
    """None for a player with no name."""
    total: int
    total_range: TotalRange
    rank: int
    is_winner: bool
    """Only where that is certain."""
    achievement: str | None
    breakdown: str
    """As it is stored, since few who ask for placings need it."""

    @property
    def is_exact(self) -> bool:
        return self.total_range == (self.total, self.total)


CountedGame = Sequence[Placing]
"""Its players, by seat."""


def counted_games(db: Database, group: str, period: str = "") -> list[CountedGame]:
    """The games that count in a period, by its key, oldest first. Damaged ones are passed over."""
    rows = db.run(
        f"""SELECT games.id, day, caveat, regular_id, total, rank, is_winner, achievement, breakdown
        FROM games JOIN seats ON game_id = games.id LEFT JOIN results ON seat_id = seats.id
        WHERE group_id = ?1 AND is_finished = 1 AND is_counted AND NOT is_removed
        AND {in_period(period, "?2")}
        ORDER BY day, played, games.id, position""",
        group,
        period,
    )
    games: list[CountedGame] = []
    for _, seats in groupby(rows, itemgetter(0)):
        with suppress(DamagedGame):
            games.append(tuple(_placings(list(seats))))
    return games


def _placings(seats: list[Row]) -> Iterator[Placing]:
    game_id, day = seats[0]["id"], day_in(seats[0]["day"])
    caveat = parse_caveat(seats[0]["caveat"], len(seats))
    for seat, (*_, regular_id, total, rank, is_winner, achievement, breakdown) in enumerate(seats):
        if not (day and (type(game_id), type(total), type(rank)) == (str, int, int)):
            raise DamagedGame
        total_range = caveat.ranges[seat] if caveat else (total, total)
        has_won = bool(is_winner) and not (caveat and caveat.could_change_winner)
        yield Placing(
            *(game_id, day, regular_id, total, total_range, rank, has_won),
            achievement if isinstance(achievement, str) else None,
            breakdown or "",
        )


def landscape_of(db: Database, placing: Placing) -> Landscape | None:
    """The regular's landscape in that game. None where it is damaged, or the scores were typed."""
    state = db.value(
        """SELECT state FROM seats INDEXED BY seats_by_game
        JOIN holdings ON holdings.id = seats.holding_id
        JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
        WHERE seats.game_id = ? AND regular_id = ? AND NOT is_removed""",
        placing.game_id,
        placing.regular_id,
    )
    with suppress(DamagedGame):
        return parse_holding(state or "").landscape or None
    return None
