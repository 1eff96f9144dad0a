"""Keeps running sums of the counted games, so that the statistics never read the whole history.

Change a finished game only inside `following`, which takes it out of the sums and puts it back.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC
from enum import StrEnum
from typing import NamedTuple

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import Dates, dates_in
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.formats.breakdowns import parse_breakdown
from models.game import Variant
from models.period import Period


class Topic(StrEnum):
    """What a row of `tallies` counts. The first three are kept for every period."""

    TOTAL = "total"
    """Games that ended on the total in `detail`. A row for each total keeps the best at hand."""
    WINS = "wins"
    OPPONENTS = "opponents"
    """With 2 points for each one beaten, and 1 for each one level."""
    SCORE = "score"
    """Points for the species, card or habitat in `detail`, such as "bear", "bear B" or "river"."""
    AHEAD = "ahead"
    """Games against the regular in `detail`, with the margins as points. So are the next two."""
    LEVEL = "level"
    BEHIND = "behind"


class _Entry(NamedTuple):
    """What one game adds to one row of `tallies`."""

    period: str
    topic: Topic
    is_solo: bool
    regular_id: str
    detail: str
    times: int
    points: int


@dataclass(frozen=True)
class _CountedGame:
    row: sqlite3.Row
    dates: Dates
    players: list[sqlite3.Row]

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1


@contextmanager
def following(db: Database, *game_ids: str) -> Iterator[None]:
    """The sums follow whatever the block does to these games, deleting them included."""
    with db.transaction():
        astray = {group for game_id in game_ids if (group := _take_out(db, game_id))}
        yield
        for game_id in game_ids:
            if game := _counted_game(db, game_id):
                _add(db, game.row["group_id"], _place(db, game))
        for group in astray:
            tally_afresh(db, group)


def tally_afresh(db: Database, group: str) -> None:
    db.run("DELETE FROM tallies WHERE group_id = ?", group)
    of_group = "SELECT id FROM games WHERE group_id = ?"
    db.run(f"DELETE FROM placings WHERE game_id IN ({of_group})", group)
    db.run("UPDATE games SET tallied = NULL WHERE group_id = ?", group)
    games = filter(None, (_counted_game(db, game_id) for (game_id,) in db.run(of_group, group)))
    _add(db, group, (entry for game in games for entry in _place(db, game)))


def _take_out(db: Database, game_id: str) -> str | None:
    """Returns the game's group if the game is no longer what was added, as after damage."""
    statement = "SELECT group_id, tallied FROM games WHERE id = ? AND tallied IS NOT NULL"
    for group, tallied in db.run(statement, game_id):
        game = _counted_game(db, game_id)
        entries = list(_entries(game)) if game else []
        db.run("DELETE FROM placings WHERE game_id = ?", game_id)
        db.run("UPDATE games SET tallied = NULL WHERE id = ?", game_id)
        if _digest(entries) != tallied:
            return str(group)
        _add(db, group, (it._replace(times=-it.times, points=-it.points) for it in entries))
    return None


def _place(db: Database, game: _CountedGame) -> list[_Entry]:
    """Saves the game's placings, and returns what it adds to the sums."""
    game_id, entries = game.row["id"], list(_entries(game))
    played = (game.dates.played or game.dates.started).timestamp()
    for it in game.players:
        if it["regular_id"]:
            db.run(
                "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(game_id, it["regular_id"], game.is_solo, str(game.dates.day), played),
                *(it["total"], bool(it["is_winner"]), it["achievement"], bool(it["tiles"])),
            )
    db.run("UPDATE games SET tallied = ? WHERE id = ?", _digest(entries), game_id)
    return entries


