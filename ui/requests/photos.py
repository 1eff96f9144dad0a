"""Requests that turn photos into players' landscapes."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Base64Bytes, Field

from models.errors import InputError
from models.game import Player
from models.hexes import Point
from models.reading import PhotoReading
from sample_photos import SAMPLE_NAMES, sample_photo
from storage.database import Database
from storage.games import add_game, load_table
from storage.history import game_in_progress
from storage.seats import add_seat, save_step
from storage.shots import add_photo, add_shot, load_photo, load_shot
from ui.play import changing, seat_landscapes
from ui.reading import read_again, read_upload
from ui.requests.request import Outcome, Request
from ui.route import Route, View


class Upload(Request):
    type: Literal["photo"]
    name: str
    content: Base64Bytes
    replacing: bool
    _read: tuple[bytes, PhotoReading]

    def prepare(self, db: Database) -> None:
        try:
            self._read = read_upload(self.content)
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    def apply(self, db: Database) -> Outcome:
        jpeg, reading = self._read
        shot = add_shot(db, add_photo(db, jpeg), reading)
        if len(reading.landscapes) == 1:
            tonight = None if self.origin.game else game_in_progress(db)
            is_full = tonight is not None and not tonight.has_room
            return Outcome(
                route=seat_landscapes(db, self.origin, shot, [0], replacing=self.replacing),
                message="The game in progress is full, so this starts a new one." * is_full,
            )
        view = View.CHOOSE if reading.landscapes else View.REPAIR
        return Outcome(route=replace(self.origin, view=view, shot=shot.id))


class Keep(Request):
    type: Literal["keep"]
    landscapes: Annotated[list[int], Field(min_length=1)]
    replacing: bool

    def apply(self, db: Database) -> Outcome:
        shot = load_shot(db, self.origin.shot)
        if not set(self.landscapes) <= set(range(len(shot.reading.landscapes))):
            raise InputError("That landscape is not in this photo.")
        return Outcome(
            route=seat_landscapes(db, self.origin, shot, self.landscapes, replacing=self.replacing)
        )


class Repair(Request):
    type: Literal["repair"]
    taps: tuple[Point, Point, Point]
    replacing: bool
    _reading: PhotoReading

    def prepare(self, db: Database) -> None:
        shot = load_shot(db, self.origin.shot)
        self._reading = read_again(load_photo(db, shot.photo_id), shot.reading.size, self.taps)
        if not self._reading.landscapes:
            raise InputError(
                "No landscape was found there. Tap the middles of three tiles that all touch "
                "each other, or take another photo."
            )

    def apply(self, db: Database) -> Outcome:
        shot = add_shot(db, load_shot(db, self.origin.shot).photo_id, self._reading)
        return Outcome(route=seat_landscapes(db, self.origin, shot, [0], replacing=self.replacing))


class TrySample(Request):
    type: Literal["sample"]
    _reads: list[tuple[bytes, PhotoReading]]

    def prepare(self, db: Database) -> None:
        self._reads = [read_upload(sample_photo(name)) for name in SAMPLE_NAMES]

    def apply(self, db: Database) -> Outcome:
        game_id = add_game(db, is_sample=True)
        with changing(db, game_id):
            for name, (jpeg, reading) in zip(SAMPLE_NAMES, self._reads, strict=True):
                shot = add_shot(db, add_photo(db, jpeg), reading)
                save_step(db, add_seat(db, game_id, Player(name)).photographed(shot, 0))
        return Outcome(route=Route(game_id, load_table(db, game_id).seats[0].id))


Requests = Upload | Keep | Repair | TrySample
