"""Room for scanned landscapes in a game whose players have seats already, as in a rematch."""

from __future__ import annotations

from collections.abc import Iterable

from cascadia_scorer.play import looks
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import seats
from models.game import MAX_PLAYERS
from models.photos import Sighting
from models.table import Table


def make_room(visit: Visit, table: Table, shown: Iterable[Sighting]) -> None:
    """Awaited players give way to new landscapes. Naming a landscape seats its player again."""
    newcomers = sum(not looks.matches(visit, table, it.looks) for it in shown)
    awaited = [seat for seat in reversed(table.seats) if seat.is_waiting]
    for seat in awaited[: max(0, len(table.seats) + newcomers - MAX_PLAYERS)]:
        seats.remove_seat(visit.db, seat.id)
