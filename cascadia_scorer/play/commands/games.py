"""Commands that finish, reopen and delete a game, and those that follow its result."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from cascadia_scorer.play import rematches
from cascadia_scorer.play.commands.base import Change, Command, Overtaken, QuickCommand
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.scores import account_of, keep_results, work_out_results
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.play.visit import Visit, seat_in
from cascadia_scorer.storage import games, seats
from models.errors import InputError
from models.messages import say
from models.table import Seat, Table

GoalId = Annotated[str, Field(pattern=r"^[a-z]{1,12}-\d{1,2}(\.\w{1,8})?$")]


class Finish(Command, frozen=True):
    """A player has confirmed the cards and that everybody is in. What is open stays as a caveat."""

    type: Literal["finish"] = "finish"
    game: Id
    shown: Id
    """The `stamp` of the game that the player saw."""

    def prepare(self, visit: Visit) -> Change:
        table = visit.table(self.game)
        if table.is_finished:
            return lambda: Receipt(game=table.id)
        if not table.seats:
            raise InputError(say("open.nobody", "This game has no landscape yet."))
        for animal in table.setup.contested:
            raise InputError(
                say(
                    "open.contested",
                    "The photos show more than one {animal} card. Tap the one that you played.",
                    animal=animal,
                )
            )
        table = replace(table, setup=table.setup.confirmed())
        account = account_of(table)
        for point in account.points:
            if point.blocks:
                raise InputError(point.message)
        if self.shown != stamp(table):
            raise InputError(
                say(
                    "finish.overtaken",
                    "The cards or the players have just changed. Look again, then confirm.",
                )
            )
        table = replace(table, caveat=account.caveat)
        worked_out = work_out_results(table.game, table.caveat, table.seats)

        def change() -> Receipt:
            _require_unchanged(visit, table)
            games.save_setup(visit.db, table.id, table.setup)
            games.mark_finished(visit.db, table.id, visit.zone)
            keep_results(visit.db, table, worked_out)
            rematches.carry_players(visit, table)
            visit.changed(table.id, None)
            return Receipt(game=table.id)

        return change


class ConfirmResult(Command, frozen=True):
    """Lets a finished game count, though it is impossible or incomplete."""

    type: Literal["confirm_result"] = "confirm_result"
    game: Id

    def prepare(self, visit: Visit) -> Change:
        table = visit.table(self.game)
        if not (table.is_finished and table.caveat and table.caveat.needs_confirming):
            return lambda: Receipt(game=table.id)
        confirmed = replace(table, caveat=replace(table.caveat, needs_confirming=False))
        worked_out = work_out_results(table.game, table.caveat, table.seats)

        def change() -> Receipt:
            _require_unchanged(visit, table)
            keep_results(visit.db, confirmed, worked_out)
            visit.changed(table.id, None)
            return Receipt(game=table.id)

        return change


class Reopen(QuickCommand, frozen=True):
    type: Literal["reopen"] = "reopen"
    game: Id

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table(self.game)
        games.mark_open(visit.db, table.id)
        visit.changed(table.id, None)
        return Receipt(game=table.id)


class DeleteGame(QuickCommand, frozen=True):
    type: Literal["delete_game"] = "delete_game"
    game: Id

    def apply(self, visit: Visit) -> Receipt:
        games.delete_game(visit.db, visit.group, self.game)
        visit.changed(self.game, None)
        return Receipt(notice=Notice.DELETED)


class _Claim(Command, frozen=True):
    """It changes no score, so a finished game takes it."""

    game: Id
    seat: Id

    def prepare(self, visit: Visit) -> Change:
        table = visit.table(self.game)
        claimed = self.claim(seat_in(table, self.seat))
        seated = [claimed if it.id == claimed.id else it for it in table.seats]
        worked_out = (
            work_out_results(table.game, table.caveat, seated) if table.is_finished else None
        )

        def change() -> Receipt:
            _require_unchanged(visit, table)
            seats.save_claims(visit.db, claimed)
            if worked_out:
                keep_results(visit.db, table, worked_out)
            visit.changed(table.id, None)
            return Receipt(game=table.id, seat=claimed.id)

        return change

    @abstractmethod
    def claim(self, seat: Seat) -> Seat: ...


class Vouch(_Claim, frozen=True):
    """Ticks a goal that the table cannot show."""

    type: Literal["vouch"] = "vouch"
    goal: GoalId
    is_met: bool

    def claim(self, seat: Seat) -> Seat:
        others = seat.vouched - {self.goal}
        return replace(seat, vouched=others | {self.goal} if self.is_met else others)


class PickAchievement(_Claim, frozen=True):
    type: Literal["pick_achievement"] = "pick_achievement"
    achievement: GoalId | None

    def claim(self, seat: Seat) -> Seat:
        return replace(seat, pick=self.achievement)


def _require_unchanged(visit: Visit, table: Table) -> None:
    if visit.revision(table.id) != table.revision:
        raise Overtaken


Commands = Finish | ConfirmResult | Reopen | DeleteGame | Vouch | PickAchievement