def _add(db: Database, group: str, entries: Iterable[_Entry]) -> None:
    sums: dict[tuple[object, ...], list[int]] = defaultdict(lambda: [0, 0])
    for entry in entries:
        both = sums[entry[:-2]]
        both[0] += entry.times
        both[1] += entry.points
    columns = ", ".join(f"json_extract(value, '$[{it}]')" for it in range(len(_Entry._fields)))
    db.run(
        f"""INSERT INTO tallies SELECT groups.id, {columns} FROM groups, json_each(?)
        WHERE groups.id = ? ON CONFLICT DO UPDATE
        SET count = count + excluded.count, points = points + excluded.points""",
        json.dumps([(*key, *both) for key, both in sums.items()]),
        group,
    )
    db.run("DELETE FROM tallies WHERE count = 0")


def _counted_game(db: Database, game_id: str) -> _CountedGame | None:
    """None for a game that does not count, or whose totals are damaged."""
    statement = "SELECT * FROM games WHERE id = ? AND is_finished = 1 AND is_counted"
    for row in db.run(statement, game_id):
        players = db.run(
            """SELECT CAST(coalesce(regular_id, '') AS TEXT) AS regular_id, total, rank, is_winner,
            achievement, breakdown,
            CASE WHEN json_valid(CAST(state AS TEXT))
                THEN json_array_length(CAST(state AS TEXT), '$.tiles') END AS tiles
            FROM seats LEFT JOIN results ON seat_id = seats.id
            LEFT JOIN holdings ON holdings.id = seats.holding_id
            LEFT JOIN steps ON steps.holding_id = holdings.id AND steps.step = holdings.step
            WHERE seats.game_id = ? AND NOT is_removed ORDER BY position""",
            game_id,
        )
        if players and all(isinstance(it[key], int) for it in players for key in ("total", "rank")):
            return _CountedGame(row, dates_in(row, UTC), players)
    return None


def _entries(game: _CountedGame) -> Iterator[_Entry]:
    periods = [period.key(game.dates.day, game.dates.time) for period in Period]
    for player in game.players:
        who = (game.is_solo, player["regular_id"])
        others = [it for it in game.players if it is not player]
        for topic, detail, times, points in _standing(player, others):
            yield from (_Entry(it, topic, *who, detail, times, points) for it in periods)
        for topic, detail, points in (*_scores(player), *_meetings(player, others)):
            yield _Entry("", topic, *who, detail, 1, points)


def _standing(
    player: sqlite3.Row, others: list[sqlite3.Row]
) -> Iterator[tuple[Topic, str, int, int]]:
    yield Topic.TOTAL, str(player["total"]), 1, player["total"]
    if player["is_winner"]:
        yield Topic.WINS, "", 1, 0
    if others:
        halves = sum(
            (player["rank"] < it["rank"]) + (player["rank"] <= it["rank"]) for it in others
        )
        yield Topic.OPPONENTS, "", len(others), halves


def _scores(player: sqlite3.Row) -> Iterator[tuple[Topic, str, int]]:
    """None where the breakdown is damaged, or has not been worked out yet."""
    with suppress(DamagedGame):
        breakdown = parse_breakdown(player["breakdown"] or "")
        cards = breakdown.cards
        for animal, points in breakdown.wildlife.items():
            card = cards if isinstance(cards, Variant) else cards.letter(animal)
            yield Topic.SCORE, animal, points
            yield Topic.SCORE, f"{animal} {card}", points
        for habitat, points in breakdown.habitats.items():
            yield Topic.SCORE, habitat, points


def _meetings(player: sqlite3.Row, others: list[sqlite3.Row]) -> Iterator[tuple[Topic, str, int]]:
    """Ranks decide, since Nature tokens break a tie in points."""
    for rival in others:
        if player["regular_id"] and rival["regular_id"]:
            lead = rival["rank"] - player["rank"]
            topic = Topic.AHEAD if lead > 0 else Topic.BEHIND if lead < 0 else Topic.LEVEL
            yield topic, rival["regular_id"], player["total"] - rival["total"]


def _digest(entries: list[_Entry]) -> str:
    return hashlib.sha256(json.dumps(sorted(entries)).encode()).hexdigest()[:16]
