"""Who is asking. Commands and queries reach games only through a visit, and so only its group's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import partial

from cascadia_scorer.play.reading import Reader
from cascadia_scorer.storage import games, photos, regulars
from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.errors import NotFound
from models.errors import InputError
from models.messages import say
from models.photos import SavedPhoto
from models.table import Seat, Table

Listener = Callable[[str, str | None], None]
"""Hears of a change: its group, and its game or None for the group's lists."""


class GameFinished(InputError):
    """The change would be welcome if the game were opened again."""


@dataclass(frozen=True)
class Visit:
    db: Database
    group: str
    phone: str
    reader: Reader = field(default_factory=Reader)
    on_change: Listener = lambda group, game: None
    zone: tzinfo = UTC
    """The phone's time zone."""
    command_id: str = ""
    """Of the command that is being carried out."""

    @property
    def me(self) -> str | None:
        """The regular whose phone this is."""
        return regulars.phone_owner(self.db, self.group, self.phone)

    def table(self, game_id: str) -> Table:
        return games.load_table(self.db, self.group, game_id, self.zone)

    def photo(self, photo_id: str) -> SavedPhoto:
        return photos.load_photo(self.db, self.group, photo_id)

    def revision(self, game_id: str | None) -> int:
        return games.revision(self.db, self.group, game_id)

    def open_table(self, game_id: str) -> Table:
        """A game that may be changed, as it is now, whatever a screen shows."""
        table = self.table(game_id)
        if table.is_finished:
            raise GameFinished(
                say("game.finished", "This game is finished. Tap “Correct this game” to change it.")
            )
        return table

    def changed(self, *game_ids: str | None) -> None:
        """Tell the phones that show these games; None stands for the group's lists."""
        for game_id in game_ids:
            games.advance_revision(self.db, self.group, game_id)
            self.db.after_commit(partial(self.on_change, self.group, game_id))


def seat_in(table: Table, seat_id: str) -> Seat:
    if seat := table.seat(seat_id):
        return seat
    raise NotFound(say("seat.gone", "That player is no longer in this game."))
