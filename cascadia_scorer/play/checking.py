"""The order in which one phone goes through a game's landscapes."""

from __future__ import annotations

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import holdings
from models.table import Seat, Table


def next_to_check(visit: Visit, table: Table, seat: Seat) -> Seat | None:
    """The next landscape that this phone brought in and has not been shown on its own."""
    is_all_unseen = table.is_sample or has_table_photo(visit, table)
    for later in table.seats[table.seats.index(seat) + 1 :]:
        is_unseen = later.holding.sighting and (is_all_unseen or not later.given_name)
        if is_unseen and (table.is_sample or _is_left_to(visit, later)):
            return later
    return None


def has_table_photo(visit: Visit, table: Table) -> bool:
    """Whether several players came from one photo, even if close-ups have replaced it since."""
    return holdings.has_shared_photo(visit.db, table.id)


def _is_left_to(visit: Visit, seat: Seat) -> bool:
    """No other phone is seeing to it."""
    return holdings.last_phone(visit.db, seat.holding_id) in ("", visit.phone)
