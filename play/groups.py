"""What a group on a public server can do with itself."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Literal

from models.errors import InputError
from models.game import Player
from models.table import Table
from play.commands.base import QuickCommand
from play.receipt import Receipt
from play.seating import Name
from play.visit import Visit
from storage import groups, photos
from storage.database import Database

NO_GROUP = ""
"""That of a visitor who has stored nothing yet. It owns nothing, so every list is empty."""


class RenameGroup(QuickCommand, frozen=True):
    type: Literal["rename_group"] = "rename_group"
    name: Name = ""

    def apply(self, visit: Visit) -> Receipt:
        name = " ".join(Player(self.name).name.split())  # As printable as a player's.
        groups.rename_group(visit.db, visit.group, name)
        visit.changed(None)
        return Receipt()


def create(db: Database) -> tuple[str, str]:
    """A new group's id and key."""
    return groups.add_group(db)


def opened_by(db: Database, key: str) -> str | None:
    return groups.group_with_key(db, key)


def name_of(visit: Visit) -> str:
    return groups.group_name(visit.db, visit.group)


def offer_key(visit: Visit) -> str:
    return groups.offer_key(visit.db, visit.group)


def delete(visit: Visit) -> None:
    game_ids = groups.game_ids(visit.db, visit.group)
    groups.delete_group(visit.db, visit.group)
    for game_id in (None, *game_ids):
        visit.on_change(visit.group, game_id)


def delete_idle(db: Database, age: timedelta) -> list[str]:
    """Returns those that went."""
    idle = groups.idle_groups(db, time.time() - age.total_seconds())
    for group in idle:
        groups.delete_group(db, group)
    return idle


def every_game(visit: Visit) -> Iterator[Table]:
    for game_id in groups.game_ids(visit.db, visit.group):
        with suppress(InputError):  # Deleted meanwhile, or damaged.
            yield visit.table(game_id)


def every_picture(visit: Visit) -> Iterator[tuple[str, str | None, bytes]]:
    """The photo's id, its game's, and the JPEG."""
    for photo_id, game_id in groups.photo_ids(visit.db, visit.group):
        with suppress(InputError):
            yield photo_id, game_id, photos.load_picture(visit.db, visit.group, photo_id)
