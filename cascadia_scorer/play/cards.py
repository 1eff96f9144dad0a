"""Where a game's cards can come from: a photo, the last game, or a player's next scenario."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from cascadia_scorer.play import seating
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, photos, regulars, results
from cascadia_scorer.storage.errors import DamagedGame
from models.game import SCENARIO_COUNT, Challenge, Scenario
from models.photos import SavedPhoto
from models.seen_cards import seen_cards
from models.setup import Setup
from models.table import Seat, Table


@dataclass(frozen=True, slots=True)
class Track:
    """The achievements that one or more players have ticked."""

    names: tuple[str, ...]
    ticked: frozenset[str]

    def has_passed(self, challenge: Challenge) -> bool:
        mode = "scenario" if isinstance(challenge, Scenario) else "restriction"
        return f"{mode}-{challenge.number}" in self.ticked

    @property
    def next_scenario(self) -> Scenario | None:
        """The first that none of them has passed."""
        scenarios = map(Scenario, range(1, SCENARIO_COUNT + 1))
        return next((it for it in scenarios if not self.has_passed(it)), None)


def take_cards(visit: Visit, table: Table, photo: SavedPhoto, *, on_purpose: bool) -> Notice:
    """Fills in the cards that the photo shows, and returns what to tell the player."""
    seen = seen_cards(photo.cards)
    setup = table.setup.with_seen(seen, on_purpose=on_purpose)
    games.save_setup(visit.db, table.id, setup)
    if seen.is_empty:
        return Notice.NO_CARDS
    if isinstance(setup.challenge, Scenario):
        return Notice.SCENARIO_CARDS
    has_filled_in = setup.cards != table.setup.cards or (
        table.setup.open_cards.keys() - setup.open_cards.keys()
    )
    if setup.contested:
        return Notice.CARDS_CONTESTED
    return Notice.CARDS_READ if has_filled_in else Notice.NO_NEW_CARDS


def forget_cards(visit: Visit, game_id: str, photo: SavedPhoto) -> None:
    """Opens the cards again that a photo gave a game which it has left, unless others show them."""
    table = visit.table(game_id)
    others = seating.photos_held(table) | photos.photos_without_looks(visit.db, game_id)
    if photo.id in others:
        return
    species = {card.species for card in photo.cards}
    setup = table.setup.without_seen(species)
    for other in map(visit.photo, sorted(others)):
        alike = (it for it in other.cards if it.species in species)
        setup = setup.with_seen(seen_cards(alike), on_purpose=False)
    games.save_setup(visit.db, table.id, setup)


def last_setup(visit: Visit, *, but: str = "") -> Setup | None:
    """The cards and rules of this phone's last finished game, other than the game `but`."""
    return games.last_setup(visit.db, visit.group, visit.me, but=but)


def track(visit: Visit, table: Table | None = None) -> Track:
    """The track of this phone's owner; on a shared phone, of this or the last game's players."""
    if me := visit.me:
        regular_ids = [me]
    else:
        seats = (table and table.seats) or _last_seats(visit)
        regular_ids = [seat.regular_id for seat in seats if seat.regular_id]
    this_game = table.id if table else ""
    return Track(
        tuple(regulars.load_regular(visit.db, visit.group, it).name for it in regular_ids),
        frozenset().union(
            *(results.ticked_elsewhere(visit.db, it, this_game) for it in regular_ids)
        ),
    )


def _last_seats(visit: Visit) -> tuple[Seat, ...]:
    with suppress(DamagedGame):
        for game in results.finished_games(visit.db, visit.group, 1):
            return visit.table(game.id).seats
    return ()
