"""Saving and opening a long history with photos: python -m benchmarks.moving [--games N]"""

from __future__ import annotations

import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import typer

from benchmarks.measure import memory_mb, report, sample_game, watching_memory
from cascadia_scorer.play.commands import carry_out
from cascadia_scorer.play.commands.moving import Open
from cascadia_scorer.play.moving import backups, zip_files
from cascadia_scorer.play.moving.reports import Topic, last_report
from cascadia_scorer.play.reading import read_file
from cascadia_scorer.play.scores import score
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.reports.exports import sheet_csv
from cascadia_scorer.storage.database import HOME_GROUP, Database, new_id
from cascadia_scorer.storage.formats.details import (
    Details,
    LookDetails,
    PhotoDetails,
    SeatDetails,
    dump_details,
)
from models.game import Game
from models.game_file import dump_game
from models.game_marks import Marks
from models.holding import Holding
from models.landscape import Landscape
from sample_photos import sample_photo


def _files(games: int) -> Iterator[tuple[str, str | bytes]]:
    """Games of four, each with tiles of its own and a photo for each player."""
    jpeg, reading = read_file(sample_photo("North"))
    for number in range(games):
        players, rng = [], random.Random(number)
        for it in sample_game().players:
            tiles = rng.sample([*it.landscape.values()], len(it.landscape))
            players.append(replace(it, landscape=Landscape(zip(it.landscape, tiles, strict=True))))
        folder, names = f"2026-01-01-{number}", [f"{it.name}.jpg" for it in players]
        yield f"{folder}/game.json", dump_game(Game(tuple(players)), Marks(str(number)))
        for name in names:
            yield f"{folder}/{name}", jpeg + name.encode()
        seats = [SeatDetails(Holding.of(it), [LookDetails(f"{it.name}.jpg", 1)]) for it in players]
        details = Details(dict.fromkeys(names, PhotoDetails(reading)), seats=seats)
        yield f"{folder}/details.json", dump_details(details)


def _measure(what: str, games: int, work: Callable[[], object]) -> None:
    before, started = memory_mb(), time.process_time()
    with watching_memory(os.getpid()) as seen:
        outcome = work()
    report(f"{what}, for each game", (time.process_time() - started) * 1000 / games)
    print(f"    {max(seen) - before:.0f} MB more memory; {outcome}")


def main(games: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        visit, path = Visit(db, HOME_GROUP, "phone"), Path(folder) / "backup.zip"

        def write(pieces: Iterator[bytes]) -> str:
            with path.open("wb") as file:
                file.writelines(pieces)
            return f"a file of {path.stat().st_size / 1e6:.0f} MB"

        def open_it() -> object:
            with path.open("rb") as file:
                carry_out(visit, new_id(), Open(file=file))
            opened = last_report(visit, Topic.OPENED)
            return opened and {it.value: count for it, count in opened.counts.items()}

        write(zip_files.zipped(_files(games)))
        _measure("Opening", games, open_it)
        _measure(
            "Saving", games, lambda: write(backups.pack(visit, lambda it: sheet_csv(score(it))))
        )
        _measure("Opening again", games, open_it)


if __name__ == "__main__":
    typer.run(main)
