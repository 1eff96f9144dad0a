"""The command that names a group on a public server."""

from __future__ import annotations

from typing import Literal

from models.game import Player
from play.commands.base import QuickCommand
from play.receipt import Receipt
from play.seating import Name
from play.visit import Visit
from storage import groups


class RenameGroup(QuickCommand, frozen=True):
    type: Literal["rename_group"] = "rename_group"
    name: Name = ""

    def apply(self, visit: Visit) -> Receipt:
        name = " ".join(Player(self.name).name.split())  # As printable as a player's.
        groups.rename_group(visit.db, visit.group, name)
        visit.changed(None)
        return Receipt()
