"""Commands that bring in a whole game: a game file, or the sample."""

from __future__ import annotations

from typing import Literal

from models.game import Game
from models.game_file import Origin, load_saved_game
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Table
from play import seating
from play.commands.base import Change, Command, Overtaken
from play.outcome import Notice, Outcome
from play.questions import uses_landmarks
from play.scores import keep_results, score_as, work_out_results
from play.seating import Who
from play.visit import Visit
from sample_photos import SAMPLE_NAMES, sample_photo
from storage import games, marks, photos, results
from storage.database import new_id
from storage.errors import DamagedGame


class OpenGameFile(Command, frozen=True):
    """It comes as a file, by a route of its own. A game that is here is not added twice."""

    content: bytes

    def prepare(self, visit: Visit) -> Change:
        game, origin = load_saved_game(self.content)
        is_over = not score_as(game, finished=not origin.is_open).is_provisional
        worked_out = work_out_results(game) if is_over else None

        def change() -> Outcome:
            exact = _marked(visit, origin, marks.content_mark(game))
            twin = exact or _twin(visit, game, origin)
            if twin and _holds(visit, twin, game):
                return Outcome(game=twin, notice=Notice.SAME_FILE)
            if exact and _opens(visit, exact):
                return Outcome(game=exact, notice=Notice.OLDER_FILE)
            table = _add(visit, game, origin, None if exact else twin)
            # A game that may be a copy stays open, and out of the statistics, until somebody says.
            if worked_out and not table.twin_id:
                games.mark_finished(visit.db, table.id)
                keep_results(visit.db, table, worked_out)
            visit.changed(None)
            return Outcome(game=table.id)

        return change


class TrySample(Command, frozen=True):
    type: Literal["try_sample"] = "try_sample"

    def prepare(self, visit: Visit) -> Change:
        is_there = results.open_games(visit.db, visit.group, samples=True)
        read = [] if is_there else [visit.reader.read(sample_photo(it)) for it in SAMPLE_NAMES]

        def change() -> Outcome:
            db, group = visit.db, visit.group
            if samples := results.open_games(db, group, samples=True):
                return _first_player(visit, samples[0].id)
            if not read:
                raise Overtaken
            game_id = games.add_game(db, group, Setup(), is_sample=True)
            for name, (jpeg, reading) in zip(SAMPLE_NAMES, read, strict=True):
                photo_id = photos.add_photo(
                    db, group, jpeg, reading, phone=visit.phone, batch=new_id(), digest=""
                )
                photos.file_photo(db, photo_id, game_id)
                photos.settle_photo(db, photo_id)
                holding = Holding().photographed(visit.photo(photo_id).sightings[0])
                seating.add_player(visit, visit.table(game_id), Who(name=name), holding)
            return _first_player(visit, game_id)

        return change


def _first_player(visit: Visit, game_id: str) -> Outcome:
    return Outcome(game=game_id, seat=visit.table(game_id).seats[0].id)


def _marked(visit: Visit, origin: Origin, mark: str | None) -> str | None:
    return marks.marked_game(visit.db, visit.group, mark, is_sample=origin.is_sample)


def _twin(visit: Visit, game: Game, origin: Origin) -> str | None:
    """A game here that the file may be an earlier or later state of."""
    if origin.id and visit.revision(origin.id) >= 0:
        return origin.id
    by_origin = _marked(visit, origin, marks.origin_mark(origin.id)) if origin.id else None
    return by_origin or _marked(visit, origin, marks.shape_mark(game))


def _opens(visit: Visit, game_id: str) -> bool:
    try:
        return bool(visit.table(game_id).seats)
    except DamagedGame:
        return False


def _holds(visit: Visit, game_id: str, game: Game) -> bool:
    if not _opens(visit, game_id):
        return False
    return marks.content_mark(visit.table(game_id).game) == marks.content_mark(game)


def _add(visit: Visit, game: Game, origin: Origin, twin_id: str | None) -> Table:
    setup = Setup(
        rulings=game.rulings,
        challenge=game.challenge,
        second_cards=game.second_cards,
        expansion=uses_landmarks(game),
    ).with_cards(game.cards, Source.PLAYER)
    game_id = games.add_game(
        visit.db,
        visit.group,
        setup,
        is_sample=origin.is_sample,
        played=origin.played,
        twin_id=twin_id,
    )
    for player in game.players:
        who, holding = Who(name=player.name), Holding.of(player)
        seating.add_player(visit, visit.table(game_id), who, holding, is_expected=player.is_waiting)
    marks.add_marks(visit.db, game_id, game, origin.id)
    return visit.table(game_id)
