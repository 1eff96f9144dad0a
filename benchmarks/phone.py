"""The phone app in Chromium: its size, speed, memory and readings, beside the native ones.

Each time in the browser takes turns with a native one on one thread, and each pair gives a ratio.
"""

from __future__ import annotations

import base64
import importlib.util
import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import typer
from playwright.sync_api import sync_playwright

from benchmarks.history import long_history
from benchmarks.measure import phone_jpeg
from cascadia_scorer.play.reading import read_file
from cascadia_scorer.reports.exports import card_json, landscape_json
from cascadia_scorer.storage.database import FILE_NAME
from phone.building.site import download_bytes, sealed, site_content
from phone.building.sources import ROOT, Files, files_in
from sample_photos import SAMPLE_NAMES
from tests.phone.harness import App, FileServer

_SHARED = ROOT.parent / "shared"
_PHOTO_WIDTH = 2400
"""Pixels: what the page shrinks a camera's photo to."""
_ids = count()

_TIMED_CALL = """async ([route, text, isPhoto]) => {
    const { core } = await import("./phone/page/core.js");
    const body = isPhoto ? await (await fetch(text, { cache: "no-store" })).arrayBuffer() : text;
    const began = performance.now();
    const answer = await core.ask({ route, body, languages: "en" });
    const seconds = (performance.now() - began) / 1000;
    const reply = JSON.parse(await answer.body.text());
    const isFine = answer.head.status === 200 && !answer.trouble && !reply.is_refusal;
    if (!isFine) throw new Error(JSON.stringify(reply));
    return seconds;
}"""
_SCORE_AT_ONCE = """{
    const photo = fetch("photo.jpg", { cache: "no-store" }).then((it) => it.blob());
    let isChosen = false;
    new MutationObserver(async () => {
        if (document.querySelector(".total b")) window.scoredAt ??= performance.now() / 1000;
        const gallery = document.querySelector("#gallery");
        if (isChosen || !document.querySelector("#screen main")) return;
        isChosen = true;
        const chosen = new DataTransfer();
        chosen.items.add(new File([await photo], "photo.jpg"));
        gallery.files = chosen.files;
        gallery.dispatchEvent(new Event("change"));
    }).observe(document, { subtree: true, childList: true });
}"""
"""Chooses a photo as soon as the first screen shows, and notes when its score does."""
_PUT_DATABASE = """async ([folder, name, text]) => {
    const site = await (await navigator.storage.getDirectory()).getDirectoryHandle(folder);
    const next = (await Array.fromAsync(site.keys())).length + 1;
    const games = await site.getDirectoryHandle(String(next), { create: true });
    const file = await (await games.getFileHandle(name, { create: true })).createWritable();
    await file.write(Uint8Array.from(atob(text), (it) => it.charCodeAt(0)));
    await file.close();
}"""
_READ_IN_THE_BROWSER = """
import base64
from phone.host.waiting import patiently
from cascadia_scorer.play.reading import read_file
from cascadia_scorer.reports.exports import card_json, landscape_json
data = base64.b64decode(photo)
_, reading = await patiently(lambda: read_file(data))
cards = [*map(card_json, reading.cards)]
{"landscapes": [*map(landscape_json, reading.landscapes)], "cards": cards}
"""


