"""Giving a landscape to a player. Giving it twice is giving it once; to another, moves it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from cascadia_scorer.play import seating, steps
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import regulars, seats
from cascadia_scorer.storage.formats.reseatings import ReseatingKind
from models.errors import InputError
from models.holding import Holding
from models.messages import say
from models.photos import Sighting
from models.table import Seat, Table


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
    steps.save(visit, seat.holding_id, seat.holding.photographed(sighting))
    return Receipt(game=table.id, seat=seat.id, notice=_replacement_notice(seat))


def hand_over(
    visit: Visit, table: Table, giver: Seat, who: Who, if_taken: IfTaken | None = None
) -> Receipt:
    """Gives away all that `giver` holds, with its corrections, as one step for both players."""
    receiver = seating.seated(visit, table, who)
    if receiver is giver or (not receiver and who.is_unnamed):
        return Receipt(game=table.id, seat=giver.id)
    kind = _kind_of_handing(giver, receiver, if_taken)
    with steps.reseating(visit, kind, table.id):
        if not receiver:
            return _to_newcomer(visit, table, giver, who)
        if kind is ReseatingKind.SWAP:
            seating.swap_holdings(visit, giver, receiver)
            return Receipt(game=table.id, seat=receiver.id, notice=Notice.SWAPPED)
        return _to_player(visit, table, giver, receiver)


def _kind_of_handing(giver: Seat, receiver: Seat | None, if_taken: IfTaken | None) -> ReseatingKind:
    if not receiver or receiver.is_waiting:
        return ReseatingKind.NAMING
    if _decision(receiver, if_taken) == "swap":
        return ReseatingKind.SWAP
    if giver.is_waiting:  # Its photo has been undone since the screen was drawn.
        raise InputError(seating.HOLDING_GONE)
    return ReseatingKind.REPLACEMENT


def _to_player(visit: Visit, table: Table, giver: Seat, receiver: Seat) -> Receipt:
    """What the receiver held is kept, with no seat, for Undo."""
    seats.hand_holding(visit.db, receiver.id, giver.holding_id)
    merged = receiver.holding.replaced_by(giver.holding)
    steps.save(visit, giver.holding_id, merged)
    notice = _replacement_notice(receiver)
    if notice and giver.given_name:  # Only the landscape was said to go, not its player.
        seats.expect_seat(visit.db, giver.id)
        giver, notice = replace(giver, is_expected=True), Notice.STILL_AWAITED
    elif not notice and receiver.holding.typed_numbers() - merged.typed_numbers():
        notice = Notice.NUMBER_REPLACED
    seating.vacate(visit, table, giver)
    return Receipt(game=table.id, seat=receiver.id, notice=notice)


def _replacement_notice(seat: Seat) -> Notice | None:
    if seat.is_waiting:
        return None
    return Notice.TYPED_REPLACED if seat.holding.is_typed_only else Notice.RETAKEN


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
