"""Commands that take photos in and turn them into players' landscapes."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from cascadia_scorer.play import assigning, cards, filing, looks, placing, seating, steps
from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands.base import Change, Command, QuickCommand
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Who
from cascadia_scorer.play.visit import Visit, seat_in
from cascadia_scorer.storage import games, holdings, photos, sightings
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from models.errors import InputError
from models.messages import say
from models.photos import SavedPhoto, Sighting, number_among
from models.reading import LandscapeReading
from models.table import Seat
from vision.looks import MOST_LOOKS

_Pixel = Annotated[float, Field(ge=0, le=1e6)]
_Tap = tuple[_Pixel, _Pixel]


class AddPhoto(Command, frozen=True):
    """Reads a photo and files it. It comes as a file, by a route of its own."""

    content: bytes
    to: Destination = Destination()
    batch: Id
    taken: date | None = None
    """The day that the camera wrote into the file."""

    def prepare(self, visit: Visit) -> Change:
        digest = hashlib.sha256(self.content).hexdigest()
        jpeg, reading = visit.reader.read(self.content)

        def change() -> Receipt:
            db, group = visit.db, visit.group
            self._drop_failed_attempt(visit)
            if known := photos.live_copy(db, group, digest):
                return self._again(visit, visit.photo(known))
            photo_id = photos.add_photo(
                db,
                group,
                jpeg,
                reading,
                phone=visit.phone,
                batch=self.batch,
                digest=digest,
                taken=self.taken,
            )
            return filing.file_arrival(visit, visit.photo(photo_id), self.to)

        return change

    def _drop_failed_attempt(self, visit: Visit) -> None:
        with suppress(NotFound):
            if self.to.instead_of and not visit.photo(self.to.instead_of).sightings:
                DiscardPhoto(photo=self.to.instead_of).apply(visit)

    def _again(self, visit: Visit, photo: SavedPhoto) -> Receipt:
        is_for_its_cards = self.to.is_for_cards and self.to.game == photo.game_id
        if filing.is_held(visit, photo) and not is_for_its_cards:
            return filing.whereabouts(visit, photo, Notice.SAME_PHOTO)
        return filing.file_arrival(visit, photo, self.to)


class FilePhoto(QuickCommand, frozen=True):
    """Says which game a photo, and those chosen with it, belong to. None is a new game."""

    type: Literal["file_photo"] = "file_photo"
    photo: Id
    game: Id | None = None

    def apply(self, visit: Visit) -> Receipt:
        photo = visit.photo(self.photo)
        is_filed = games.is_open(visit.db, visit.group, photo.game_id)
        if filing.is_held(visit, photo) or (is_filed and self.game in (None, photo.game_id)):
            return filing.whereabouts(visit, photo)
        to = Destination(game=self.game or seating.start_game(visit))
        # Loaded first, since a better look deletes the photo that it displaces.
        batch = [visit.photo(it) for it in photos.batch_photos(visit.db, visit.group, photo.batch)]
        receipt = filing.file_in(visit, photo, to)
        for other in batch:
            if other.is_pending and other.game_id == photo.game_id and other.id != photo.id:
                filing.file_in(visit, other, to)
        return receipt


class Give(QuickCommand, frozen=True):
    """Says whose one of a photo's landscapes is, where the app could not tell."""

    type: Literal["give"] = "give"
    game: Id
    photo: Id
    number: int
    to: Who = Who()
    if_taken: IfTaken | None = None

    def apply(self, visit: Visit) -> Receipt:
        table, photo = seating.begin_change(visit, self.game), visit.photo(self.photo)
        if not (sighting := photo.sighting(self.number)):
            raise NotFound(say("landscape.unknown", "That landscape is not in this photo."))
        if giver := table.holder(photo.id, self.number):
            receipt = assigning.hand_over(visit, table, giver, self.to, self.if_taken)
        else:
            receipt = assigning.give_unheld(visit, table, sighting, self.to, self.if_taken)
        photos.file_photo(visit.db, photo.id, table.id)
        sightings.mark_placed(visit.db, sighting.id)
        seating.introduce_phone(visit, table.id, receipt.seat or "")
        if placing.settle_if_placed(visit, photo.id):
            return receipt
        return receipt.model_copy(update={"photo": photo.id, "seat": None})


