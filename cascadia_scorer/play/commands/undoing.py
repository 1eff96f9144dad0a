"""Undo and Redo. Each names the step that its button showed, and takes no other."""

from __future__ import annotations

from typing import Literal

from cascadia_scorer.play import seating, steps
from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import seats
from cascadia_scorer.storage.steps import Direction, Step, is_done, next_step
from models.errors import InputError
from models.messages import say


class _Walk(QuickCommand, frozen=True):
    game: Id
    holding: Id
    step: Id
    """The id of the command that made it."""

    def walk(self, visit: Visit, direction: Direction) -> Receipt:
        table = seating.open_table(visit, self.game)
        seat = seating.holder_in(table, self.holding)
        step = next_step(visit.db, self.holding, direction)
        if not step or self.step != step.id:
            return Receipt(game=table.id, seat=seat.id, notice=self.missed(visit))
        self.require_consent(visit, step)
        with steps.moving_cards(visit, table.id):
            steps.take(visit, seat, step, direction)
        visit.changed(table.id)
        # The phone follows its landscape, unless that has left the table.
        row = seats.seat_with(visit.db, self.holding)
        return Receipt(game=row.game_id if row else table.id, seat=row.id if row else seat.id)

    def missed(self, visit: Visit) -> Notice:
        """Why the step that was named is not the next one."""
        return Notice.NOTHING_TO_REDO

    def require_consent(self, visit: Visit, step: Step) -> None:
        """Refuses a step that the player has not knowingly chosen."""


class Undo(_Walk, frozen=True):
    type: Literal["undo"] = "undo"
    is_anothers: bool = False
    """The player was told that the last change came from another phone."""

    def apply(self, visit: Visit) -> Receipt:
        return self.walk(visit, Direction.UNDO)

    def missed(self, visit: Visit) -> Notice:
        if is_done(visit.db, self.holding, self.step):
            raise InputError(
                say(
                    "undo.overtaken",
                    "This landscape has been changed again since, so nothing was undone.",
                )
            )
        return Notice.NOTHING_TO_UNDO

    def require_consent(self, visit: Visit, step: Step) -> None:
        if steps.is_anothers(visit, step) and not self.is_anothers:
            raise InputError(
                say(
                    "undo.anothers",
                    "Another phone has just changed this landscape, so nothing was undone.",
                )
            )


class Redo(_Walk, frozen=True):
    type: Literal["redo"] = "redo"

    def apply(self, visit: Visit) -> Receipt:
        return self.walk(visit, Direction.REDO)


Commands = Undo | Redo
