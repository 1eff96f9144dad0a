"""The app in Chromium: a tap to its new score, and a first visit and a photo over a slow line."""

from __future__ import annotations

import io
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.measure import phone_jpeg, report
from tests.browser.harness import Phone, Server, launch

_TAPS = 40
_MEGABIT_BYTES = 125_000
_LARGE_PHOTO_BYTES = 4.4e6

# Each tap is on another tile, so no score is in a cache. It ends when the answer has been painted.
_TIME_A_TAP = """async (turn) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const tiles = document.querySelectorAll("tile-board .tile");
  tiles[turn % tiles.length].dispatchEvent(new Event("click", { bubbles: true }));
  await new Promise((done) => setTimeout(done, 300));
  const animals = document.querySelectorAll('[data-tile="piece"][aria-pressed="false"]');
  const answered = new Promise((done) => {
    new MutationObserver(done).observe(document.querySelector("tile-board"), {
      attributeFilter: ["data-view"],
    });
  });
  const started = performance.now();
  animals[turn % animals.length].click();
  await answered;
  await painted();
  const took = performance.now() - started;
  document.querySelector("#tile-panel").close();
  return took;
}"""


def _tap(browser: Browser, link: str) -> None:
    phone = Phone(browser, link)
    phone.tap("Try a sample game")
    expect(phone.total).to_be_visible()
    times = [phone.page.evaluate(_TIME_A_TAP, turn) for turn in range(_TAPS)]
    report(f"Tap to new score with four players, median of {_TAPS}", median(times))
    phone.context.close()


def _large_photo() -> bytes:
    """The yardstick's photo, at the lowest quality that makes it large enough."""
    for quality in range(92, 101):
        jpeg = io.BytesIO()
        Image.open(io.BytesIO(phone_jpeg())).save(jpeg, "JPEG", quality=quality, subsampling=0)
        if jpeg.tell() >= _LARGE_PHOTO_BYTES:
            break
    return jpeg.getvalue()


def _slow_line(browser: Browser, link: str) -> None:
    phone, photo = Phone(browser, None), _large_photo()
    line = phone.context.new_cdp_session(phone.page)
    line.send("Network.enable")
    speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), _MEGABIT_BYTES)
    line.send("Network.emulateNetworkConditions", {"offline": False, "latency": 50, **speeds})
    sizes: list[int] = []
    line.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    started = time.perf_counter()
    phone.page.goto(link)
    phone.control("Scan").wait_for()
    took = (time.perf_counter() - started) * 1000
    phone.page.wait_for_timeout(2000)  # For the art.
    report(f"A first visit, of {sum(sizes) / 1e3:.0f} kB, over 1 Mbit/s", took)
    started = time.perf_counter()
    phone.choose_photo({"name": "large.jpg", "mimeType": "image/jpeg", "buffer": photo})
    phone.total.wait_for(timeout=120_000)
    took = (time.perf_counter() - started) * 1000
    report(f"A {len(photo) / 1e6:.1f} MB photo over 1 Mbit/s, until it is scored", took)
    phone.context.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            _tap(browser, server.link)
            _slow_line(browser, server.link)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
