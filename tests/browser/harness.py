"""The real app on 127.0.0.1, and phones to use it with. The benchmarks use these too."""

import os
import re
import shutil
import socket
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from models.game_file import dump_game

ROOT = Path(__file__).resolve().parents[2]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
WIDE_FONT = '#cascadia { font-family: "DejaVu Sans" !important; --display: "DejaVu Serif" }'
"""A style that stands for any phone whose letters are wider than the usual ones."""

expect.set_options(timeout=30_000)


def sample(name):
    return str(files("sample_photos") / f"render-{name}.jpg")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*quiet, *flags])


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "cascadia_scorer.cli"), cwd=ROOT):
        self.folder, self.command, self.cwd = folder, command, cwd
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.start()

    def start(self, *flags):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        self.laptop_link = self.run(["serve", *where, "--no-browser", *flags]).strip()
        self.link = self.laptop_link.replace("/?", "/join?")
        assert self.link.startswith(self.origin), self.log.read_text(errors="replace")

    def run(self, arguments):
        """Returns the first line that the command prints."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self.cwd,
            )
        return self.process.stdout.readline()

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Phone:
    """It counts its taps, as a player would."""

    def __init__(self, browser, link, device=PHONE, **options):
        self.context = browser.new_context(**device, **options)
        self.page = self.context.new_page()
        self.errors, self.urls, self.taps = [], [], 0
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.page.on("websocket", lambda websocket: self.urls.append(websocket.url))
        self.has_touch = device.get("has_touch", False)
        if link:
            self.page.goto(link)

    def control(self, name, within=None):
        """The button or link of this name."""
        within, exact = within or self.page, isinstance(name, str)
        button = within.get_by_role("button", name=name, exact=exact)
        return button.or_(within.get_by_role("link", name=name, exact=exact))

    def tap(self, target):
        target = self.control(target) if isinstance(target, str | re.Pattern) else target
        target.tap() if self.has_touch else target.click()
        self.taps += 1

    def text(self, text):
        return self.page.locator("#cascadia").get_by_text(text)

    def choose_photo(self, *photos, by="Choose from gallery"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(by)
        chooser.value.set_files(list(photos))

    def name_it(self, name):
        field = self.page.get_by_label("New name").locator("visible=true")
        field.fill(name)
        field.press("Enter")
        expect(self.heading).to_have_text(name)

    def place(self, key):
        return self.page.locator(f'tile-board [data-place="{key}"]')

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value

    def open_file(self, file):
        """From the first screen."""
        self.tap(re.compile("^Open A link"))
        self.choose_photo(file, by="Choose a file")

    def import_game(self, game):
        file = {
            "name": "game.json",
            "mimeType": "application/json",
            "buffer": dump_game(game).encode(),
        }
        self.open_file(file)
        expect(self.page.locator(".player-card")).to_have_count(len(game.players))

    @property
    def heading(self):
        return self.page.locator("#screen h1")

    @property
    def total(self):
        """Of the player on the screen."""
        return self.page.locator(".player-line .total b")

    @property
    def totals(self):
        """On the pad."""
        return self.page.locator(".pad tr.total td")

    @property
    def tiles(self):
        return self.page.locator("tile-board .tile")

    @property
    def status(self):
        return self.page.locator("#status")