class DropLooks(QuickCommand, frozen=True):
    """Takes these looks out of a landscape. With the last one, the landscape starts afresh."""

    type: Literal["drop_looks"] = "drop_looks"
    game: Id
    holding: Id
    sightings: Annotated[list[Id], Field(max_length=MOST_LOOKS)]

    def apply(self, visit: Visit) -> Receipt:
        table = seating.begin_change(visit, self.game)
        seat = seating.holder_in(table, self.holding)
        kept = [it for it in seat.holding.looks if it.sighting_id not in self.sightings]
        if (after := looks.from_looks(seat.holding, kept)) != seat.holding:
            with steps.moving_cards(visit, table.id):
                steps.save(visit, seat.holding_id, after)
        return Receipt(game=table.id, seat=seat.id)


class Repair(Command, frozen=True):
    """Reads a photo again from three tiles that touch. The photo's other landscapes stay."""

    type: Literal["repair"] = "repair"
    photo: Id
    taps: tuple[_Tap, _Tap, _Tap] | None = None
    """The phone fills these in."""
    seat: Id | None = None
    """The player for whom the photo was taken."""

    def prepare(self, visit: Visit) -> Change:
        size = visit.photo(self.photo).size
        jpeg = photos.load_picture(visit.db, visit.group, self.photo)
        found = visit.reader.read_again(jpeg, size, self.taps).landscapes if self.taps else ()
        if not found:
            raise InputError(
                say(
                    "repair.nothing",
                    "No landscape was found there. Tap the middles of three tiles that all touch "
                    "each other, or take another photo.",
                )
            )
        return lambda: self._place(visit, self._sighting(visit, found[0]))

    def _sighting(self, visit: Visit, reading: LandscapeReading) -> Sighting:
        """The same taps a second time give the same sighting."""
        photo = visit.photo(self.photo)
        number = number_among([(it.number, it.reading) for it in photo.sightings], reading)
        if (known := photo.sighting(number)) and known.reading == reading:
            return known
        sighting_id = sightings.add_sighting(visit.db, photo.id, number, reading)
        visit.changed(None, photo.game_id)
        return Sighting(sighting_id, photo.id, number, photo.size, reading)

    def _place(self, visit: Visit, sighting: Sighting) -> Receipt:
        photo = visit.photo(self.photo)
        if holder := holdings.holder_of(visit.db, photo.id, sighting.number):
            table = seating.begin_change(visit, holder.game)
            _read_again(visit, seat_in(table, holder.seat), sighting)
            return Receipt(game=table.id, seat=holder.seat, notice=Notice.REPAIRED)
        if not games.is_open(visit.db, visit.group, photo.game_id):
            return filing.file_arrival(visit, photo, Destination(game=photo.game_id))
        table = seating.begin_change(visit, photo.game_id or "")
        return placing.place_landscapes(visit, table.id, photo, self.seat, only=sighting)


def _read_again(visit: Visit, seat: Seat, new: Sighting) -> None:
    """Puts a look's new reading in place of its old one.

    Corrections stay where the two line up. Otherwise they were of places that are not there.
    """
    holding, found = seat.holding, looks.match(visit, seat, new.looks)
    if new.id in (look.sighting_id for look in holding.looks):
        return
    others = [it for it in holding.looks if it.photo_id != new.photo_id]
    if found and found.is_sure:
        holding = looks.from_looks(
            holding, [*others, new.looks[0].moved(found.comparison.alignment)]
        )
    elif not others:
        holding = holding.photographed(new)
    else:
        raise InputError(
            say(
                "repair.unlike",
                "Read from those tiles, the photo does not match the others of this landscape. "
                "Try three other tiles, or remove the photo.",
            )
        )
    steps.save(visit, seat.holding_id, holding)


class DiscardPhoto(QuickCommand, frozen=True):
    type: Literal["discard_photo"] = "discard_photo"
    photo: Id

    def apply(self, visit: Visit) -> Receipt:
        photo = None
        with suppress(InputError):  # Gone already, or damaged.
            photo = visit.photo(self.photo)
        game_id = photos.discard_photo(visit.db, visit.group, self.photo)
        visit.changed(None, game_id)
        if not (game_id and games.is_open(visit.db, visit.group, game_id)):
            return Receipt()
        if photo and photo.cards:
            with suppress(DamagedGame):
                cards.forget_cards(visit, game_id, photo)
        return Receipt(game=game_id)


Commands = FilePhoto | Give | DropLooks | Repair | DiscardPhoto
