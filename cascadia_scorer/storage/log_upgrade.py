"""Gives the games of an older database what schema 3 keeps for the log."""

from __future__ import annotations

from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.days import work_out_days
from cascadia_scorer.storage.tallies import tally_afresh


def upgrade(db: Database) -> None:
    """Their days are guesses until a phone says which time zone the group plays in."""
    db.run("UPDATE games SET is_day_guessed = 1 WHERE played IS NOT NULL")
    # A file that gave a day alone was saved as midnight by this machine's clock.
    db.run(
        """UPDATE games SET is_day_guessed = 0, day = date(played, 'unixepoch', 'localtime')
        WHERE played = round(played) AND time(played, 'unixepoch', 'localtime') = '00:00:00'"""
    )
    for (group,) in db.run("SELECT id FROM groups"):
        work_out_days(db, group, None)
        tally_afresh(db, group)