def _text(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _line(what: str, figure: str) -> None:
    print(f"{what:58} {figure}", flush=True)


def _ratios(what: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    _line(what, f"{ratio:.1f} times ({ours:.3g} s against {theirs:.3g} s; {len(pairs)} pairs)")


def _photos() -> Iterator[bytes]:
    """A byte more each time, or the app would know the file and not read it."""
    for name in cycle(SAMPLE_NAMES):
        yield phone_jpeg(_PHOTO_WIDTH, name) + bytes(next(_ids))


def _native_seconds(photo: bytes) -> float:
    started = time.perf_counter()
    read_file(photo)
    return time.perf_counter() - started


def _phone_seconds(app: App, host: FileServer, query: str, photo: bytes) -> float:
    """The page fetches the photo. One that the debugger hands it would stay in its memory."""
    host.files["photo.jpg"] = photo
    return float(app.page.evaluate(_TIMED_CALL, [f"photos?{query}", "photo.jpg", True]))


def _size(site: Files) -> None:
    largest = max(site, key=lambda path: len(site[path]))
    _line("Download, gzipped", f"{sum(download_bytes(*it) for it in site.items()) / 1e6:.1f} MB")
    _line(
        "Download, from a host that does not gzip", f"{sum(map(len, site.values())) / 1e6:.1f} MB"
    )
    _line("Largest file", f"{len(site[largest]) / 2**20:.1f} MiB ({largest})")


def _starts(opened: Callable[..., App], host: FileServer, repeats: int) -> None:
    """In a browser that has just been launched, from asking for the page to a photo's score."""
    pairs = []
    for photo in islice(_photos(), repeats + 1):
        host.files["photo.jpg"] = photo
        with closing(opened(script=_SCORE_AT_ONCE)) as app:
            seconds = app.until("window.scoredAt")
            app.wait_for_snapshot()
            _delete_games(app)
        pairs.append((seconds, median(_native_seconds(photo) for _ in range(3))))
    _ratios("First visit, from a host on this machine, to the score", pairs[:1])
    _ratios("From the link to the first photo's score, cached", pairs[1:])


def _delete_games(app: App) -> None:
    """With a game open, a photo would be answered with a question and not with its score."""
    for (game,) in app.sql("SELECT id FROM games"):
        app.send({"type": "delete_game", "game": game})


def _reads(app: App, host: FileServer, photos: int) -> None:
    """The browser's time also holds saving the photo and drawing its screen."""
    pairs = []
    for photo in islice(_photos(), photos):
        seconds = _phone_seconds(app, host, f"id={next(_ids)}", photo)
        pairs.append((seconds, _native_seconds(photo)))
        _delete_games(app)
    _ratios("The first read after a start", pairs[:1])
    _ratios("A warm read, saved and drawn", pairs[1:])
    _line(f"The page's process after {photos} photos", f"{_page_bytes(app) / 1e6:.0f} MB")


def _page_bytes(app: App) -> int:
    pages = [it for it in app.processes() if "--type=renderer" in " ".join(it.cmdline())]
    return max(int(it.memory_info().rss - it.memory_info().shared) for it in pages)


def _database(games: int) -> bytes:
    """Finished four-player games without photos, and an open game with one player."""
    with long_history(games) as visit:
        visit.db.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return visit.db.path.read_bytes()


def _tap_seconds(app: App, host: FileServer, database: bytes) -> float:
    """A correction, until it is saved and its screen is drawn."""
    folder = app.page.evaluate("document.documentElement.dataset.storage")
    app.page.evaluate(_PUT_DATABASE, [folder, FILE_NAME, _text(database)])
    app.page.reload()
    [[game, seat]] = app.ready().sql(
        "SELECT game_id, seats.id FROM seats JOIN games ON games.id = game_id WHERE NOT is_finished"
    )
    _phone_seconds(app, host, f"id=tap&to_game={game}&to_seat={seat}", next(_photos()))
    [[holding]] = app.sql(f"SELECT holding_id FROM seats WHERE id = '{seat}'")
    route, times = f"commands?view=landscape&game={game}&seat={seat}", []
    for tap in range(60):
        command = {"type": "set_nature", "game": game, "holding": holding, "value": 1 + tap % 5}
        body = json.dumps({"id": f"tap-{tap}", "command": command})
        times.append(app.page.evaluate(_TIMED_CALL, [route, body, False]))
    return float(median(times[20:]))


def _taps(app: App, host: FileServer, games: int) -> None:
    few, many = _database(10), _database(games)
    pairs = [(_tap_seconds(app, host, many), _tap_seconds(app, host, few)) for _ in range(2)]
    _ratios(f"A tap, saved, with {games:,} games against 10", pairs)


def _readings(app: App, most: int) -> None:
    spec = importlib.util.spec_from_file_location("grading", _SHARED / "grade_photos.py")
    assert spec and spec.loader
    grading = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(grading)
    tiles = differing = cards = other_cards = fixes = native_fixes = 0
    paths = [*sorted((_SHARED / "photos").iterdir()), *sorted((_SHARED / "scenes").iterdir())]
    for path in [it for it in paths if it.suffix != ".json"][:most]:
        ours = app.python(_READ_IN_THE_BROWSER, photo=_text(path.read_bytes()))
        _, reading = read_file(path.read_bytes())
        landscapes = [landscape_json(it) for it in reading.landscapes]
        unlike = sum(len(it["tiles"]) for it in ours["landscapes"][len(landscapes) :])
        for native in landscapes:
            label = {"tiles": native["tiles"], "nature_tokens": None}
            tries = [grading.grade(label, {"landscapes": [it]}) for it in ours["landscapes"]]
            unlike += min((it["fixes"] for it in tries), default=len(native["tiles"]))
            tiles += len(native["tiles"])
        native_cards = _letters([card_json(it) for it in reading.cards])
        if unlike or _letters(ours["cards"]) != native_cards:
            _line(f"  {path.name}", f"{unlike} tiles; {_letters(ours['cards']) ^ native_cards}")
        differing, cards = differing + unlike, cards + len(native_cards)
        other_cards += len(_letters(ours["cards"]) ^ native_cards)
        if path.with_suffix(".json").exists():
            label = json.loads(path.with_suffix(".json").read_bytes())
            fixes += grading.grade(label, ours)["fixes"]
            native_fixes += grading.grade(label, {"landscapes": landscapes})["fixes"]
    _line("Real photos: tiles unlike the native reading", f"{differing} of {tiles}")
    _line("Real photos: cards unlike the native reading", f"{other_cards} of {cards}")
    _line("Real photos: tiles to fix against the labels", f"{fixes}; natively {native_fixes}")


def _letters(cards: list[dict[str, Any]]) -> set[tuple[str, str]]:
    return {(str(card["species"]), card["letter"]) for card in cards if card["letter"]}


def main(
    site: Path | None = None, starts: int = 5, photos: int = 13, real: int = 99, games: int = 0
) -> None:
    """Builds the site, unless --site names one. With --games 1000, it also times a long history."""
    cv2.setNumThreads(1)
    built = {path[2:]: it for path, it in files_in(site, ".").items()} if site else None
    files = built or sealed(site_content())
    _size(files)
    read_file(next(_photos()))
    server = FileServer(files)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        opened = partial(App, playwright, profile, server.link)
        _starts(opened, server, starts)
        with closing(opened().ready()) as app:
            _reads(app, server, photos)
            if _SHARED.is_dir():
                _readings(app, real)
            else:
                print("There is no ../shared, so real photos are left out.")
            if games:
                _taps(app, server, games)


if __name__ == "__main__":
    typer.run(main)
