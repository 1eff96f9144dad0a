"""Results of past games, kept beside each game so that a long history needs no rescoring."""

from __future__ import annotations

import time
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from statistics import fmean

from pydantic import TypeAdapter

from models.game import MAX_PLAYERS, is_default_name
from storage.database import Database

_TREND_GAMES = 5
# Counting up takes minutes; but a rematch is set up before a whole game is played.
_COUNTING_SECONDS = 20 * 60
_PLAYING_SECONDS = 3 * 3600


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    total: int | None
    """None while the player has no landscape."""
    winner: bool
    """Never in a solo game."""


@dataclass(frozen=True, slots=True)
class PastGame:
    id: str
    started: datetime
    is_sample: bool
    results: list[Result]

    @property
    def waiting_for(self) -> list[str]:
        return [result.name for result in self.results if result.total is None]

    @property
    def has_room(self) -> bool:
        return len(self.results) < MAX_PLAYERS or bool(self.waiting_for)


@dataclass(slots=True)
class Record:
    """One player's games."""

    name: str
    totals: list[int] = field(default_factory=list)
    """Oldest first."""
    wins: int = 0

    @property
    def trend(self) -> float | None:
        """The average of the latest games, at most five, less that of as many before them."""
        span = min(_TREND_GAMES, len(self.totals) // 2)
        if not span:
            return None
        return fmean(self.totals[-span:]) - fmean(self.totals[-2 * span : -span])


_RESULTS = TypeAdapter(list[Result])


def save_results(db: Database, game_id: str, results: list[Result]) -> None:
    stored = _RESULTS.dump_json(results).decode()
    db.run("UPDATE games SET results = ?, changed = ? WHERE id = ?", stored, time.time(), game_id)


def past_games(db: Database) -> list[PastGame]:
    """Newest first."""
    return _select(db, "ORDER BY started DESC")


def game_in_progress(db: Database) -> PastGame | None:
    """The game that a phone which has just arrived most likely belongs to."""
    now = time.time()
    recent = "WHERE NOT is_sample AND started > ? AND changed > ? ORDER BY started DESC LIMIT 1"
    counting = _select(db, recent, now - 2 * _PLAYING_SECONDS, now - _COUNTING_SECONDS)
    playing = _select(db, recent, now - _PLAYING_SECONDS, 0)
    return next(iter(counting or [game for game in playing if game.waiting_for]), None)


def records(games: list[PastGame]) -> list[Record]:
    """From finished real games, most played first. Unnamed players have none."""
    by_name: dict[str, Record] = {}
    for game in sorted(games, key=lambda game: game.started):
        if game.waiting_for or game.is_sample:
            continue
        for result in (each for each in game.results if not is_default_name(each.name)):
            same_person = unicodedata.normalize("NFKC", result.name).casefold()
            record = by_name.setdefault(same_person, Record(result.name))
            record.totals.append(result.total or 0)
            record.wins += result.winner
    return sorted(by_name.values(), key=lambda record: (-len(record.totals), record.name))


def _select(db: Database, clause: str, *values: object) -> list[PastGame]:
    with db.reading():
        rows = db.run(f"SELECT id, started, is_sample, results FROM games {clause}", *values)
        return [
            PastGame(
                game_id,
                datetime.fromtimestamp(started, UTC),
                bool(is_sample),
                _RESULTS.validate_json(results),
            )
            for game_id, started, is_sample, results in rows
        ]
