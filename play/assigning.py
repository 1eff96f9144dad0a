"""Giving a landscape to a player. Giving it twice is giving it once; to another, moves it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from models.errors import InputError
from models.holding import Holding
from models.messages import say
from models.photos import Sighting
from models.table import Seat, Table
from play import seating
from play.receipt import Notice, Receipt
from play.seating import Id, Who
from play.visit import Visit
from storage import holdings, regulars, seats


class IfTaken(BaseModel, frozen=True):
    """What to do about the landscape that the receiver already has."""

    action: Literal["swap", "replace"]
    holding: Id
    sighting: Id | None
    """With `holding`, what the player who decided was shown."""

    def applies_to(self, seat: Seat) -> bool:
        return (self.holding, self.sighting) == (seat.holding_id, seat.holding.sighting_id)


def give_unheld(
    visit: Visit, table: Table, sighting: Sighting, who: Who, if_taken: IfTaken | None = None
) -> Receipt:
    """A landscape that nobody in this game has."""
    fresh = Holding().photographed(sighting)
    seating.require_unheld(visit, fresh)
    receiver = seating.seated(visit, table, who)
    if not receiver:
        return Receipt(game=table.id, seat=seating.add_player(visit, table, who, fresh))
    if not receiver.is_waiting and _decision(receiver, if_taken) != "replace":
        raise _taken(receiver)
    return photograph(visit, table, receiver, sighting)


def photograph(visit: Visit, table: Table, seat: Seat, sighting: Sighting) -> Receipt:
    """As a step, so that Undo brings back what was there."""
    holding = seat.holding.photographed(sighting)
    holdings.save_step(visit.db, seat.holding_id, holding, visit.phone)
    notice = None if seat.is_waiting else Notice.RETAKEN
    return Receipt(game=table.id, seat=seat.id, notice=notice)


def hand_over(
    visit: Visit, table: Table, giver: Seat, who: Who, if_taken: IfTaken | None = None
) -> Receipt:
    """All that `giver` holds, with its corrections."""
    receiver = seating.seated(visit, table, who)
    if receiver is giver or (not receiver and who.is_unnamed):
        return Receipt(game=table.id, seat=giver.id)
    if not receiver:
        return _to_newcomer(visit, table, giver, who)
    receipt = Receipt(game=table.id, seat=receiver.id)
    if receiver.is_waiting:
        seats.hand_holding(visit.db, receiver.id, giver.holding_id)
    elif _decision(receiver, if_taken) == "swap":
        seating.swap_holdings(visit, giver, receiver)
        return receipt.model_copy(update={"notice": Notice.SWAPPED})
    else:
        kept = receiver.holding.landmark_cards
        holding = replace(giver.holding, landmark_cards=giver.holding.landmark_cards or kept)
        holdings.save_step(visit.db, receiver.holding_id, holding, visit.phone)
        if giver.given_name:  # Only the landscape was said to go, not its player.
            seats.expect_seat(visit.db, giver.id)
            giver = replace(giver, is_expected=True)
        notice = Notice.STILL_AWAITED if giver.given_name else Notice.RETAKEN
        receipt = receipt.model_copy(update={"notice": notice})
    seating.vacate(visit, table, giver)
    return receipt


def _to_newcomer(visit: Visit, table: Table, giver: Seat, who: Who) -> Receipt:
    """A named player who was awaited is awaited again; anybody else was just misnamed."""
    seat_id, notice = giver.id, None
    if giver.is_expected and giver.given_name and not giver.is_waiting and table.has_room:
        seat_id = seats.add_seat(visit.db, table.id, giver.holding_id, is_expected=False)
        seating.vacate(visit, table, giver)
        notice = Notice.STILL_AWAITED
    elif giver.given_name:  # What is still on its way to the old name must not reach the new one.
        seat_id = seats.renew_id(visit.db, giver.id)
    seating.name_seat(visit, table, seat_id, who)
    regulars.forget_unseated(visit.db, visit.group)
    return Receipt(game=table.id, seat=seat_id, notice=notice)


def _decision(receiver: Seat, if_taken: IfTaken | None) -> str:
    if not (if_taken and if_taken.applies_to(receiver)):
        raise _taken(receiver)
    return if_taken.action


def _taken(seat: Seat) -> InputError:
    return InputError(
        say(
            "seat.taken",
            "{name} already has a landscape. Tap that name to swap or replace it.",
            name=seat.name,
        )
    )
