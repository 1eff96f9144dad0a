"""The real server and Chromium: a tap, four uploads at once, fifty games, and a long history."""

from __future__ import annotations

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.measure import memory_mb, phone_jpeg, report, sample_game, watching_memory
from sample_photos import SAMPLE_NAMES
from storage.database import Database
from tests.browser.harness import Phone, Server, launch
from ui.play import start_game

# Timed inside the page, from the click to the first frame that shows a new total.
_TIME_A_TAP = """async (button) => {
    const total = () => button.getRootNode().querySelector(".panel b").textContent;
    const [before, started] = [total(), performance.now()];
    button.click();
    while (total() === before) await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def _photo_file(server: Server, name: str, width: int = 4032) -> Path:
    path = Path(server.folder, f"{name}.jpg")
    path.write_bytes(phone_jpeg(width, name))
    return path


def _four_at_once(browser: Browser, server: Server) -> None:
    phones = {Phone(browser, server.link): _photo_file(server, name) for name in SAMPLE_NAMES}
    for phone in phones:
        expect(phone.button("Take a photo")).to_be_visible()
    started = time.perf_counter()
    with watching_memory(server.process.pid) as seen:
        for phone, photo in phones.items():
            phone.page.locator("#gallery").set_input_files(photo)
        for phone in phones:
            expect(phone.totals).to_have_count(4)
    elapsed = (time.perf_counter() - started) * 1000
    report(f"Four 12 MP photos at once (server peak {max(seen):.0f} MB)", elapsed)
    for phone in phones:
        phone.context.close()


def _taps(phone: Phone) -> None:
    phone.tap("Try a sample game")
    phone.tap(phone.button("fox on forest").first)
    times = []
    for animal in ("no animal", "fox") * 15:
        phone.page.wait_for_timeout(330)
        times.append(phone.button(animal).evaluate(_TIME_A_TAP))
    report("Tap to updated score, four players", median(times))


def _fifty_games(phone: Phone, server: Server) -> None:
    for game in range(1, 51):
        phone.open_tab("More")
        phone.tap("Start a new game")
        expect(phone.totals).to_have_text(["–"])
        phone.choose_photo(_photo_file(server, SAMPLE_NAMES[game % 4], 2016))
        phone.tap("Confirm")
        phone.open_tab("Scores")
        expect(phone.text("Scored as a solo game")).to_be_visible()
        if game % 10 == 0:
            print(
                f"Server memory after {game} games: {memory_mb(server.process.pid):.0f} MB",
                flush=True,
            )


def _history(phone: Phone, server: Server) -> None:
    game = sample_game()
    with closing(Database(server.folder)) as db, db.transaction():
        for _ in range(2000):
            start_game(db, game)
    times = []
    for _ in range(5):
        phone.open_tab("More")
        phone.button("Past games").wait_for()
        started = time.perf_counter()
        phone.tap("Past games")
        phone.button("Show older games").wait_for()
        times.append((time.perf_counter() - started) * 1000)
        phone.tap("Back")
    report("Opening a history of 2,000 games", median(times))


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser, server = launch(playwright), Server(Path(folder))
        try:
            _four_at_once(browser, server)
            phone = Phone(browser, server.link)
            _taps(phone)
            _fifty_games(phone, server)
            _history(phone, server)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
