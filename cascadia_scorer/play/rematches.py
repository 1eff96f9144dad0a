"""Who plays in a game's rematch."""

from __future__ import annotations

from contextlib import suppress

from cascadia_scorer.play import seating
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, seats, starts
from cascadia_scorer.storage.errors import DamagedGame
from models.holding import Holding
from models.table import Table


def carry_players(visit: Visit, table: Table) -> None:
    """Seats each of the game's players in its rematch, if that is open.

    Each is invited once, so one who was removed from the rematch stays out of it.
    """
    db, rematch_id = visit.db, table.rematch_id and starts.game_now(visit.db, table.rematch_id)
    if not (table.rematch_id and rematch_id and games.is_open(db, visit.group, rematch_id)):
        return
    with suppress(DamagedGame):  # It must not keep this game from being finished.
        for seat in table.seats:
            rematch, who = (
                visit.table(rematch_id),
                Who(regular=seat.regular_id, name=seat.given_name),
            )
            is_new = rematch.has_room and seats.invite_seat(db, seat.id, table.rematch_id)
            if is_new and not seating.seated(visit, rematch, who):
                seating.add_player(visit, rematch, who, Holding(), is_expected=True)
                visit.changed(rematch_id, None)
