"""Stores a game that came from elsewhere, or what a game here has gained from one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from cascadia_scorer.play.looks import joined_sighting
from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.moving.pairing import is_one_person, pair_seats
from cascadia_scorer.play.moving.people import People
from cascadia_scorer.play.scores import keep_results, work_out_results
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import days, game_aliases, games, holdings, regulars, results, seats
from cascadia_scorer.storage.formats.details import LookDetails
from cascadia_scorer.storage.results import Result
from models.errors import InputError
from models.game_marks import has_day
from models.holding import NO_LEEWAY, Leeway
from models.photos import SavedLook
from models.table import Caveat, Seat, Table
from scoring.account.saved import saved_leeway


def results_of(table: Table) -> list[Result]:
    """A finished game's results. It is slow, so it comes before the transaction."""
    return work_out_results(table.game, table.caveat, table.seats) if table.is_finished else []


def with_looks(visit: Visit, table: Table, copy: Copy, photo_ids: Mapping[str, str]) -> Table:
    """The copy's table, with its landscapes on their photos. `photo_ids` are by file name."""
    used: set[tuple[str, int]] = set()

    def look(it: LookDetails) -> SavedLook | None:
        if it.photo in photo_ids and (key := (photo_ids[it.photo], it.number)) not in used:
            used.add(key)
            with suppress(InputError):
                if sighting := visit.photo(photo_ids[it.photo]).sighting(it.number):
                    return sighting.looks[0].moved(it.alignment)
        return None

    seated = []
    for seat, details in zip(table.seats, copy.seats, strict=True):
        if looks := [it for it in map(look, details.looks) if it]:
            seat = replace(seat, holding=replace(seat.holding, sighting=joined_sighting(looks)))
        seated.append(seat)
    return replace(table, seats=tuple(seated))


def add_table(visit: Visit, people: People, table: Table, worked_out: list[Result]) -> Table:
    game_id = games.add_game(visit.db, visit.group, table.setup, is_sample=table.is_sample)
    days.save_started(visit.db, game_id, table.started)
    new_seats = tuple(replace(seat, id="") for seat in table.seats)
    return update_table(
        visit, people, visit.table(game_id), replace(table, seats=new_seats), worked_out
    )


def update_table(
    visit: Visit, people: People, before: Table, wanted: Table, worked_out: list[Result]
) -> Table:
    """Makes the stored game as `wanted`. It must still be as `before`."""
    db, game_id = visit.db, before.id
    games.mark_open(db, game_id)
    games.save_setup(db, game_id, wanted.setup)
    games.save_note(db, game_id, wanted.note)
    games.save_left_out(db, game_id, wanted.is_left_out)
    results.save_caveat(db, game_id, wanted.caveat)
    if has_day(wanted) and _when(wanted) != _when(before):
        _save_when(visit, game_id, wanted)
    for seat in before.seats:
        if not wanted.seat(seat.id):
            seats.remove_seat(db, seat.id)
    taken = {seat.regular_id for seat in wanted.seats if seat.regular_id}
    for seat in wanted.seats:
        if seat.given_name and not (seat.regular_id or wanted.is_sample or seat in before.seats):
            regular = people.add(seat.given_name, unless=taken)
            seat = replace(seat, given_name=regular.name, regular_id=regular.id)
            taken.add(regular.id)
        if seat not in before.seats:
            _save_seat(visit, game_id, seat, wanted)
    _keep_doubts(visit, game_id, wanted.caveat, worked_out)
    if wanted.is_finished:
        games.mark_finished(db, game_id, visit.zone)
        keep_results(db, visit.table(game_id), worked_out)
    visit.changed(game_id, None)
    return visit.table(game_id)


def note_aliases(visit: Visit, people: People, kept: Table, there: Table, copy: Copy) -> None:
    """Makes the game and its players known by all that the copy and its players are."""
    _add_game_aliases(visit, kept.id, copy.aliases)
    travellers = dict(zip((seat.id for seat in there.seats), copy.people, strict=True))
    for pair in pair_seats(kept, there):
        mine, theirs = pair.here, pair.there
        if mine and theirs and mine.regular_id and is_one_person(mine, theirs):
            people.note(mine.regular_id, travellers[theirs.id])


def note_new_game(visit: Visit, people: People, added: Table, copy: Copy) -> None:
    """Notes the aliases of a game that was made from the copy seat by seat."""
    _add_game_aliases(visit, added.id, copy.aliases)
    for seat, traveller in zip(added.seats, copy.people, strict=True):
        if seat.regular_id:
            people.note(seat.regular_id, traveller)


def _add_game_aliases(visit: Visit, game_id: str, aliases: Iterable[str]) -> None:
    """One that another game has stays that game's. Of one that was deleted, this is the heir."""
    db, group = visit.db, visit.group
    for alias in aliases:
        owners = game_aliases.games_known_as(db, group, [alias])
        for gone in (it for it in owners if visit.revision(it) < 0):
            game_aliases.pass_on_aliases(db, gone, game_id)
        if not owners:
            game_aliases.add_aliases(db, group, game_id, [alias])


def _keep_doubts(
    visit: Visit, game_id: str, caveat: Caveat | None, worked_out: list[Result]
) -> None:
    """A landscape with no photo carries its own doubt, which then follows it to any player."""
    seated = visit.table(game_id).seats
    leeways: list[Leeway] = [None if caveat else NO_LEEWAY] * len(seated)
    if caveat and (totals := [it.total for it in worked_out] or caveat.totals):
        leeways = saved_leeway(caveat, totals)
    for seat, leeway in zip(seated, leeways, strict=True):
        if seat.holding.landscape and not seat.holding.sighting:
            doubted = replace(seat.holding, saved_leeway=leeway)
            holdings.amend_arrival(visit.db, seat.holding_id, doubted)


def _when(table: Table) -> tuple[object, ...]:
    return table.played, table.day, table.time


def _save_when(visit: Visit, game_id: str, table: Table) -> None:
    if table.played:
        days.save_played(visit.db, game_id, table.played)
    days.save_day(visit.db, game_id, table.day)
    if not table.time and (table.is_finished or table.played):
        days.forget_time(visit.db, game_id)


def _save_seat(visit: Visit, game_id: str, seat: Seat, table: Table) -> None:
    db = visit.db
    holding_id = seat.holding_id or holdings.add_holding(db, game_id, seat.holding, "")
    seat_id = seat.id or seats.add_seat(db, game_id, holding_id, is_expected=seat.is_expected)
    seats.hand_holding(db, seat_id, holding_id)
    seats.name_seat(db, seat_id, seat.given_name, seat.regular_id)
    seats.save_claims(db, replace(seat, id=seat_id))
    if seat.regular_id:
        regulars.note_seated(db, seat.regular_id, table.date.timestamp())
