"""What a group on a public server can do with itself."""

from __future__ import annotations

import time
from datetime import timedelta

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import groups
from cascadia_scorer.storage.database import Database

NO_GROUP = ""
"""That of a visitor who has stored nothing yet. It owns nothing, so every list is empty."""


def delete_group(visit: Visit) -> None:
    """Deletes it, and tells every phone that shows any of it."""
    game_ids = groups.game_ids(visit.db, visit.group)
    groups.delete_group(visit.db, visit.group)
    for game_id in (None, *game_ids):
        visit.on_change(visit.group, game_id)


def delete_idle(db: Database, age: timedelta) -> list[str]:
    """Deletes the groups that have not changed for so long, and returns them."""
    idle = groups.idle_groups(db, time.time() - age.total_seconds())
    for group in idle:
        groups.delete_group(db, group)
    return idle
