"""Commands that add, name, move and remove a game's players."""

from __future__ import annotations

from typing import Literal

from models.errors import InputError
from models.holding import Holding
from models.messages import say
from models.table import Seat, Table
from play import assigning, seating
from play.assigning import IfTaken
from play.commands.base import QuickCommand
from play.receipt import Notice, Receipt
from play.seating import Id, Who
from play.visit import Visit, seat_in
from storage import photos, regulars, seats
from storage.errors import NotFound


class AddPlayer(QuickCommand, frozen=True):
    """Somebody who is awaited, or whose score will be typed. With no game, it starts one."""

    type: Literal["add_player"] = "add_player"
    game: Id | None = None
    to: Who = Who()

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table_to_change(self.game or seating.start_game(visit))
        is_named = not self.to.is_unnamed
        spare = (it for it in table.seats if it.is_waiting and not (it.given_name or is_named))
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
        table = visit.table_to_change(self.game)
        giver = holder_in(table, self.holding)
        receipt = assigning.hand_over(visit, table, giver, self.to, self.if_taken)
        if not giver.given_name:
            seating.introduce_phone(visit, table.id, receipt.seat or "")
        return receipt


class MoveToGame(QuickCommand, frozen=True):
    """For a landscape that went to the wrong game. None is a new one."""

    type: Literal["move_to_game"] = "move_to_game"
    game: Id
    holding: Id
    to_game: Id | None = None

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table_to_change(self.game)
        seat = holder_in(table, self.holding)
        if self.to_game == table.id:
            return Receipt(game=table.id, seat=seat.id)
        target = visit.table_to_change(self.to_game or seating.start_game(visit))
        seating.require_room(target)
        seat_id = seats.add_seat(visit.db, target.id, seat.holding_id, is_expected=False)
        if not target.seat_named(seat.given_name):
            seating.name_seat(visit, target, seat_id, Who(name=seat.given_name))
        seating.vacate(visit, table, seat)
        if (seen := seat.holding.sighting) and len(visit.photo(seen.photo_id).sightings) == 1:
            photos.file_photo(visit.db, seen.photo_id, target.id)
        return Receipt(game=target.id, seat=seat_id)


class RemovePlayer(QuickCommand, frozen=True):
    type: Literal["remove_player"] = "remove_player"
    game: Id
    seat: Id
    was_waiting: bool = False
    """As the screen showed it. A landscape that has come since is not removed unseen."""

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table_to_change(self.game)
        seat = table.seat(self.seat)
        if seat and self.was_waiting and not seat.is_waiting:
            raise InputError(
                say("seat.just_filled", "{name}’s landscape has just come in.", name=seat.name)
            )
        if seat:
            seats.remove_seat(visit.db, seat.id)
        return Receipt(game=table.id, notice=Notice.REMOVED)


class RestorePlayer(QuickCommand, frozen=True):
    type: Literal["restore_player"] = "restore_player"
    game: Id
    seat: Id

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table_to_change(self.game)
        removed = seats.load_seats(visit.db, table.id, removed=True)
        for seat in (it for it in removed if it.id == self.seat):
            seating.require_room(table)
            seating.require_unheld(visit, seat.holding)
            seats.restore_seat(visit.db, table.id, seat.id)
            if table.seat_named(seat.given_name):
                seats.name_seat(visit.db, seat.id, "", None)
        return Receipt(game=table.id, seat=seat_in(visit.table(table.id), self.seat).id)


class ClaimPhone(QuickCommand, frozen=True):
    """Says whose phone this is. None means that it is shared."""

    type: Literal["claim_phone"] = "claim_phone"
    regular: Id | None = None

    def apply(self, visit: Visit) -> Receipt:
        if self.regular:
            regulars.load_regular(visit.db, visit.group, self.regular)
        regulars.set_phone_owner(visit.db, visit.group, visit.phone, self.regular)
        return Receipt()


def holder_in(table: Table, holding_id: str) -> Seat:
    for seat in table.seats:
        if seat.holding_id == holding_id:
            return seat
    raise NotFound(say("holding.gone", "That landscape has just been moved or removed."))


Commands = AddPlayer | HandOver | MoveToGame | RemovePlayer | RestorePlayer | ClaimPhone
