"""Commands that bring in a whole game: a game file, or the sample."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from models.game import Cards, Game
from models.game_file import Origin, load_saved_game
from models.game_marks import Claims
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Seat, Table
from play import seating
from play.commands.base import Change, Command, Overtaken
from play.days import knows_summer_time
from play.questions import uses_landmarks
from play.receipt import Notice, Receipt
from play.scores import caveat_of_file, keep_results, score_as, work_out_results
from play.seating import Who
from play.visit import Visit
from sample_photos import SAMPLE_NAMES, sample_photo
from storage import days, fingerprints, games, photos, results, seats
from storage.database import new_id
from storage.errors import DamagedGame, NotFound


class OpenGameFile(Command, frozen=True):
    """It comes as a file, by a route of its own. A game that is here is not added twice."""

    content: bytes

    def prepare(self, visit: Visit) -> Change:
        return prepare_game(visit, *load_saved_game(self.content))


def prepare_game(visit: Visit, game: Game, origin: Origin) -> Change:
    """Like `prepare_addition`, but a game that is already here is not added again."""
    add = prepare_addition(visit, game, origin)
    content = fingerprints.content_fingerprint(game)

    def change() -> Receipt:
        exact = _with_fingerprint(visit, origin, content)
        twin = _twin(visit, game, origin)
        if twin and fingerprints.content_fingerprint(twin.game) == content:
            return Receipt(game=twin.id, notice=Notice.SAME_FILE)
        if exact:
            notice = Notice.SAME_FILE if scores_alike(exact.game, game) else Notice.OLDER_FILE
            return Receipt(game=exact.id, notice=notice)
        table = add(twin.id if twin else None)
        return Receipt(game=table.id, notice=Notice.DAY_UNREAD if origin.has_unread_day else None)

    return change


def prepare_addition(visit: Visit, game: Game, origin: Origin) -> Callable[[str | None], Table]:
    """Score a loaded game. The function that comes back adds it, given its twin's id or None."""
    is_over = not score_as(game, finished=not origin.is_open).is_provisional
    worked_out = work_out_results(game, _claimed_seats(game, origin)) if is_over else None
    if is_over:
        origin = replace(origin, caveat=caveat_of_file(game, origin.caveat))

    def add(twin_id: str | None) -> Table:
        table = _add(visit, game, origin, twin_id)
        # A game that may be a copy stays open, and out of the statistics, until somebody says.
        if worked_out and not twin_id:
            games.mark_finished(visit.db, table.id, visit.zone)
            keep_results(visit.db, table, worked_out)
            table = replace(table, is_finished=True)
        visit.changed(None)
        return table

    return add


class TrySample(Command, frozen=True):
    type: Literal["try_sample"] = "try_sample"

    def prepare(self, visit: Visit) -> Change:
        is_there = _open_sample(visit)
        read = [] if is_there else [visit.reader.read(sample_photo(it)) for it in SAMPLE_NAMES]

        def change() -> Receipt:
            db, group = visit.db, visit.group
            if sample := _open_sample(visit):
                return _first_player(sample)
            if not read:
                raise Overtaken
            setup = Setup().with_cards(Cards(), Source.PLAYER)
            game_id = games.add_game(db, group, setup, is_sample=True)
            for name, (jpeg, reading) in zip(SAMPLE_NAMES, read, strict=True):
                photo_id = photos.add_photo(
                    db, group, jpeg, reading, phone=visit.phone, batch=new_id(), digest=""
                )
                photos.file_photo(db, photo_id, game_id)
                photos.settle_photo(db, photo_id)
                holding = Holding().photographed(visit.photo(photo_id).sightings[0])
                seating.add_player(visit, visit.table(game_id), Who(name=name), holding)
            return _first_player(visit.table(game_id))

        return change


def _first_player(table: Table) -> Receipt:
    return Receipt(game=table.id, seat=table.seats[0].id)


def _open_sample(visit: Visit) -> Table | None:
    """One that still has its photos to show."""
    listed = results.open_games(visit.db, visit.group, samples=True)
    tables = _tables(visit, (game.id for game in listed))
    return next((it for it in tables if all(seat.holding.sighting for seat in it.seats)), None)


def _twin(visit: Visit, game: Game, origin: Origin) -> Table | None:
    """A game here that the file may be an earlier or later state of."""
    by_id = origin.id and (
        next(_tables(visit, [origin.id]), None)
        or _with_fingerprint(visit, origin, fingerprints.origin_fingerprint(origin.id))
    )
    return by_id or _with_fingerprint(visit, origin, fingerprints.shape_fingerprint(game))


def _with_fingerprint(visit: Visit, origin: Origin, fingerprint: str | None) -> Table | None:
    """A file with no id is from a program that did not mark samples, so it may be either."""
    tables = _tables(visit, fingerprints.games_with(visit.db, visit.group, fingerprint))
    return next((it for it in tables if not origin.id or it.is_sample == origin.is_sample), None)


def _tables(visit: Visit, game_ids: Iterable[str]) -> Iterator[Table]:
    """Those that open and have players. A file is how a damaged game is got back."""
    for game_id in game_ids:
        with suppress(NotFound, DamagedGame):
            if (table := visit.table(game_id)).seats:
                yield table


def scores_alike(first: Game, second: Game) -> bool:
    """They differ in names at most."""
    first, second = (
        replace(it, players=tuple(replace(player, name="") for player in it.players))
        for it in (first, second)
    )
    return first == second


def _add(visit: Visit, game: Game, origin: Origin, twin_id: str | None) -> Table:
    setup = Setup(
        rulings=game.rulings,
        challenge=game.challenge,
        second_cards=game.second_cards,
        expansion=uses_landmarks(game),
    ).with_cards(game.cards, Source.PLAYER)
    if origin.is_open and origin.open_cards:
        setup = setup.with_open(origin.open_cards)
    db = visit.db
    game_id = games.add_game(db, visit.group, setup, is_sample=origin.is_sample, twin_id=twin_id)
    _date(visit, game_id, origin)
    results.save_caveat(db, game_id, origin.caveat)
    games.save_note(db, game_id, origin.note)
    games.save_left_out(db, game_id, origin.is_left_out)
    for player, claimed in zip(game.players, _claimed_seats(game, origin), strict=True):
        who, table = Who(name=player.name), visit.table(game_id)
        seat = seating.add_player(visit, table, who, claimed.holding, is_expected=player.is_waiting)
        seats.save_claims(db, replace(claimed, id=seat))
    fingerprints.add_fingerprints(db, game_id, game, origin.id)
    return visit.table(game_id)


def _claimed_seats(game: Game, origin: Origin) -> list[Seat]:
    """The file's players with what they ticked, before they have a place in the database."""
    claims = origin.claims or [Claims()] * len(game.players)
    return [
        Seat("", it.name, number, None, "", Holding.of(it), False, ticked.vouched, ticked.pick)
        for number, (it, ticked) in enumerate(zip(game.players, claims, strict=True), 1)
    ]


def _date(visit: Visit, game_id: str, origin: Origin) -> None:
    """A file that gives a moment in UTC and no day is read on this phone's clock."""
    played, day = origin.played, origin.day
    if played:
        if not (played.tzinfo and played.date() == day):
            zone = visit.zone
            played = played.astimezone(zone) if played.tzinfo else played.replace(tzinfo=zone)
        days.save_played(visit.db, game_id, played, is_guess=not knows_summer_time(visit))
    if day:
        days.save_day(visit.db, game_id, day)
        if not played:
            days.forget_time(visit.db, game_id)
