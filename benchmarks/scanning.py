"""A walk past real landscapes as Chromium's camera, with no tap after Scan. Needs ../shared.

python -m benchmarks.scanning [--seed 0] [--seconds 40] [--phone SITE] [NAME...]
"""

from __future__ import annotations

import argparse
import json
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, Playwright, sync_playwright

from phone.building.sources import files_in
from tests.browser.film import camera_flags
from tests.browser.harness import Phone, Server, launch
from tests.phone.harness import App, FileServer
from tests.shared_files import SHARED

_LANDSCAPES = ("wood-daylight", "black-oblique", "club-small")
_WATCH_PREVIEW = """() => {
  const video = document.querySelector("#viewfinder video");
  let last = 0;
  window.longestStall = 0;
  const shown = (now) => {
    if (last) longestStall = Math.max(longestStall, now - last);
    last = now;
    video.requestVideoFrameCallback(shown);
  };
  video.requestVideoFrameCallback(shown);
}"""
_GAME_FILE = """async (game) => {
  const { call } = await import(new URL("web/host.js", document.baseURI));
  return (await call(`games/${game}/file`)).json();
}"""


def _walk(page: Page, labels: list[Path], limit: float) -> None:
    """From the first screen of any host."""
    page.get_by_role("link", name="Scan", exact=True).tap()
    started = time.perf_counter()
    page.evaluate(_WATCH_PREVIEW)
    progress = (0, 0)
    while (seconds := time.perf_counter() - started) < limit:
        now = (page.locator(".found > li").count(), page.locator(".found .tick").count())
        if now != progress:
            print(f"After {seconds:4.1f} s: {now[0]} players, {now[1]} ticked", flush=True)
        progress = now
        page.wait_for_timeout(200)
    if not progress[0]:
        sys.exit("No landscape was found.")
    [game] = parse_qs(urlsplit(page.url).query)["game"]
    print(f"The preview's longest stall: {page.evaluate('longestStall'):.0f} ms")
    _grade(page.evaluate(_GAME_FILE, game)["players"], labels)


def _grade(players: list[dict[str, Any]], labels: list[Path]) -> None:
    grade = runpy.run_path(str(SHARED / "grade_photos.py"))["grade"]
    print(f"{len(players)} players for {len(labels)} landscapes")
    for path in labels:
        label = json.loads(path.read_text())
        count = min(
            (grade(label, {"landscapes": [it]}) for it in players), key=lambda it: it["fixes"]
        )
        print(f"{path.stem:24} {count['fixes']} fixes in {count['tiles']} tiles")


def _on_a_server(playwright: Playwright, film: Path, walk: Callable[[Page], None]) -> None:
    server = Server(film.parent)
    try:
        phone = Phone(launch(playwright, *camera_flags(film)), server.link)
        walk(phone.page)
        print(f"{sum('/frames' in url for url in phone.urls)} frames were read")
    finally:
        server.kill()


def _in_the_phone_app(
    playwright: Playwright, site: Path, film: Path, walk: Callable[[Page], None]
) -> None:
    """Once it is downloaded, with its site gone."""
    server = FileServer({path[2:]: content for path, content in files_in(site, ".").items()})
    app = App(playwright, film.parent / "profile", server.link, flags=camera_flags(film))
    try:
        app.sees("Ready to use offline")
        server.stop()
        walk(app.page)
    finally:
        app.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=_LANDSCAPES, help="of ../shared/photos")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--phone", type=Path, metavar="SITE", help="as `python -m phone` wrote it")
    parser.add_argument("--seconds", type=float, default=40)
    options = parser.parse_args()
    labels = [SHARED / "photos" / f"{name}.json" for name in options.names]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        film = Path(folder) / "walk.mjpeg"
        maker = [sys.executable, SHARED / "make_looks.py", "walk", film, *labels]
        subprocess.run([*map(str, maker), "--seed", options.seed], check=True)
        walk = partial(_walk, labels=labels, limit=options.seconds)
        if options.phone:
            _in_the_phone_app(playwright, options.phone, film, walk)
        else:
            _on_a_server(playwright, film, walk)


if __name__ == "__main__":
    main()
