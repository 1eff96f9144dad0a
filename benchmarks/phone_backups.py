"""How much memory the phone app needs to open a large backup, and to save it again."""

from __future__ import annotations

import random
import tempfile
import threading
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil
import typer
from playwright.sync_api import sync_playwright

from benchmarks.measure import phone_jpeg, sample_game
from cascadia_scorer.play.moving import backups
from cascadia_scorer.play.reading import STORED_LONG_SIDE
from cascadia_scorer.storage.database import HOME_GROUP, Database
from models.landscape import Landscape
from models.reading import PhotoReading
from phone.building.site import sealed, site_content
from phone.building.sources import files_in
from tests.cascadia_scorer.play import tables
from tests.phone.harness import App, FileServer

_HOUR_MS = 3_600_000


def _write_backup(folder: Path, games: int, players: int) -> list[Path]:
    """Of finished games, in which each player has a landscape and a photo like no other."""
    jpeg, chance = phone_jpeg(STORED_LONG_SIDE, "North"), random.Random(0)

    class Reader(tables.FakeReader):  # type: ignore[misc]
        def read(self, data: bytes) -> tuple[bytes, PhotoReading]:
            _, reading = super().read(data)
            return jpeg[:2] + b"\xff\xfe\0\x12" + data[-16:] + jpeg[2:], reading  # As a comment.

    def shuffled(landscape: Landscape) -> Landscape:
        tiles = chance.sample(list(landscape.values()), len(landscape))
        return Landscape(dict(zip(landscape, tiles, strict=True)))

    with closing(Database(folder)) as db:
        db.run("PRAGMA synchronous = OFF")
        phone = replace(tables.phone(db, group=HOME_GROUP), reader=Reader())
        for _ in range(games):
            seated = sample_game().players[:players]
            phone.finish(
                phone.fill(**{it.name: shuffled(it.landscape) for it in seated}), confirm=False
            )
        paths = [folder / f"{part}.zip" for part in range(1, len(backups.parts(phone)) + 1)]
        for part, path in enumerate(paths, 1):
            with path.open("wb") as file:
                file.writelines(backups.pack(phone, lambda table: "", part))
    return paths


@contextmanager
def _watching(what: str, app: App) -> Iterator[None]:
    """Prints the most that the browser's processes grow by. Files that they map do not count."""
    processes, is_over = app.processes(), threading.Event()

    def held() -> int:
        total = 0
        for process in processes:
            with suppress(psutil.Error):
                memory = process.memory_info()
                total += memory.rss - memory.shared
        return total

    def watch() -> None:
        while not is_over.wait(0.1):
            samples.append(held())

    samples, started = [held()], time.perf_counter()
    threading.Thread(target=watch, daemon=True).start()
    yield
    is_over.set()
    added, seconds = (max(samples) - samples[0]) / 1e6, time.perf_counter() - started
    before = samples[0] / 1e6
    print(f"{what}: at most {added:.0f} MB more than {before:.0f}, in {seconds:.0f} s", flush=True)


def main(site: Path | None = None, games: int = 1000, players: int = 4) -> None:
    """Builds the site, unless --site names one."""
    built = {path[2:]: it for path, it in files_in(site, ".").items()} if site else None
    server = FileServer(built or sealed(site_content()))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parts = _write_backup(folder, games, players)
        print(
            f"{games} games take {sum(it.stat().st_size for it in parts) / 1e6:.0f} MB", flush=True
        )
        opened = partial(App, playwright, folder / "profile", server.link)
        with closing(opened().ready()) as app:
            app.wait_for_snapshot()
        # Launched again, since what a first start leaves behind would hide as much growth.
        with closing(opened().ready()) as app:
            app.context.set_default_timeout(_HOUR_MS)
            with _watching("Opening them", app):
                for part in parts:
                    app.page.set_input_files("#open-file", part)
                    app.until("document.querySelector('[data-sending]')")
                    app.settled()
            assert app.sql("SELECT count(*) FROM pictures") == [[games * players]]
            app.open("?view=backup")
            saved = []
            with _watching("Saving them", app):
                for save in app.page.locator("[data-download]").all():
                    saved.append(app.download(save).path())
            names = [name for path in saved for name in zipfile.ZipFile(path).namelist()]
            assert sum(name.endswith(".jpg") for name in names) == games * players


if __name__ == "__main__":
    typer.run(main)
