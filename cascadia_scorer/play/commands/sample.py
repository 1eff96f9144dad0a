"""The command that brings in the sample game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal

from cascadia_scorer.play import seating
from cascadia_scorer.play.commands.base import Change, Command, Overtaken
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, photos, results
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from models.game import Cards
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Table
from sample_photos import SAMPLE_NAMES, sample_photo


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


def _tables(visit: Visit, game_ids: Iterable[str]) -> Iterator[Table]:
    """Those that open and have players."""
    for game_id in game_ids:
        with suppress(NotFound, DamagedGame):
            if (table := visit.table(game_id)).seats:
                yield table
