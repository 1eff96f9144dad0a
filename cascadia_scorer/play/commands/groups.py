"""The command that names a group on a public server."""

from __future__ import annotations

from typing import Literal

from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.seating import Name
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import groups
from models.quoting import printable


class RenameGroup(QuickCommand, frozen=True):
    type: Literal["rename_group"] = "rename_group"
    name: Name = ""

    def apply(self, visit: Visit) -> Receipt:
        name = " ".join(printable(self.name).split())
        groups.rename_group(visit.db, visit.group, name)
        visit.changed(None)
        return Receipt()
