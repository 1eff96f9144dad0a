"""Which player each landscape of a photo goes to.

One that is in the game already adds to it. A new one goes to the player for whom the photo was
taken, or else to a new player with no name. Where the app cannot tell, the photo stays pending.
"""

from __future__ import annotations

from cascadia_scorer.play import assigning, looks, steps
from cascadia_scorer.play.additions import Addition
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import holdings, photos, sightings
from cascadia_scorer.storage.formats.reseatings import ReseatingKind
from models.game import MAX_PLAYERS
from models.photos import SavedPhoto, Sighting
from models.table import Table


def place_landscapes(
    visit: Visit,
    game_id: str,
    photo: SavedPhoto,
    for_seat: str | None = None,
    only: Sighting | None = None,
) -> Receipt:
    """Places them all, or `only` the one that a player has pointed out.

    The receipt names the first new player, or else the first whose landscape the photo showed.
    """
    shown, wanted = ((only,), (only,)) if only else (photo.sightings, photo.wanted)
    unheld = [it for it in shown if not _is_held(visit, it)]
    photos.ask_about(visit.db, photo.id, [it.id for it in unheld])
    meant = for_seat if len(wanted) == 1 else None  # Of several, any could be that player's.
    before = visit.table(game_id).seats
    with steps.reseating(visit, ReseatingKind.PHOTO, game_id):
        added = {it: _add_if_known(visit, game_id, it, meant) for it in unheld}
        new = [it for it in wanted if it in unheld and not added[it]]
        if meant and added.get(wanted[0]):
            _name_for(visit, visit.table(game_id), wanted[0], meant)
        # A new player is no step, since nothing could redo it, unless the photo made one anyway.
        is_step = visit.table(game_id).seats != before
        seated = _seat_all(visit, game_id, new, meant) if is_step else []
    if not is_step:
        seated = _seat_all(visit, game_id, new, meant)
    additions = tuple(filter(None, added.values())) or None
    if not settle_if_placed(visit, photo.id):
        return Receipt(game=game_id, seat=for_seat, photo=photo.id, added=additions)
    if seated:
        return seated[0].model_copy(update={"added": additions})
    known = (looks.matches(visit, visit.table(game_id), it.looks) for it in wanted)
    seat = next((found[0].seat.id for found in known if found), None)
    return Receipt(game=game_id, seat=seat, added=additions)


def unplaced(visit: Visit, photo: SavedPhoto) -> list[Sighting]:
    """The landscapes about which a player must still be asked."""
    waiting = photo.wanted if photo.is_pending else ()
    return [it for it in waiting if it.number not in photo.placed and not _is_held(visit, it)]


def settle_if_placed(visit: Visit, photo_id: str) -> bool:
    """Whether nothing is left to ask. Then a photo that added nothing is not kept."""
    photo = visit.photo(photo_id)
    if unplaced(visit, photo):
        return False
    if photo.cards:
        photos.settle_photo(visit.db, photo.id)
    else:
        photos.release_photo(visit.db, photo.id)
    return True


def _add_if_known(
    visit: Visit, game_id: str, sighting: Sighting, for_seat: str | None
) -> Addition | None:
    sure = [it for it in looks.matches(visit, visit.table(game_id), sighting.looks) if it.is_sure]
    if not sure:
        return None
    sightings.mark_placed(visit.db, sighting.id)
    addition = assigning.add_look(visit, max(sure, key=lambda it: it.seat.id == for_seat), sighting)
    if len(sure) > 1:  # It shows that two halves are one landscape.
        assigning.join_repeats(visit, game_id)
    return addition


def _name_for(visit: Visit, table: Table, sighting: Sighting, for_seat: str) -> None:
    """A photo for a player who is awaited says whose the nameless landscape in it is."""
    meant, shown = table.seat(for_seat), looks.matches(visit, table, sighting.looks)
    if meant and meant.is_waiting and shown and not shown[0].seat.given_name:
        assigning.to_player(visit, table, shown[0].seat, meant)


def _seat_all(
    visit: Visit, game_id: str, new: list[Sighting], for_seat: str | None
) -> list[Receipt]:
    """Several are seated only if all fit, so that one screen can ask about them together."""
    if len(new) > 1 and len(visit.table(game_id).seats) + len(new) > MAX_PLAYERS:
        return []
    return [receipt for it in new if (receipt := _seat(visit, game_id, it, for_seat))]


def _seat(visit: Visit, game_id: str, sighting: Sighting, for_seat: str | None) -> Receipt | None:
    """Seats a landscape that was not in the game, unless it may be, or there is no room."""
    table = visit.table(game_id)
    meant = table.seat(for_seat)
    if found := looks.matches(visit, table, sighting.looks):
        if found[0].is_sure:  # This very picture shows it twice, as a screenshot can.
            sightings.mark_placed(visit.db, sighting.id)
        return None
    is_for_meant = meant is not None and not meant.holding.landscape
    if not (is_for_meant or table.has_room):
        return None
    sightings.mark_placed(visit.db, sighting.id)
    if meant and is_for_meant:
        return assigning.photograph(visit, table, meant, sighting)
    receipt = assigning.give_unheld(visit, table, sighting, Who())
    return receipt.model_copy(update={"notice": Notice.NEW_LANDSCAPE if meant else None})


def _is_held(visit: Visit, sighting: Sighting) -> bool:
    return bool(holdings.holder_of(visit.db, sighting.photo_id, sighting.number))
