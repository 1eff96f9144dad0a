"""Who sits where, and how a landscape gets from one player to another."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from models.errors import InputError
from models.game import MAX_NAME_LENGTH, MAX_PLAYERS, Player, is_default_name
from models.holding import Holding
from models.messages import say
from models.setup import Setup
from models.table import Regular, Seat, Table, folded
from play.visit import Visit, seat_in
from storage import games, holdings, regulars, seats

Id = Annotated[str, Field(max_length=64)]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]


class Who(BaseModel, frozen=True):
    """A player of this game, a regular, or a typed name. With none, somebody new and unnamed."""

    seat: Id | None = None
    regular: Id | None = None
    name: Name = ""

    @property
    def is_unnamed(self) -> bool:
        return not (self.seat or self.regular or tidy_name(self.name))


def start_game(visit: Visit) -> str:
    """With no players yet, and the cards and house rules of this table's last game."""
    last = games.last_setup(visit.db, visit.group, visit.me)
    return games.add_game(visit.db, visit.group, last.for_next_game() if last else Setup())


def tidy_name(name: str) -> str:
    """Empty for one such as "player 2", which is nobody's own."""
    tidy = " ".join(Player(name).name.split())
    return "" if is_default_name(folded(tidy).capitalize()) else tidy


def seated(visit: Visit, table: Table, who: Who) -> Seat | None:
    """This person's seat, if they have one. Names are unique in a game."""
    if who.seat:
        return seat_in(table, who.seat)
    person = regulars.load_regular(visit.db, visit.group, who.regular) if who.regular else None
    return table.seat_named(person.name if person else Player(who.name).name)


def add_player(
    visit: Visit, table: Table, who: Who, holding: Holding, *, is_expected: bool = False
) -> str:
    """Returns the new seat's id."""
    require_room(table)
    holding_id = holdings.add_holding(visit.db, table.id, holding, visit.phone)
    seat_id = seats.add_seat(visit.db, table.id, holding_id, is_expected=is_expected)
    name_seat(visit, table, seat_id, who)
    return seat_id


def require_room(table: Table) -> None:
    if not table.has_room:
        raise InputError(
            say(
                "game.full",
                "This game already has {most} players. Remove one first.",
                most=MAX_PLAYERS,
            )
        )


def name_seat(visit: Visit, table: Table, seat_id: str, who: Who) -> None:
    """The players of a sample are nobody's regulars."""
    regular = _regular(visit, table, who)
    if regular and not table.is_sample:
        seats.name_seat(visit.db, seat_id, regular.name, regular.id)
        regulars.note_seated(visit.db, regular.id)
    else:
        name = regular.name if regular else tidy_name(who.name)
        seats.name_seat(visit.db, seat_id, "" if table.seat_named(name) else name, None)


def introduce_phone(visit: Visit, game_id: str, seat_id: str) -> None:
    """A phone is first known by the player whose landscape it photographs and names."""
    seat = seat_in(visit.table(game_id), seat_id)
    if (owner := seat.regular_id) and (seen := seat.holding.sighting):
        photo = visit.photo(seen.photo_id)
        if photo.phone == visit.phone and sum(not it.reading.cut_off for it in photo.sightings) < 2:
            regulars.set_phone_owner(visit.db, visit.group, visit.phone, owner, unless_known=True)


def swap_holdings(visit: Visit, first: Seat, second: Seat) -> None:
    """Each goes with its corrections and undo steps."""
    seats.hand_holding(visit.db, first.id, second.holding_id)
    seats.hand_holding(visit.db, second.id, first.holding_id)


def vacate(visit: Visit, table: Table, seat: Seat) -> None:
    """Its landscape has gone to another. A seat that came with that landscape goes too."""
    if seat.is_expected:
        empty = holdings.add_holding(visit.db, table.id, Holding(), visit.phone)
        seats.hand_holding(visit.db, seat.id, empty)
    else:
        seats.delete_seat(visit.db, seat.id)
        regulars.forget_unseated(visit.db, visit.group)


def require_unheld(visit: Visit, holding: Holding, *, but_by: str | None = None) -> None:
    """No landscape is held twice."""
    if seen := holding.sighting:
        holder = holdings.holder_of(visit.db, seen.photo_id, seen.number)
        if holder and holder.seat != but_by:
            raise InputError(say("landscape.held", "Another player has that landscape now."))


def _regular(visit: Visit, table: Table, who: Who) -> Regular | None:
    if who.regular:
        return regulars.load_regular(visit.db, visit.group, who.regular)
    if (name := tidy_name(who.name)) and not table.is_sample:
        taken = {seat.regular_id or "" for seat in table.seats}
        return regulars.regular_named(visit.db, visit.group, name, unless=taken)
    return None
