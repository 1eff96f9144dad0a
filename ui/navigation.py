"""Where a phone goes once its command is done."""

from __future__ import annotations

from dataclasses import replace

from play.commands.base import Command
from play.commands.games import DeleteGame
from play.commands.imports import OpenGameFile
from play.commands.photos import AddPhoto, FilePhoto, Give, Repair
from play.commands.players import HandOver
from play.commands.regulars import MergeRegulars
from play.filing import first_holder
from play.receipt import Receipt
from play.visit import Visit
from ui.location import Location, View

_QUESTIONS = (View.PHOTO, View.REPAIR, View.CHALLENGE)


def next_location(
    visit: Visit, here: Location, command: Command, receipt: Receipt, then: View | None
) -> Location | None:
    """None to stay. `then` is the view that the button asked for."""
    game, seat = receipt.game or "", receipt.seat or ""
    if receipt.photo:
        return Location(View.PHOTO, game, seat, receipt.photo)
    if then is not None:
        return Location(then, game, seat)
    match command:
        case Give():
            return _after_assigning(visit, command, here, seat)
        case AddPhoto() | FilePhoto() | Repair():
            return Location(View.LANDSCAPE if seat else View.CARDS, game, seat)
        case HandOver():
            return replace(here, seat=seat)
        case OpenGameFile():
            return Location(game=game)
        case DeleteGame() if command.game == here.game:
            return Location()
        case MergeRegulars():
            return Location(View.PLAYERS, topic=command.into)
    return None


def replaces_history(here: Location, command: Command) -> bool:
    """Back skips a question that has been answered, and a thing that is gone."""
    return here.view in _QUESTIONS or isinstance(command, HandOver | DeleteGame | MergeRegulars)


def _after_assigning(visit: Visit, command: Give, here: Location, seat_id: str) -> Location | None:
    """On to checking, once every whole landscape has a player or a retake has found its own."""
    if seat_id == here.seat:
        return Location(View.LANDSCAPE, command.game, seat_id)
    table, photo = visit.table(command.game), visit.photo(command.photo)
    holders = {it.number: table.holder(photo.id, it.number) for it in photo.sightings}
    if all(holders[it.number] or it.reading.cut_off for it in photo.sightings):
        first = first_holder(table, photo.id)
        return Location(View.LANDSCAPE, table.id, first.id) if first else None
    return None
