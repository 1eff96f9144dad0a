"""The results of finished games, and the lists of games. Neither needs any scoring."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from models.game import default_name
from models.holding import Holding
from storage.database import Database
from storage.formats.breakdowns import Breakdown, dump_breakdown
from storage.formats.holdings import dump_holding


@dataclass(frozen=True, slots=True)
class Result:
    total: int
    rank: int
    is_winner: bool
    """Never in a solo game."""
    achievement: str | None
    breakdown: Breakdown


@dataclass(frozen=True, slots=True)
class ListedPlayer:
    name: str
    total: int | None
    """None while the game is open."""
    is_winner: bool


@dataclass(frozen=True, slots=True)
class ListedGame:
    id: str
    started: datetime
    played: datetime | None
    is_sample: bool
    players: tuple[ListedPlayer, ...]


def save_results(
    db: Database, game_id: str, by_seat: Mapping[str, Result], *, rules: int, is_counted: bool
) -> None:
    with db.transaction():
        for seat_id, it in by_seat.items():
            db.run(
                "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
                *(seat_id, it.total, it.rank, it.is_winner, it.achievement),
                dump_breakdown(it.breakdown),
            )
        statement = "UPDATE games SET rules_version = ?, is_counted = ? WHERE id = ?"
        db.run(statement, rules, is_counted, game_id)


def scored_before(db: Database, rules: int) -> list[tuple[str, str]]:
    """The group and id of each game whose results come from older rules."""
    rows = db.run("SELECT group_id, id FROM games WHERE rules_version < ?", rules)
    return [tuple(row) for row in rows]


def open_games(db: Database, group: str, *, samples: bool = False) -> list[ListedGame]:
    """Newest first. A game that nobody has joined and no photo waits for is no game yet."""
    return _listed(
        db,
        """group_id = ? AND is_finished = 0 AND is_sample = ? AND (
            EXISTS (SELECT 1 FROM seats JOIN holdings ON holdings.id = seats.holding_id
                LEFT JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
                WHERE seats.game_id = games.id AND NOT is_removed
                AND (name != '' OR is_expected OR state IS NOT ?))
            OR EXISTS (SELECT 1 FROM photos WHERE game_id = games.id AND is_pending))
        ORDER BY started DESC""",
        group,
        samples,
        dump_holding(Holding()),
    )


def finished_games(db: Database, group: str, count: int, before: str = "") -> list[ListedGame]:
    """Newest first, from just after the game `before`."""
    newest = "group_id = ?1 AND is_finished = 1 {} ORDER BY played DESC, id DESC LIMIT ?2"
    if not before:
        return _listed(db, newest.format(""), group, count)
    older = "AND (played, id) < (SELECT played, id FROM games WHERE id = ?3 AND group_id = ?1)"
    return _listed(db, newest.format(older), group, count, before)


def listed_game(db: Database, group: str, game_id: str | None) -> ListedGame | None:
    return next(iter(_listed(db, "group_id = ? AND id = ?", group, game_id)), None)


def best_before(db: Database, regular_id: str, game_id: str) -> int | None:
    """The regular's highest total in counted games that were played before this one."""
    best: int | None = db.value(
        """SELECT max(total) FROM seats JOIN results ON seat_id = seats.id
        JOIN games ON games.id = game_id WHERE regular_id = ?1 AND is_counted
        AND played < (SELECT played FROM games WHERE id = ?2)""",
        regular_id,
        game_id,
    )
    return best


def ticked_elsewhere(db: Database, regular_id: str, game_id: str) -> set[str]:
    """The achievements that the regular has from other games."""
    rows = db.run(
        """SELECT achievement FROM seats JOIN results ON seat_id = seats.id
        JOIN games ON games.id = game_id
        WHERE regular_id = ? AND game_id != ? AND is_counted AND achievement IS NOT NULL""",
        regular_id,
        game_id,
    )
    return {achievement for (achievement,) in rows}


def _listed(db: Database, clause: str, *values: object) -> list[ListedGame]:
    with db.reading():
        rows = db.run(f"SELECT id, started, played, is_sample FROM games WHERE {clause}", *values)
        return [
            ListedGame(
                game_id,
                datetime.fromtimestamp(started, UTC),
                None if played is None else datetime.fromtimestamp(played, UTC),
                bool(is_sample),
                _players(db, game_id),
            )
            for game_id, started, played, is_sample in rows
        ]


def _players(db: Database, game_id: str) -> tuple[ListedPlayer, ...]:
    rows = db.run(
        """SELECT name, number, total, is_winner FROM seats LEFT JOIN results ON seat_id = id
        WHERE game_id = ? AND NOT is_removed ORDER BY rank, position""",
        game_id,
    )
    return tuple(
        ListedPlayer(name or default_name(number - 1), total, bool(is_winner))
        for name, number, total, is_winner in rows
    )
