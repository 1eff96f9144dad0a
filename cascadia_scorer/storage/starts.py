"""Who started each game, so that two which one table started by mistake can be joined."""

from __future__ import annotations

from cascadia_scorer.storage.database import Database

_SAME_EVENING_SECONDS = 3 * 3600


def add_start(db: Database, game_id: str, phone: str | None) -> None:
    """Notes which phone started a game. A rematch has none."""
    db.run("INSERT INTO starts (game_id, phone) VALUES (?, ?)", game_id, phone)


def parallel_games(db: Database, game_id: str) -> list[str]:
    """The open games that other phones started on the same evening, oldest first."""
    rows = db.run(
        """WITH unplayed AS (SELECT * FROM games JOIN starts ON game_id = games.id
            WHERE group_id = (SELECT group_id FROM games WHERE id = ?1)
            AND is_finished = 0 AND played IS NULL AND joined_id IS NULL)
        SELECT other.id FROM unplayed AS this, unplayed AS other
        WHERE this.id = ?1 AND other.id != ?1 AND (this.phone = other.phone) IS NOT 1
        AND abs(this.started - other.started) < ?2
        AND NOT iif(this.started > other.started, this.stays_apart, other.stays_apart)
        ORDER BY other.started""",
        game_id,
        _SAME_EVENING_SECONDS,
    )
    return [other_id for (other_id,) in rows]


def keep_apart(db: Database, game_id: str) -> None:
    """Stops offering to join this game with any that was started before it."""
    db.run("UPDATE starts SET stays_apart = 1 WHERE game_id = ?", game_id)


def mark_joined(db: Database, game_id: str, into_id: str) -> None:
    db.run("UPDATE starts SET joined_id = ?2 WHERE ?1 IN (game_id, joined_id)", game_id, into_id)


def game_now(db: Database, game_id: str) -> str:
    """The game that this one's players have joined, or else this one."""
    joined_id: str | None = db.value(
        """SELECT joined_id FROM starts WHERE game_id = ?1
        AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = ?1 AND NOT is_removed)""",
        game_id,
    )
    return joined_id or game_id
