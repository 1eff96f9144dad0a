"""Commands that bring in a whole game: a game file, or the sample."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal

from cascadia_scorer.play import seating
from cascadia_scorer.play.commands.base import Change, Command, Overtaken
from cascadia_scorer.play.importing import prepare_addition, scores_alike
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import fingerprints, games, photos, results
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from models.game import Cards, Game
from models.game_file import load_saved_game
from models.game_marks import Marks
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Table
from sample_photos import SAMPLE_NAMES, sample_photo


class OpenGameFile(Command, frozen=True):
    """It comes as a file, by a route of its own. A game that is here is not added twice."""

    content: bytes

    def prepare(self, visit: Visit) -> Change:
        return _prepare_game(visit, *load_saved_game(self.content))


def _prepare_game(visit: Visit, game: Game, origin: Marks) -> Change:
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


def _twin(visit: Visit, game: Game, origin: Marks) -> Table | None:
    """A game here that the file may be an earlier or later state of."""
    by_id = origin.id and (
        next(_tables(visit, [origin.id]), None)
        or _with_fingerprint(visit, origin, fingerprints.origin_fingerprint(origin.id))
    )
    return by_id or _with_fingerprint(visit, origin, fingerprints.shape_fingerprint(game))


def _with_fingerprint(visit: Visit, origin: Marks, fingerprint: str | None) -> Table | None:
    """A file with no id is from a program that did not mark samples, so it may be either."""
    tables = _tables(visit, fingerprints.games_with(visit.db, visit.group, fingerprint))
    return next((it for it in tables if not origin.id or it.is_sample == origin.is_sample), None)


def _tables(visit: Visit, game_ids: Iterable[str]) -> Iterator[Table]:
    """Those that open and have players. A file is how a damaged game is got back."""
    for game_id in game_ids:
        with suppress(NotFound, DamagedGame):
            if (table := visit.table(game_id)).seats:
                yield table
