"""Every change that a phone can ask for, and the one path by which each counts once."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from models.errors import InputError
from models.messages import say
from play.commands import corrections, games, imports, photos, players, regulars, rules
from play.commands.base import Command, Overtaken
from play.receipt import Receipt
from play.visit import Visit
from storage.receipts import add_receipt, find_receipt

AnyCommand = Annotated[
    corrections.Commands
    | games.Commands
    | imports.TrySample
    | photos.Commands
    | players.Commands
    | regulars.Commands
    | rules.Commands,
    Field(discriminator="type"),
]
"""Those that travel as JSON."""

_MOST_ATTEMPTS = 5


def carry_out(visit: Visit, command_id: str, command: Command) -> Receipt:
    """An `InputError` refuses the command for good; after a `StorageError` it may be sent again."""
    for _ in range(_MOST_ATTEMPTS):
        if done := _earlier_receipt(visit, command_id):
            return done
        change = command.prepare(visit)
        with suppress(Overtaken), visit.db.transaction():
            if done := _earlier_receipt(visit, command_id):
                return done
            receipt = change()
            text = receipt.model_dump_json(exclude_none=True)
            add_receipt(visit.db, visit.group, command_id, text)
            return receipt
    raise InputError(say("game.busy", "Other phones are changing this game. Try again."))


def _earlier_receipt(visit: Visit, command_id: str) -> Receipt | None:
    text = find_receipt(visit.db, visit.group, command_id)
    return None if text is None else Receipt.model_validate_json(text)
