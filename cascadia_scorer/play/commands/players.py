"""Commands that add, name, move and remove a game's players."""

from __future__ import annotations

from typing import Literal

from cascadia_scorer.play import assigning, looks, seating, steps
from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Who, holder_in
from cascadia_scorer.play.visit import Visit, seat_in
from cascadia_scorer.storage import holdings, regulars, seats, starts
from cascadia_scorer.storage.formats.reseatings import ReseatingKind
from models.errors import InputError
from models.holding import Holding
from models.messages import say


class AddPlayer(QuickCommand, frozen=True):
    """Adds a player whose photo is to come, or whose score will be typed.

    With no game, it starts one.
    """

    type: Literal["add_player"] = "add_player"
    game: Id | None = None
    to: Who = Who()

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game or seating.start_game(visit))
        is_named = not self.to.is_unnamed
        blank = (it for it in table.seats if it.is_waiting and not (it.given_name or is_named))
        # Two phones that type at once must not type into one seat.
        spare = (it for it in blank if holdings.claim(visit.db, it.holding_id, visit.phone))
        if seat := seating.seated(visit, table, self.to) or next(spare, None):
            return Receipt(game=table.id, seat=seat.id)
        seat_id = seating.add_player(visit, table, self.to, Holding(), is_expected=is_named)
        return Receipt(game=table.id, seat=seat_id)


class HandOver(QuickCommand, frozen=True):
    """Says whose a landscape or a typed score is, wherever it lies now."""

    type: Literal["hand_over"] = "hand_over"
    game: Id
    holding: Id
    to: Who = Who()
    if_taken: IfTaken | None = None

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game)
        giver = holder_in(table, self.holding)
        receipt = assigning.hand_over(visit, table, giver, self.to, self.if_taken)
        if not giver.given_name:
            seating.introduce_phone(visit, table.id, receipt.seat or "")
        return receipt


class MoveToGame(QuickCommand, frozen=True):
    """Moves a landscape that went to the wrong game. None is a new game."""

    type: Literal["move_to_game"] = "move_to_game"
    game: Id
    holding: Id
    to_game: Id | None = None

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game)
        seat = holder_in(table, self.holding)
        target = seating.begin_change(visit, self.to_game or _start_apart(visit))
        if target.id == table.id:
            return Receipt(game=table.id, seat=seat.id)
        seating.require_room(target)
        with (
            steps.moving_cards(visit, table.id),
            steps.moving_cards(visit, target.id),
            steps.reseating(visit, ReseatingKind.MOVE, table.id, target.id),
        ):
            seat_id = seats.add_seat(visit.db, target.id, seat.holding_id, is_expected=False)
            if not target.seat_named(seat.given_name):
                seating.name_seat(visit, target, seat_id, Who(name=seat.given_name))
            seating.vacate(visit, table, seat)
            joined = assigning.join_repeats(visit, target.id)
        seating.gather_photos(visit, target.id)
        return joined or Receipt(game=target.id, seat=seat_id)


def _start_apart(visit: Visit) -> str:
    game_id = seating.start_game(visit)
    starts.keep_apart(visit.db, game_id)
    return game_id


class RemovePlayer(QuickCommand, frozen=True):
    type: Literal["remove_player"] = "remove_player"
    game: Id
    seat: Id
    was_waiting: bool = False
    """As the screen showed it. A landscape that has come since is not removed unseen."""

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game)
        seat = table.seat(self.seat)
        if seat and self.was_waiting and not seat.is_waiting:
            raise InputError(
                say("seat.just_filled", "{name}’s landscape has just come in.", name=seat.name)
            )
        if seat:
            with steps.moving_cards(visit, table.id):
                seats.remove_seat(visit.db, seat.id)
        return Receipt(game=table.id, notice=Notice.REMOVED)


class RestorePlayer(QuickCommand, frozen=True):
    type: Literal["restore_player"] = "restore_player"
    game: Id
    seat: Id

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game)
        removed = seats.load_seats(visit.db, table.id, removed=True)
        for seat in (it for it in removed if it.id == self.seat):
            seating.require_room(table)
            seating.require_unheld(visit, seat.holding)
            if any(it.is_sure for it in looks.matches(visit, table, looks.evidence(seat.holding))):
                raise InputError(seating.ALREADY_HELD)
            with steps.moving_cards(visit, table.id):
                seats.restore_seat(visit.db, table.id, seat.id)
            is_taken = table.seat_named(seat.given_name) or table.seat_of(seat.regular_id)
            if is_taken or not seat.regular_id:  # A name that is taken gets a number.
                seating.name_seat(visit, table, seat.id, Who(name=seat.given_name))
            notice = Notice.NAME_TAKEN if is_taken else None
            return Receipt(game=table.id, seat=seat.id, notice=notice)
        return Receipt(game=table.id, seat=seat_in(table, self.seat).id)


class ClaimPhone(QuickCommand, frozen=True):
    """Says whose phone this is. None means that it is shared."""

    type: Literal["claim_phone"] = "claim_phone"
    regular: Id | None = None

    def apply(self, visit: Visit) -> Receipt:
        if self.regular:
            regulars.load_regular(visit.db, visit.group, self.regular)
        regulars.set_phone_owner(visit.db, visit.group, visit.phone, self.regular)
        return Receipt()


Commands = AddPlayer | HandOver | MoveToGame | RemovePlayer | RestorePlayer | ClaimPhone
