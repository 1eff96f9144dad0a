"""Giving a landscape to a player. Giving it twice is giving it once; to another, moves it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Literal

from pydantic import BaseModel

from cascadia_scorer.play import looks, seating, steps
from cascadia_scorer.play.additions import Addition
from cascadia_scorer.play.looks import Match
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import photos, regulars, seats
from cascadia_scorer.storage.formats.reseatings import ReseatingKind
from models.errors import InputError
from models.holding import Holding
from models.joined import Look
from models.messages import say
from models.photos import Sighting
from models.table import Seat, Table


class IfTaken(BaseModel, frozen=True):
    """What to do about the landscape or typed scores that the receiver already has."""

    action: Literal["swap", "join"]
    holding: Id
    """The receiver's, as the player who decided was shown it."""


def give_unheld(
    visit: Visit, table: Table, sighting: Sighting, who: Who, if_taken: IfTaken | None = None
) -> Receipt:
    """Gives somebody a landscape of a photo that nobody has."""
    fresh = Holding().photographed(sighting)
    seating.require_unheld(visit, fresh)
    receiver = seating.seated(visit, table, who)
    if not receiver:
        return Receipt(game=table.id, seat=seating.add_player(visit, table, who, fresh))
    if not receiver.is_waiting and _decision(receiver, if_taken) != "join":
        raise _taken(receiver)
    if not receiver.holding.landscape:
        return photograph(visit, table, receiver, sighting)
    addition = add_look(visit, _required_match(visit, receiver, sighting.looks), sighting)
    return Receipt(game=table.id, seat=receiver.id, added=(addition,))


def photograph(visit: Visit, table: Table, seat: Seat, sighting: Sighting) -> Receipt:
    """Gives a player their first look, as a step, so that Undo brings back what they had typed."""
    steps.save(visit, seat.holding_id, seat.holding.photographed(sighting))
    notice = None if seat.is_waiting else Notice.TYPED_REPLACED
    return Receipt(game=table.id, seat=seat.id, notice=notice)


def add_look(visit: Visit, match: Match, sighting: Sighting) -> Addition:
    """Adds a photo's landscape to the one that it matches, if it shows anything new."""
    seat, before = match.seat, match.seat.holding
    after = looks.with_looks(before, [sighting.looks[0].moved(match.comparison.alignment)])
    if after != before:
        steps.save(visit, seat.holding_id, after)
    for photo in map(visit.photo, before.photo_ids - after.photo_ids):
        if not photo.is_pending:
            photos.release_photo(visit.db, photo.id)
    return Addition.of(seat.given_name, before, after)


def hand_over(
    visit: Visit, table: Table, giver: Seat, who: Who, if_taken: IfTaken | None = None
) -> Receipt:
    """Gives away all that `giver` holds, with its corrections, as one step for both players."""
    receiver = seating.seated(visit, table, who)
    if receiver is giver or (not receiver and who.is_unnamed):
        return Receipt(game=table.id, seat=giver.id)
    if receiver and not receiver.is_waiting and _decision(receiver, if_taken) == "swap":
        with steps.reseating(visit, ReseatingKind.SWAP, table.id):
            seating.swap_holdings(visit, giver, receiver)
        return Receipt(game=table.id, seat=receiver.id, notice=Notice.SWAPPED)
    with steps.reseating(visit, ReseatingKind.NAMING, table.id):
        if receiver:
            return to_player(visit, table, giver, receiver)
        return _to_newcomer(visit, table, giver, who)


def join_repeats(visit: Visit, game_id: str) -> Receipt | None:
    """Leaves one player with any landscape that two have. A second name is awaited again.

    It belongs inside `steps.reseating`.
    """
    table = visit.table(game_id)
    for first, second in combinations(table.seats, 2):
        is_later_named = second.given_name and not first.given_name
        receiver, giver = (second, first) if is_later_named else (first, second)
        found = looks.match(visit, receiver, looks.evidence(giver.holding))
        if found and found.is_sure:
            receipt = to_player(visit, table, giver, receiver)
            return join_repeats(visit, game_id) or receipt
    return None


def to_player(visit: Visit, table: Table, giver: Seat, receiver: Seat) -> Receipt:
    """Makes one holding of the two. The receiver's own is kept, with no seat, for Undo."""
    given, had = giver.holding, receiver.holding
    if had.landscape:
        found = _required_match(visit, receiver, looks.evidence(given))
        given = looks.merged(given, had, found.comparison.alignment.inverse())
    elif giver.is_waiting and not receiver.is_waiting:  # It has been undone since it was shown.
        raise InputError(seating.HOLDING_GONE)
    both = had.replaced_by(given)
    seats.hand_holding(visit.db, receiver.id, giver.holding_id)
    steps.save(visit, giver.holding_id, both)
    notice = None
    if giver.given_name and not receiver.is_waiting:  # The landscape goes, but not its player.
        seats.expect_seat(visit.db, giver.id)
        giver, notice = replace(giver, is_expected=True), Notice.STILL_AWAITED
    elif had.landscape:
        notice = Notice.ONE_LANDSCAPE
    elif had.is_typed_only:
        notice = Notice.TYPED_REPLACED
    elif had.typed_numbers() - both.typed_numbers():
        notice = Notice.NUMBER_REPLACED
    seating.vacate(visit, table, giver)
    return Receipt(game=table.id, seat=receiver.id, notice=notice)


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


def _required_match(visit: Visit, seat: Seat, shown: Sequence[Look]) -> Match:
    if found := looks.match(visit, seat, shown):
        return found
    raise InputError(
        say("seat.different", "That is not the landscape that {name} has now.", name=seat.name)
    )


def _decision(receiver: Seat, if_taken: IfTaken | None) -> str:
    if not (if_taken and if_taken.holding == receiver.holding_id):
        raise _taken(receiver)
    return if_taken.action


def _taken(seat: Seat) -> InputError:
    return InputError(
        say(
            "seat.taken",
            "{name} already has a landscape. Tap that name to see what you can do.",
            name=seat.name,
        )
    )
