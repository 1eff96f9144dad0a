"""What a long history costs: each action with 2,000 past games, as a ratio to that with 100."""

from __future__ import annotations

import io
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median

import typer

from benchmarks.measure import sample_game
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import carry_out
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.games import DeleteGame, Finish
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.commands.moving import Open
from cascadia_scorer.play.commands.players import AddPlayer, ClaimPhone
from cascadia_scorer.play.league import league
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.database import HOME_GROUP, Database, new_id
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.pages import draw_page
from models.game import Game
from models.game_file import dump_game
from models.game_marks import Marks
from models.landscape import Landscape
from models.period import Period

_PAGE_GAMES = 30
_NOW = datetime.now(UTC)
_shifts = count(1)

# How a copy of a game differs from it. Its ids are the original's with the copy's number.
_COPIES = {
    "games": {
        "id": "id || copy",
        "played": "played - copy * 3600",
        "day": "date(played - copy * 3600, 'unixepoch')",
    },
    "holdings": {"id": "id || copy", "game_id": "game_id || copy"},
    "steps": {"holding_id": "holding_id || copy"},
    "seats": {"id": "id || copy", "game_id": "game_id || copy", "holding_id": "holding_id || copy"},
    "results": {"seat_id": "seat_id || copy", "total": "total + copy * 37 % 61 - 30"},
    "receipts": {"id": "id || copy"},
}

_Action = Callable[[Visit], Callable[[], object]]
"""Sets the scene, and returns the part to time."""


def _do(visit: Visit, command: Command) -> str:
    return carry_out(visit, new_id(), command).game or ""


def _new_file(*, is_open: bool = False) -> Open:
    """The sample, with its tiles shuffled so that it is like no game before it."""
    shift, players = next(_shifts), []
    for player in sample_game().players:
        tiles = random.Random(shift).sample([*player.landscape.values()], len(player.landscape))
        players.append(
            replace(player, landscape=Landscape(zip(player.landscape, tiles, strict=True)))
        )
    game = Game(tuple(players))
    marks = Marks(new_id(), _NOW + timedelta(seconds=shift), is_open)
    return Open(file=io.BytesIO(dump_game(game, marks).encode()))


@contextmanager
def long_history(games: int) -> Iterator[Visit]:
    """Four regulars play every game. The phone is a newcomer's, whose last game is hard to find."""
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        visit = Visit(db, HOME_GROUP, "phone")
        _do(visit, _new_file())
        with db.transaction():
            for table, changed in _COPIES.items():
                names = [column["name"] for column in db.run(f"PRAGMA table_info({table})")]
                db.run(
                    f"""WITH RECURSIVE copies (copy) AS (
                        SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < ?)
                    INSERT INTO {table} SELECT {", ".join(changed.get(it, it) for it in names)}
                    FROM copies, {table}""",
                    games,
                )
        db.run("PRAGMA wal_checkpoint(TRUNCATE)")
        game = _do(visit, AddPlayer(to=Who(name="Newcomer")))
        _do(visit, ClaimPhone(regular=visit.table(game).seats[0].regular_id))
        yield visit


def _sending(command: Callable[[Visit], Command]) -> _Action:
    def action(visit: Visit) -> Callable[[], object]:
        prepared = command(visit)
        return lambda: _do(visit, prepared)

    return action


def _drawing(location: Callable[[Visit], Location]) -> _Action:
    def action(visit: Visit) -> Callable[[], object]:
        context = Context(visit, location(visit))
        return lambda: draw_page(context)

    return action


def _regulars_page(visit: Visit) -> Location:
    return Location(View.PLAYERS, topic=league(visit, Period()).together.ranked[0].regular.id)


def _past_games(visit: Visit) -> Callable[[], object]:
    return lambda: (queries.open_games(visit), queries.finished_games(visit, _PAGE_GAMES))


def _oldest_games(visit: Visit) -> Callable[[], object]:
    statement = "SELECT id FROM games WHERE is_finished ORDER BY day, played LIMIT 1 OFFSET ?"
    before = visit.db.value(statement, _PAGE_GAMES)
    return lambda: queries.finished_games(visit, _PAGE_GAMES, before)


def _known_file(visit: Visit) -> Command:
    _do(visit, file := _new_file())
    return file


def _finish(visit: Visit) -> Command:
    table = visit.table(_do(visit, _new_file(is_open=True)))
    return Finish(game=table.id, shown=stamp(table))


_ACTIONS: dict[str, _Action] = {
    "League": _drawing(lambda visit: Location(View.PLAYERS)),
    "League, this month": _drawing(lambda visit: Location(View.PLAYERS, period="month")),
    "A player's page": _drawing(_regulars_page),
    "Past games, drawn": _drawing(lambda visit: Location(View.HISTORY)),
    "A result": _drawing(lambda visit: Location(View.SCORES, _do(visit, _new_file()))),
    "Past games, first page": _past_games,
    "Past games, last page": _oldest_games,
    "Opening a new game file": _sending(lambda visit: _new_file()),
    "Opening a game file that is here": _sending(_known_file),
    "Starting a game": _sending(lambda visit: AddPlayer()),
    "Finishing a game": _sending(_finish),
    "Starting a rematch": _sending(lambda visit: Rematch(game=_do(visit, _new_file()))),
    "Deleting a game": _sending(lambda visit: DeleteGame(game=_do(visit, _new_file()))),
}


def _milliseconds(action: _Action, visit: Visit) -> float:
    work, started = action(visit), time.process_time()
    work()
    return (time.process_time() - started) * 1000


def main(few: int = 100, many: int = 2_000, repeats: int = 25) -> None:
    """The two histories take turns, so that a machine's drift hits both alike."""
    with long_history(few) as short, long_history(many) as long:
        print(f"{'':34} {few:>7} games {many:>7} games")
        for name, action in _ACTIONS.items():
            pairs = [[_milliseconds(action, it) for it in (short, long)] for _ in range(repeats)]
            first, second = map(median, zip(*pairs, strict=True))
            print(f"{name:34} {first:10.2f} ms {second:10.2f} ms {second / first:6.2f} ×")


if __name__ == "__main__":
    typer.run(main)
