"""Where a photo goes once it is read. Whatever nobody has said is asked, never guessed."""

from __future__ import annotations

from pydantic import BaseModel

from cascadia_scorer.play import assigning, seating
from cascadia_scorer.play.cards import take_cards
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, holdings, photos, results, starts
from models.photos import SavedPhoto, Sighting
from models.seen_cards import seen_cards
from models.table import Seat, Table


class Destination(BaseModel, frozen=True):
    """What the screen named when the camera was opened."""

    game: Id | None = None
    seat: Id | None = None
    replacing: Id | None = None
    """The sighting that the seat showed then."""
    replaces_typed: Id | None = None
    """The holding whose typed scores, or tiles entered by hand, the seat showed then."""
    is_for_cards: bool = False
    instead_of: Id | None = None
    """A photo in which nothing was found, and which this one makes needless."""

    @classmethod
    def of_seat(cls, table: Table, seat: Seat) -> Destination:
        """For a photo that replaces whatever this player has now."""
        is_typed = not (seat.is_waiting or seat.holding.sighting)
        return cls(
            game=table.id,
            seat=seat.id,
            replacing=seat.holding.sighting_id,
            replaces_typed=seat.holding_id if is_typed else None,
        )


def file_arrival(visit: Visit, photo: SavedPhoto, to: Destination) -> Receipt:
    db, group = visit.db, visit.group
    visit.changed(None)
    to = to.model_copy(update={"game": to.game and starts.game_now(db, to.game)})
    if to.game and not _is_stray_in_sample(visit, to):
        if games.is_open(db, group, to.game):
            return file_in(visit, photo, to)
        if visit.revision(to.game) >= 0:  # It is finished; the player may want to correct it.
            photos.file_photo(db, photo.id, to.game)
        return Receipt(photo=photo.id, notice=Notice.GAME_OVER)
    if game_id := _game_of_batch(visit, photo):
        return file_in(visit, photo, Destination(game=game_id))
    shows_something = photo.sightings or not seen_cards(photo.cards).is_empty
    if results.open_games(db, group) or not shows_something:
        return Receipt(photo=photo.id)
    return file_in(visit, photo, Destination(game=seating.start_game(visit)))


def file_in(visit: Visit, photo: SavedPhoto, to: Destination) -> Receipt:
    """Somebody has said which game it is."""
    table = seating.begin_change(visit, to.game or "")
    photos.file_photo(visit.db, photo.id, table.id)
    about_cards = take_cards(visit, table, photo, on_purpose=to.is_for_cards)
    if to.is_for_cards or (about_cards is not Notice.NO_CARDS and not photo.sightings):
        photos.settle_photo(visit.db, photo.id)
        return Receipt(game=table.id, notice=about_cards)
    asked = Receipt(game=table.id, seat=to.seat, photo=photo.id)
    if len(photo.sightings) != 1 or is_held(visit, photo):
        return asked
    [sighting] = photo.sightings
    if to.seat:
        return file_at_seat(visit, table, sighting, to)
    if _may_be_somebody_seated(table) or photos.earlier_use(visit.db, photo.id):
        return asked
    photos.settle_photo(visit.db, photo.id)
    return assigning.give_unheld(visit, table, sighting, Who())


def file_at_seat(visit: Visit, table: Table, sighting: Sighting, to: Destination) -> Receipt:
    """Unless the seat is no longer as the screen showed it."""
    seat = table.seat(to.seat)
    if not seat or seat.holding.sighting_id != to.replacing:
        return Receipt(game=table.id, photo=sighting.photo_id, notice=Notice.PLACE_TAKEN)
    if not (seat.is_waiting or to.replacing or to.replaces_typed == seat.holding_id):
        return Receipt(game=table.id, seat=seat.id, photo=sighting.photo_id)  # Typed in since.
    seating.require_unheld(visit, seat.holding.photographed(sighting), but_by=seat.id)
    photos.settle_photo(visit.db, sighting.photo_id)
    return assigning.photograph(visit, table, seat, sighting)


def is_held(visit: Visit, photo: SavedPhoto) -> bool:
    return any(holdings.holder_of(visit.db, photo.id, it.number) for it in photo.sightings)


def unclaimed_numbers(visit: Visit, photo: SavedPhoto) -> list[int]:
    """The photo's whole landscapes that still need a player.

    One that a close-up has replaced, or whose player was removed, needs none.
    """
    whole = [it for it in photo.sightings if not it.reading.cut_off] or photo.sightings
    given = holdings.given_numbers(visit.db, photo.id)
    return [sighting.number for sighting in whole if sighting.number not in given]


def first_holder(table: Table, photo_id: str) -> Seat | None:
    """The first player at the table who has a landscape from this photo."""
    return next((seat for seat in table.seats if seat.holding.photo_id == photo_id), None)


def whereabouts(visit: Visit, photo: SavedPhoto, notice: Notice | None = None) -> Receipt:
    """The player who has a photo's one landscape; otherwise the photo itself."""
    match photo.sightings:
        case [only] if holder := holdings.holder_of(visit.db, photo.id, only.number):
            return Receipt(game=holder.game, seat=holder.seat, notice=notice)
        case [] if not photo.is_pending:  # It was of the cards.
            return Receipt(game=photo.game_id, notice=notice)
    return Receipt(game=photo.game_id, photo=photo.id, notice=notice)


def _is_stray_in_sample(visit: Visit, to: Destination) -> bool:
    """A real landscape does not become a fifth player of the sample, which no list shows."""
    game = results.listed_game(visit.db, visit.group, to.game)
    return bool(game and game.is_sample and not (to.seat or to.is_for_cards))


def _may_be_somebody_seated(table: Table) -> bool:
    is_everybody_in = bool(table.played) or not table.has_room
    return is_everybody_in or any(seat.is_waiting for seat in table.seats)


def _game_of_batch(visit: Visit, photo: SavedPhoto) -> str | None:
    """Photos that were chosen together go to one game."""
    others = map(visit.photo, photos.batch_photos(visit.db, visit.group, photo.batch))
    filed = (other.game_id for other in others)
    return next((game for game in filed if games.is_open(visit.db, visit.group, game)), None)
