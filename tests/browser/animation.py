"""Films the real app on a walk round our rendered table, for the top of the README.

python -m tests.browser.animation docs/scan.webp
"""

import io
import re
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from cascadia_scorer.storage.database import Database
from tests.browser import film
from tests.browser.harness import PHONE, Phone, Server, launch
from tests.cascadia_scorer.play import tables

SCREEN = {"width": 390, "height": 664}
QUALITY, STEP_MS = 50, 100
_PATIENCE_SECONDS = 240
_STEP_ANIMATIONS = """(ms) => {
  for (const animation of document.getAnimations()) animation.currentTime += ms;
}"""
# Filming holds the reader's answers back for far longer than the film shows.
_NO_LONG_TIMERS = """{
  const start = setTimeout;
  window.setTimeout = (work, ms) => (ms > 5000 ? 0 : start(work, ms));
}"""
_SHOW_FINGER = """([x, y]) => {
  const finger = document.body.appendChild(document.createElement("div"));
  finger.id = "finger";
  finger.style = `position: fixed; z-index: 9; left: ${x - 26}px; top: ${y - 26}px; width: 46px;
    height: 46px; border: 3px solid #fff; border-radius: 50%; background: #e9a820aa`;
}"""


class Recording:
    """The page's animations move only as frames are taken, so a slow machine films the same."""

    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.camera, self.shot = film.HeldCamera(phone.page), film.Shot((-1, -11))
        self.frames, self.durations, self.unanswered = [], [], []
        self.page.add_init_script(_NO_LONG_TIMERS)
        self.page.route("**/frames?*", lambda route: self.unanswered.append(route))

    def take(self, milliseconds=STEP_MS, steps=1):
        for _ in range(steps):
            picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
            self.frames.append(picture)
            self.durations.append(milliseconds)
            self.page.evaluate(_STEP_ANIMATIONS, milliseconds)

    def tap(self, control):
        box = control.bounding_box()
        self.page.evaluate(
            _SHOW_FINGER, [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        )
        self.take(280)
        self.page.evaluate("finger.remove()")
        self.phone.tap(control)

    def pan_to(self, shot, steps=6):
        for share in (1 - np.cos(np.linspace(0, np.pi, steps + 1)[1:])) / 2:
            self.camera.aim(film.between(self.shot, shot, share))
            self.page.wait_for_timeout(400)  # For the viewfinder to notice.
            self.take()
        self.shot = shot

    def read_until(self, locator):
        """Lets frames through to the reader, then films what they brought."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not locator.count():
            assert time.monotonic() < deadline, f"The scan never showed {locator}."
            while self.unanswered:
                self.unanswered.pop().continue_()
            self.page.wait_for_timeout(200)
        self.page.wait_for_timeout(500)
        self.take(steps=9)


def record(phone, link):
    recording, page = Recording(phone), phone.page
    page.set_default_timeout(_PATIENCE_SECONDS * 1000)
    page.goto(link)
    phone.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    recording.camera.aim(recording.shot)
    page.wait_for_load_state("load")
    expect(phone.control("Scan")).to_be_visible()
    recording.take(700)
    recording.tap(phone.control("Scan"))
    recording.camera.wait_for_streams(1)
    ticks = page.locator(".found .tick")
    for number, shot in enumerate(film.WALK):
        if number == 1:
            recording.pan_to(replace(shot, glare_at=(6.5, -6.3)))
            recording.read_until(page.locator("#viewfinder .unsure"))
            recording.take(600)
            recording.pan_to(replace(shot, degrees=shot.degrees + 3, glare_at=(9, -10)), steps=1)
        else:
            recording.pan_to(shot)
        recording.read_until(ticks.nth(number))
        recording.take(300)
    recording.tap(phone.control(re.compile("^Done")))
    for number, name in enumerate(film.NAMES):
        expect(page.locator(".landscapes > *").nth(number)).to_have_attribute(
            "aria-current", "true"
        )
        expect(page.locator(".close-up image").first).to_have_attribute("href", re.compile("blob:"))
        page.wait_for_timeout(500)
        recording.take(350, steps=1 if number else 2)
        recording.tap(phone.control(name, within=page.locator(".whose")))
    expect(phone.control("Show the result")).to_be_visible()
    recording.take(800)
    recording.tap(phone.control("Show the result"))
    expect(phone.heading).to_contain_text("win")
    page.evaluate(_STEP_ANIMATIONS, 5000)
    page.wait_for_timeout(500)
    recording.take(3000)
    return recording


def main(target):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            db = Database(server.folder)
            tables.phone(db).play_sample(*film.NAMES)
            db.close()
            device = {**PHONE, "viewport": SCREEN}
            recording = record(Phone(launch(playwright), None, device), server.link)
        finally:
            server.kill()
    first, *rest = recording.frames
    options = {"duration": recording.durations, "loop": 0, "quality": QUALITY}
    first.save(target, save_all=True, append_images=rest, **options)


if __name__ == "__main__":
    main(sys.argv[1])
