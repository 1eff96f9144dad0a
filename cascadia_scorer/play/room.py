"""Room for scanned landscapes in a game whose players have seats already, as in a rematch."""

from __future__ import annotations

from collections.abc import Iterable

from cascadia_scorer.play import looks
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, seats
from models.game import MAX_PLAYERS
from models.holding import Holding
from models.photos import Sighting
from models.table import Table


def make_room(visit: Visit, table: Table, shown: Iterable[Sighting]) -> None:
    """A new landscape takes a nameless player's place, or that of an awaited one who gives way."""
    newcomers = sum(not looks.matches(visit, table, it.looks) for it in shown)
    blank = [it for it in table.seats if it.is_expected and not it.given_name]
    for seat in [it for it in blank if it.holding == Holding()][:newcomers]:
        seats.delete_seat(visit.db, seat.id)
    table = visit.table(table.id)
    awaited = [seat for seat in reversed(table.seats) if seat.is_waiting]
    for seat in awaited[: max(0, len(table.seats) + newcomers - MAX_PLAYERS)]:
        seats.give_way(visit.db, seat.id)


def await_again(visit: Visit, game_id: str) -> None:
    """Once every landscape has a name, whoever gave way and got none is awaited again."""
    gave_way = seats.seats_that_gave_way(visit.db, game_id)
    if not (gave_way and games.is_open(visit.db, visit.group, game_id)):
        return
    if any(not (it.given_name or it.is_waiting) for it in visit.table(game_id).seats):
        return
    removed = seats.load_seats(visit.db, game_id, removed=True)
    for seat in (it for it in removed if it.id in gave_way):
        table = visit.table(game_id)
        if table.seat_of(seat.regular_id) or table.seat_named(seat.given_name):
            seats.delete_seat(visit.db, seat.id)
        elif table.has_room:
            seats.restore_seat(visit.db, game_id, seat.id)
