"""Reads the sums and placings that `storage.tallies` keeps. Only counted games have any."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.holdings import parse_holding
from cascadia_scorer.storage.tallies import Topic
from models.landscape import Landscape

_SOUND = (
    "typeof(total) = 'integer' AND +day = date(day) AND +day > '1' AND typeof(game_id) = 'text'"
)
"""Passes over a damaged row of `placings`. The plus signs keep it from choosing the index."""


@dataclass(frozen=True, slots=True)
class Placing:
    """How one regular came out of one game."""

    game_id: str
    day: date
    total: int
    is_winner: bool


@dataclass(frozen=True, slots=True)
class Summary:
    """One player's games of one period: either those with others, or those alone."""

    games: int = 0
    points: int = 0
    best: int = 0
    wins: int = 0
    opponents: int = 0
    beaten: float = 0
    """An opponent who finished level counts as a half."""

    @property
    def average(self) -> float:
        return self.points / self.games

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def share_beaten(self) -> float:
        return self.beaten / self.opponents if self.opponents else 0


class Sum(NamedTuple):
    games: int
    points: int


def summaries(db: Database, group: str, period: str, *, solo: bool) -> dict[str, Summary]:
    """By regular. Players with no name are together under ""."""
    rows = db.run(
        """SELECT regular_id, sum(count) FILTER (WHERE topic = ?4) AS games,
            sum(points) FILTER (WHERE topic = ?4), max(points / count) FILTER (WHERE topic = ?4),
            sum(count) FILTER (WHERE topic = ?5),
            sum(count) FILTER (WHERE topic = ?6), sum(points) FILTER (WHERE topic = ?6) / 2.0
        FROM tallies WHERE group_id = ?1 AND period = ?2 AND topic IN (?4, ?5, ?6) AND is_solo = ?3
        GROUP BY regular_id HAVING games > 0""",
        *(group, period, solo, Topic.TOTAL, Topic.WINS, Topic.OPPONENTS),
    )
    return {regular_id: Summary(*(it or 0 for it in sums)) for regular_id, *sums in rows}


def sums(
    db: Database, group: str, topic: Topic, regular_id: str | None, *, solo: bool
) -> dict[str, Sum]:
    """Over all time, by the topic's detail. With no regular, those of the whole group."""
    rows = db.run(
        """SELECT detail, sum(count) AS games, sum(points) FROM tallies
        WHERE group_id = ?1 AND period = '' AND topic = ?2 AND is_solo = ?3
        AND (?4 IS NULL OR regular_id = ?4) GROUP BY detail HAVING games > 0""",
        *(group, topic, solo, regular_id),
    )
    return {detail: Sum(games, points) for detail, games, points in rows}


def latest_placings(db: Database, regular_id: str, most: int, *, solo: bool) -> list[Placing]:
    """Oldest first."""
    clause = "is_solo = ? ORDER BY day DESC, played DESC LIMIT ?"
    return _placings(db, regular_id, clause, solo, most)[::-1]


def ticked(db: Database, regular_id: str) -> dict[str, Placing]:
    """Each achievement, with the game that first earned it."""
    following = """SELECT achievement FROM placings WHERE regular_id = ? AND achievement > ?
        AND typeof(achievement) = 'text' ORDER BY achievement LIMIT 1"""
    first = "achievement = ? ORDER BY day, played LIMIT 1"
    found, achievement = {}, ""
    # One look-up in the index for each, however often it has been earned.
    while achievement := db.value(following, regular_id, achievement):
        for placing in _placings(db, regular_id, first, achievement):
            found[achievement] = placing
    return found


def landscapes_by_total(
    db: Database, regular_id: str, *, solo: bool
) -> Iterator[tuple[Placing, Landscape]]:
    """The highest total first, and of equals the earliest. Damaged ones are passed over."""
    clause = "is_solo = ? AND has_landscape = 1 ORDER BY total DESC, day, played LIMIT 1 OFFSET ?"
    for offset in count():
        if not (found := _placings(db, regular_id, clause, solo, offset)):
            return
        state = db.value(
            """SELECT state FROM seats INDEXED BY seats_by_game
            JOIN holdings ON holdings.id = seats.holding_id
            JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
            WHERE seats.game_id = ? AND regular_id = ? AND NOT is_removed""",
            found[0].game_id,
            regular_id,
        )
        with suppress(DamagedGame):
            yield found[0], parse_holding(state or "").landscape


def _placings(db: Database, regular_id: str, clause: str, *values: object) -> list[Placing]:
    rows = db.run(
        f"""SELECT game_id, day, total, is_winner FROM placings
        WHERE regular_id = ? AND {_SOUND} AND {clause}""",
        regular_id,
        *values,
    )
    return [
        Placing(game_id, date.fromisoformat(day), total, bool(is_winner))
        for game_id, day, total, is_winner in rows
    ]
