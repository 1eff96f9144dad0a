"""Every change that a phone can ask for, and the one path by which each counts once."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from cascadia_scorer.play.commands import (
    corrections,
    games,
    groups,
    joining,
    log,
    moving,
    photos,
    players,
    regulars,
    rules,
    sample,
    undoing,
)
from cascadia_scorer.play.commands.base import Command, Overtaken
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.room import await_again
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.receipts import add_receipt, find_receipt
from models.errors import InputError
from models.messages import say

AnyCommand = Annotated[
    corrections.Commands
    | games.Commands
    | groups.RenameGroup
    | sample.TrySample
    | joining.Commands
    | log.Commands
    | moving.Commands
    | photos.Commands
    | players.Commands
    | regulars.Commands
    | rules.Commands
    | undoing.Commands,
    Field(discriminator="type"),
]
"""Those that travel as JSON."""
MAKE_ROOM = (games.DeleteGame, photos.DiscardPhoto, regulars.RemoveRegular)
"""These go ahead when storage is full, while other commands wait."""
READ_PHOTOS = (sample.TrySample, photos.Repair)

_MOST_ATTEMPTS = 5


def carry_out(visit: Visit, command_id: str, command: Command) -> Receipt:
    """An `InputError` refuses the command for good; after a `StorageError` it may be sent again."""
    visit = replace(visit, command_id=command_id)
    for _ in range(_MOST_ATTEMPTS):
        if done := _earlier_receipt(visit, command_id):
            return done
        change = command.prepare(visit)
        with suppress(Overtaken), visit.db.transaction():
            if done := _earlier_receipt(visit, command_id):
                return done
            receipt = change()
            if receipt.game:
                await_again(visit, receipt.game)
            text = receipt.model_dump_json(exclude_none=True)
            add_receipt(visit.db, visit.group, command_id, text)
            return receipt
    raise InputError(say("game.busy", "Other phones are changing this game. Try again."))


def _earlier_receipt(visit: Visit, command_id: str) -> Receipt | None:
    text = find_receipt(visit.db, visit.group, command_id)
    return None if text is None else Receipt.model_validate_json(text)
