"""Who sits where, and how a landscape gets from one player to another."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from cascadia_scorer.play.visit import Visit, seat_in
from cascadia_scorer.storage import games, holdings, photos, regulars, seats, starts
from cascadia_scorer.storage.errors import NotFound
from models.errors import InputError
from models.game import MAX_NAME_LENGTH, MAX_PLAYERS, Player, is_default_name
from models.holding import Holding
from models.messages import say
from models.setup import Setup
from models.table import Regular, Seat, Table, folded

Id = Annotated[str, Field(max_length=64)]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
HOLDING_GONE = say("holding.gone", "That landscape has just been moved or removed.")
ALREADY_HELD = say("landscape.held", "Another player has that landscape now.")


class Who(BaseModel, frozen=True):
    """A player of this game, a regular, or a typed name. With none, somebody new and unnamed."""

    seat: Id | None = None
    regular: Id | None = None
    name: Name = ""

    @property
    def is_unnamed(self) -> bool:
        return not (self.seat or self.regular or tidy_name(self.name))


def start_game(visit: Visit, setup: Setup | None = None) -> str:
    """Returns a new game with no players, by default with the house rules of the last one."""
    if not setup:
        last = games.last_setup(visit.db, visit.group, visit.me)
        setup = last.for_next_game() if last else Setup()
    game_id = games.add_game(visit.db, visit.group, setup)
    note_start(visit, game_id, visit.phone)
    return game_id


def note_start(visit: Visit, game_id: str, phone: str | None) -> None:
    """Notes who started a game, so that another phone's game can be offered to join it."""
    starts.add_start(visit.db, game_id, phone)
    visit.changed(*starts.parallel_games(visit.db, game_id))


def open_table(visit: Visit, game_id: str) -> Table:
    """The open game that a command names, or the one that its players have joined since."""
    return visit.open_table(starts.game_now(visit.db, game_id))


def begin_change(visit: Visit, game_id: str) -> Table:
    """The open game, which every phone will then redraw, with the lists of games."""
    table = open_table(visit, game_id)
    visit.changed(table.id, None)
    return table


def holder_in(table: Table, holding_id: str) -> Seat:
    for seat in table.seats:
        if seat.holding_id == holding_id:
            return seat
    raise NotFound(HOLDING_GONE)


def tidy_name(name: str) -> str:
    """The name as it is kept. Empty for one such as "player 2", which is nobody's own."""
    tidy = " ".join(Player(name).name.split())
    return "" if is_default_name(folded(tidy).capitalize()) else tidy


def seated(visit: Visit, table: Table, who: Who) -> Seat | None:
    """This person's seat, if they have one. Names are unique in a game."""
    if who.seat:
        return seat_in(table, who.seat)
    if not who.regular:
        return table.seat_named(Player(who.name).name)
    namesake = table.seat_named(regulars.load_regular(visit.db, visit.group, who.regular).name)
    return table.seat_of(who.regular) or (None if namesake and namesake.regular_id else namesake)


def add_player(
    visit: Visit, table: Table, who: Who, holding: Holding, *, is_expected: bool = False
) -> str:
    """Returns the new seat's id."""
    require_room(table)
    phone = "" if is_expected else visit.phone
    holding_id = holdings.add_holding(visit.db, table.id, holding, phone)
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
    """A phone is first known by the player whose landscape, and no other, it photographs."""
    table = visit.table(game_id)
    seat = seat_in(table, seat_id)
    if not ((owner := seat.regular_id) and (seen := seat.holding.sighting)):
        return
    photo = visit.photo(seen.photo_id)
    others = (it.holding.photo_id for it in table.seats if it is not seat)
    is_only = all(visit.photo(it).phone != visit.phone for it in others if it)
    is_close_up = sum(not it.reading.cut_off for it in photo.sightings) < 2
    if photo.phone == visit.phone and is_only and is_close_up:
        regulars.set_phone_owner(visit.db, visit.group, visit.phone, owner, unless_known=True)


def swap_holdings(visit: Visit, first: Seat, second: Seat) -> None:
    """Swaps two players' holdings, each with its corrections and undo steps."""
    seats.hand_holding(visit.db, first.id, second.holding_id)
    seats.hand_holding(visit.db, second.id, first.holding_id)


def vacate(visit: Visit, table: Table, seat: Seat) -> None:
    """Empties a seat whose landscape has gone to another. One that came with it goes too."""
    if seat.is_expected:
        empty = holdings.add_holding(visit.db, table.id, Holding(), "")
        seats.hand_holding(visit.db, seat.id, empty)
    else:
        seats.delete_seat(visit.db, seat.id)
        regulars.forget_unseated(visit.db, visit.group)


def require_unheld(visit: Visit, holding: Holding) -> None:
    """Refuses a holding with a look that another player has."""
    if any(holdings.holder_of(visit.db, it.photo_id, it.number) for it in holding.looks):
        raise InputError(ALREADY_HELD)


def gather_photos(visit: Visit, game_id: str) -> None:
    """Files in this game each photo of its players that no other game's players use."""
    for photo_id in photos_held(visit.table(game_id)):
        numbers = (sighting.number for sighting in visit.photo(photo_id).sightings)
        holders = (holdings.holder_of(visit.db, photo_id, number) for number in numbers)
        if all(holder.game == game_id for holder in holders if holder):
            photos.file_photo(visit.db, photo_id, game_id)


def photos_held(table: Table) -> set[str]:
    return {photo_id for seat in table.seats for photo_id in seat.holding.photo_ids}


def _regular(visit: Visit, table: Table, who: Who) -> Regular | None:
    if who.regular:
        return regulars.load_regular(visit.db, visit.group, who.regular)
    if (name := tidy_name(who.name)) and not table.is_sample:
        taken = {seat.regular_id or "" for seat in table.seats}
        return regulars.regular_named(visit.db, visit.group, name, unless=taken)
    return None
