"""Requests that change one player's landscape or Nature count."""

from __future__ import annotations

from abc import abstractmethod
from typing import Literal

from models import edits
from models.errors import InputError
from models.hexes import Hex
from models.table import Seat
from models.tiles import Animal, Habitat, Tile
from storage.database import Database
from storage.seats import move_step, save_step
from ui.play import changing
from ui.requests.request import Outcome, Request


class _Correction(Request):
    shot: str | None
    """The reading that the phone showed. Under another one, its places mean other tiles."""

    def apply(self, db: Database) -> Outcome:
        with changing(db, self.origin.game) as table:
            seat = table.seat(self.origin.seat)
            if not seat:
                raise InputError("That player has been removed.")
            if self.shot != (seat.shot.id if seat.shot else None):
                raise InputError("This landscape's photo has just changed. Check the new one.")
            if (corrected := self.correct(seat)) != seat:
                save_step(db, corrected)
        return Outcome()

    @abstractmethod
    def correct(self, seat: Seat) -> Seat: ...


class SetAnimal(_Correction):
    type: Literal["animal"]
    place: Hex
    animal: Animal | None

    def correct(self, seat: Seat) -> Seat:
        return edits.set_animal(seat, self.place, self.animal)


class PaintHalf(_Correction):
    type: Literal["paint"]
    place: Hex
    first_edge: int
    habitat: Habitat

    def correct(self, seat: Seat) -> Seat:
        return edits.paint_half(seat, self.place, self.first_edge, self.habitat)


class Turn(_Correction):
    type: Literal["turn"]
    place: Hex
    steps: int

    def correct(self, seat: Seat) -> Seat:
        return edits.turn_tile(seat, self.place, self.steps)


class Put(_Correction):
    type: Literal["put"]
    place: Hex
    tile: Tile | None

    def correct(self, seat: Seat) -> Seat:
        return edits.put_tile(seat, self.place, self.tile)


class Confirm(_Correction):
    type: Literal["confirm"]
    place: Hex

    def correct(self, seat: Seat) -> Seat:
        return edits.confirm_place(seat, self.place)


class AddNature(_Correction):
    type: Literal["nature"]
    count: int

    def correct(self, seat: Seat) -> Seat:
        return edits.add_nature(seat, self.count)


class UndoOrRedo(Request):
    type: Literal["undo", "redo"]

    def apply(self, db: Database) -> Outcome:
        with changing(db, self.origin.game):
            move_step(db, self.origin.seat, -1 if self.type == "undo" else 1)
        return Outcome()


Requests = SetAnimal | PaintHalf | Turn | Put | Confirm | AddNature | UndoOrRedo
