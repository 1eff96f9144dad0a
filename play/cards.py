"""Where a game's cards can come from: a photo, the last game, or a player's next scenario."""

from __future__ import annotations

from models.game import Scenario
from models.photos import SavedPhoto
from models.seen_cards import seen_cards
from models.setup import Setup
from models.table import Table
from play.receipt import Notice
from play.visit import Visit
from storage import games


def take_cards(visit: Visit, table: Table, photo: SavedPhoto, *, on_purpose: bool) -> Notice:
    """Fills in the cards that the photo shows, and returns what to tell the player."""
    seen = seen_cards(photo.cards)
    games.save_setup(visit.db, table.id, table.setup.with_seen(seen, on_purpose=on_purpose))
    if seen.is_empty:
        return Notice.NO_CARDS
    if isinstance(table.setup.challenge, Scenario):
        return Notice.SCENARIO_CARDS
    return Notice.CARDS_READ


def last_setup(visit: Visit, *, but: str = "") -> Setup | None:
    """The cards and rules of this phone's last finished game, other than the game `but`."""
    return games.last_setup(visit.db, visit.group, visit.me, but=but)
