"""The results of finished games, and the lists of games. Neither needs any scoring."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo

from models.game import default_name
from models.holding import Holding
from models.setup import Setup
from models.table import Caveat, TotalRange
from storage.database import Database
from storage.days import dates_in
from storage.errors import DamagedGame
from storage.formats.breakdowns import Breakdown, dump_breakdown
from storage.formats.caveats import dump_caveat, parse_caveat
from storage.formats.holdings import dump_holding
from storage.formats.setups import parse_setup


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
    total_range: TotalRange = None
    """From the game's caveat, if it has one."""


@dataclass(frozen=True, slots=True)
class ListedGame:
    """What a list shows of a `models.table.Table`."""

    id: str
    started: datetime
    played: datetime | None
    day: date
    time: time | None
    is_sample: bool
    players: tuple[ListedPlayer, ...]
    """By rank once it is finished."""
    setup: Setup | None
    """None when the game is damaged. It is listed all the same, so that it can be deleted."""
    note: str
    is_left_out: bool
    caveat: Caveat | None


def save_results(
    db: Database,
    game_id: str,
    by_seat: Mapping[str, Result],
    *,
    rules: int,
    is_counted: bool,
    caveat: Caveat | None = None,
) -> None:
    with db.transaction():
        for seat_id, it in by_seat.items():
            db.run(
                "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
                *(seat_id, it.total, it.rank, it.is_winner, it.achievement),
                dump_breakdown(it.breakdown),
            )
        db.run("UPDATE games SET rules_version = ? WHERE id = ?", rules, game_id)
        save_caveat(db, game_id, caveat)
        save_counted(db, game_id, is_counted)


def save_caveat(db: Database, game_id: str, caveat: Caveat | None) -> None:
    db.run("UPDATE games SET caveat = ? WHERE id = ?", dump_caveat(caveat), game_id)


def save_counted(db: Database, game_id: str, is_counted: bool) -> None:
    db.run("UPDATE games SET is_counted = ? AND NOT is_left_out WHERE id = ?", is_counted, game_id)


def scored_before(db: Database, rules: int) -> list[tuple[str, str]]:
    """The group and id of each game whose results come from older rules."""
    rows = db.run("SELECT group_id, id FROM games WHERE rules_version < ?", rules)
    return [tuple(row) for row in rows]


def open_games(
    db: Database, group: str, *, samples: bool = False, zone: tzinfo = UTC
) -> list[ListedGame]:
    """Newest first. One with no player, no waiting photo and no plan is no game yet."""
    return _listed(
        db,
        """group_id = ? AND is_finished = 0 AND is_sample = ? AND (
            EXISTS (SELECT 1 FROM seats JOIN holdings ON holdings.id = seats.holding_id
                LEFT JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
                WHERE seats.game_id = games.id AND NOT is_removed
                AND (name != '' OR is_expected OR state IS NOT ?))
            OR EXISTS (SELECT 1 FROM photos WHERE game_id = games.id AND is_pending)
            OR instr(setup, '"is_planned":true'))
        ORDER BY started DESC""",
        group,
        samples,
        dump_holding(Holding()),
        zone=zone,
    )


def finished_games(db: Database, group: str, count: int, before: str = "") -> list[ListedGame]:
    """Newest first, from just after the game `before`."""
    newest = "group_id = ?1 AND is_finished = 1 {} ORDER BY day DESC, played DESC, id DESC LIMIT ?2"
    if not before:
        return _listed(db, newest.format(""), group, count)
    older = """AND (day, played, id) <
        (SELECT day, played, id FROM games WHERE id = ?3 AND group_id = ?1)"""
    return _listed(db, newest.format(older), group, count, before)


def listed_game(
    db: Database, group: str, game_id: str | None, zone: tzinfo = UTC
) -> ListedGame | None:
    return next(iter(_listed(db, "group_id = ? AND id = ?", group, game_id, zone=zone)), None)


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


def _listed(db: Database, clause: str, *values: object, zone: tzinfo = UTC) -> list[ListedGame]:
    with db.reading():
        rows = db.run(f"SELECT * FROM games WHERE typeof(id) = 'text' AND {clause}", *values)
        return [_listed_game(db, row, zone) for row in rows]


def _listed_game(db: Database, row: sqlite3.Row, zone: tzinfo) -> ListedGame:
    """The casts keep a damaged column from failing the whole list."""
    seats = db.run(
        """SELECT CAST(name AS TEXT), CAST(number AS INTEGER), CAST(total AS INTEGER), is_winner,
        CAST(rank AS INTEGER) FROM seats LEFT JOIN results ON seat_id = id
        WHERE game_id = ? AND NOT is_removed ORDER BY position""",
        row["id"],
    )
    setup = caveat = None
    with suppress(DamagedGame):
        caveat = parse_caveat(row["caveat"], len(seats)) if row["is_finished"] else None
        setup = parse_setup(row["setup"])
    ranges = caveat.ranges if caveat else [None] * len(seats)
    ranked = sorted(zip(seats, ranges, strict=True), key=lambda pair: pair[0][-1] or 0)
    players = tuple(
        ListedPlayer(name or default_name(number - 1), total, bool(is_winner), total_range)
        for (name, number, total, is_winner, _rank), total_range in ranked
    )
    note = row["note"] if isinstance(row["note"], str) else ""
    return ListedGame(
        row["id"],
        *dates_in(row, zone),
        bool(row["is_sample"]),
        players,
        setup,
        note,
        bool(row["is_left_out"]),
        caveat,
    )
