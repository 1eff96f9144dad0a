"""The results of finished games, and the lists of games. Neither needs any scoring."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import NIGHT, dates_in, day_in, in_period
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.breakdowns import Breakdown, dump_breakdown, parse_breakdown
from cascadia_scorer.storage.formats.caveats import dump_caveat, parse_caveat
from cascadia_scorer.storage.formats.holdings import dump_holding
from cascadia_scorer.storage.formats.setups import parse_setup
from models.game import default_name
from models.holding import Holding
from models.period import KEY_LENGTHS, Span
from models.setup import Setup
from models.table import Caveat, TotalRange, shown_name

_SET_COUNTED = "UPDATE games SET is_counted = ? AND NOT is_left_out WHERE id = ?"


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
    """Only where that is certain."""
    regular_id: str | None = None
    total_range: TotalRange = None
    rank: int = 0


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
    is_counted: bool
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
        db.run(_SET_COUNTED, is_counted, game_id)


def save_caveat(db: Database, game_id: str, caveat: Caveat | None) -> None:
    db.run("UPDATE games SET caveat = ? WHERE id = ?", dump_caveat(caveat), game_id)


def save_counted(db: Database, game_id: str, is_counted: bool) -> None:
    db.run(_SET_COUNTED, is_counted, game_id)


def scored_before(db: Database, rules: int) -> list[tuple[str, str]]:
    """The group and id of each game whose results come from older rules."""
    rows = db.run("SELECT group_id, id FROM games WHERE rules_version < ?", rules)
    return [tuple(row) for row in rows]


def open_games(
    db: Database, group: str, *, samples: bool = False, zone: tzinfo = UTC
) -> list[ListedGame]:
    """The open games, newest first. One with no player, waiting photo or plan is no game yet."""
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


def finished_games(
    db: Database, group: str, count: int, before: str = "", *, regular: str = "", period: str = ""
) -> list[ListedGame]:
    """Finished games, newest first, from just after `before`. `period` is a `Period`'s key."""
    filters = [
        before and "(day, played, id) < (SELECT day, played, id FROM games WHERE id = ?2)",
        regular
        and """EXISTS (SELECT 1 FROM seats INDEXED BY seats_by_game
            WHERE game_id = games.id AND regular_id = ?3 AND NOT is_removed)""",
        period and in_period(period, "?4"),
    ]
    return _listed(
        db,
        f"""group_id = ?1 AND is_finished = 1 {"".join(f" AND {it}" for it in filters if it)}
        ORDER BY day DESC, played DESC, id DESC LIMIT ?5""",
        *(group, before, regular, period, count),
    )


def periods_played(db: Database, group: str, span: Span) -> list[str]:
    """The keys of the nights, months or years that have a finished game, the latest first."""
    statement = f"""SELECT DISTINCT {NIGHT if span is Span.NIGHT else "day"} FROM games
        WHERE group_id = ? AND is_finished = 1 AND NOT is_sample"""
    days = filter(None, (day_in(text) for (text,) in db.run(statement, group)))
    return sorted({str(day)[: KEY_LENGTHS[span]] for day in days}, reverse=True)


def results_by_rank(db: Database, game_id: str) -> list[Result]:
    """A game's results, in the order of a `ListedGame`'s players. Raises `DamagedGame`."""
    rows = db.run(
        """SELECT total, rank, is_winner, achievement, breakdown FROM seats
        LEFT JOIN results ON seat_id = id WHERE game_id = ? AND NOT is_removed
        ORDER BY rank, position""",
        game_id,
    )
    if not all(isinstance(it["total"], int) and isinstance(it["rank"], int) for it in rows):
        raise DamagedGame
    return [
        Result(total, rank, bool(is_winner), achievement, parse_breakdown(breakdown or ""))
        for total, rank, is_winner, achievement, breakdown in rows
    ]


def listed_game(
    db: Database, group: str, game_id: str | None, zone: tzinfo = UTC
) -> ListedGame | None:
    return next(iter(_listed(db, "group_id = ? AND id = ?", group, game_id, zone=zone)), None)


def best_before(db: Database, regular_id: str, game_id: str) -> int | None:
    """The most that the regular can have scored in an earlier counted game, solo if this one is."""
    seated = "SELECT count(*) FROM seats AS it WHERE NOT it.is_removed AND it.game_id ="
    top_of_range = f"""CASE WHEN json_valid(caveat) THEN json_extract(caveat,
        '$.ranges[' || ({seated} games.id AND it.position < seats.position) || '][1]') END"""
    best: int | None = db.value(
        f"""SELECT max(coalesce({top_of_range}, total)) FROM seats
        JOIN results ON seat_id = seats.id JOIN games ON games.id = game_id
        WHERE regular_id = ?1 AND NOT is_removed AND is_counted AND typeof(total) = 'integer'
        AND (day, played) < (SELECT day, played FROM games WHERE id = ?2)
        AND (({seated} games.id) = 1) = (({seated} ?2) = 1)""",
        regular_id,
        game_id,
    )
    return best


def ticked_elsewhere(db: Database, regular_id: str, game_id: str) -> set[str]:
    """The achievements that the regular has from other counted games."""
    statement = """SELECT achievement FROM seats JOIN results ON seat_id = seats.id
        JOIN games ON games.id = game_id WHERE regular_id = ? AND game_id != ? AND is_counted
        AND NOT is_removed AND achievement IS NOT NULL"""
    return {achievement for (achievement,) in db.run(statement, regular_id, game_id)}


def _listed(db: Database, clause: str, *values: object, zone: tzinfo = UTC) -> list[ListedGame]:
    with db.reading():
        rows = db.run(f"SELECT * FROM games WHERE typeof(id) = 'text' AND {clause}", *values)
        return [_listed_game(db, row, zone) for row in rows]


def _listed_game(db: Database, row: sqlite3.Row, zone: tzinfo) -> ListedGame:
    """Reads a game for a list. The casts keep a damaged column from failing the whole list."""
    seats = db.run(
        """SELECT CAST(name AS TEXT), CAST(number AS INTEGER), CAST(total AS INTEGER), is_winner,
        regular_id, CAST(rank AS INTEGER) FROM seats LEFT JOIN results ON seat_id = id
        WHERE game_id = ? AND NOT is_removed ORDER BY position""",
        row["id"],
    )
    setup = caveat = None
    with suppress(DamagedGame):
        caveat = parse_caveat(row["caveat"], len(seats)) if row["is_finished"] else None
        setup = parse_setup(row["setup"])
    ranges = caveat.ranges if caveat else [(it[2], it[2]) for it in seats]
    ranked = sorted(zip(seats, ranges, strict=True), key=lambda pair: pair[0][-1] or 0)
    is_sample = bool(row["is_sample"])
    players = tuple(
        ListedPlayer(
            shown_name(name, is_sample) or default_name(number - 1),
            total,
            bool(is_winner) and not (caveat and caveat.could_change_winner),
            regular,
            total_range,
            rank or 0,
        )
        for (name, number, total, is_winner, regular, rank), total_range in ranked
    )
    note = row["note"] if isinstance(row["note"], str) else ""
    return ListedGame(
        row["id"],
        *dates_in(row, zone),
        is_sample,
        players,
        setup,
        note,
        bool(row["is_counted"]),
        bool(row["is_left_out"]),
        caveat,
    )
