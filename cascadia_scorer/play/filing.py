"""Which game a photo goes to. Where nobody has said, that is asked, never guessed."""

from __future__ import annotations

from pydantic import BaseModel

from cascadia_scorer.play import placing, queries, seating
from cascadia_scorer.play.cards import forget_cards, take_cards
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.room import make_room
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, holdings, photos, results, starts
from models.photos import SavedPhoto
from models.seen_cards import seen_cards


class Destination(BaseModel, frozen=True):
    """What the screen named when the camera was opened."""

    game: Id | None = None
    seat: Id | None = None
    """The player for whom it was taken."""
    is_for_cards: bool = False
    is_scan: bool = False
    """One of a round of photos, whose landscapes are named at the end."""
    instead_of: Id | None = None
    """A photo in which nothing was found, and which this one makes needless."""


def file_arrival(visit: Visit, photo: SavedPhoto, to: Destination) -> Receipt:
    """Finds the game of a photo that has just come, or leaves it to be asked about."""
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
    """Puts a photo's cards and landscapes into the game that somebody has named."""
    table = seating.begin_change(visit, to.game or "")
    photos.file_photo(visit.db, photo.id, table.id)
    if photo.game_id and photo.game_id != table.id and queries.is_open(visit, photo.game_id):
        forget_cards(visit, photo.game_id, photo)
        visit.changed(photo.game_id)
    about_cards = take_cards(visit, table, photo, on_purpose=to.is_for_cards)
    has_no_player = all(it.reading.is_bare_starter for it in photo.sightings)
    if to.is_for_cards or (about_cards is not Notice.NO_CARDS and has_no_player):
        photos.settle_photo(visit.db, photo.id)
        return Receipt(game=table.id, notice=about_cards)
    if not photo.sightings or (not to.seat and photos.earlier_use(visit.db, photo.id)):
        return Receipt(game=table.id, seat=to.seat, photo=photo.id)
    if to.is_scan:
        make_room(visit, table, photo.wanted)
    return placing.place_landscapes(visit, table.id, photo, to.seat)


def is_held(visit: Visit, photo: SavedPhoto) -> bool:
    return any(holdings.holder_of(visit.db, photo.id, it.number) for it in photo.sightings)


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


def _game_of_batch(visit: Visit, photo: SavedPhoto) -> str | None:
    """Photos that were chosen together go to one game."""
    others = map(visit.photo, photos.batch_photos(visit.db, visit.group, photo.batch))
    filed = (other.game_id for other in others)
    return next((game for game in filed if games.is_open(visit.db, visit.group, game)), None)
