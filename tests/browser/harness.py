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
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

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


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=quiet)


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "cli"), cwd=ROOT):
        self.folder, self.command, self.cwd = folder, command, cwd
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.start()

    def start(self, *flags):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *where, "--no-browser", *flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self.cwd,
            )
        self.link = self.process.stdout.readline().strip()
        assert self.link.startswith(self.origin), self.log.read_text(errors="replace")

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Phone:
    def __init__(self, browser, link, device=PHONE, **options):
        self.context = browser.new_context(**device, **options)
        self.page = self.context.new_page()
        self.errors, self.urls = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.page.on("websocket", lambda websocket: self.urls.append(websocket.url))
        self.has_touch = device.get("has_touch", False)
        if link:
            self.page.goto(link)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, target):
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        target.tap() if self.has_touch else target.click()

    def text(self, text):
        return self.page.get_by_text(text)

    def open_tab(self, name):
        self.tap(self.page.locator(".st-key-frame [role=radio]", has_text=name))
        self.page.wait_for_url(re.compile(f"view={name.lower()}"))

    def choose_photo(self, *photos):
        with self.page.expect_file_chooser() as chooser:
            self.tap(re.compile("from gallery"))
        chooser.value.set_files(list(photos))

    def rename(self, name):
        self.page.get_by_label("Player's name").fill(name)
        self.page.get_by_label("Player's name").press("Enter")
        expect(self.page.locator('.chip[aria-pressed="true"] .name')).to_have_text(name)

    def show_player(self, seat):
        chip = self.page.locator(".chip.grow").nth(seat)
        self.tap(chip)
        expect(chip).to_have_attribute("aria-pressed", "true")
        name = chip.locator(".name").inner_text()
        expect(self.page.get_by_label("Player's name")).to_have_attribute("placeholder", name)

    def place(self, key):
        return self.page.locator(f'.frame [data-place="{key}"]')

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value

    @property
    def totals(self):
        return self.page.locator(".chip .total")

    @property
    def names(self):
        return self.page.locator(".chip .name")

    @property
    def tiles(self):
        return self.page.locator(".frame .place:not(.empty)")

    @property
    def nature(self):
        return self.page.locator("b.nature")

    def import_game(self, game):
        self.tap(self.text("Open a game file"))
        file = {
            "name": "game.json",
            "mimeType": "application/json",
            "buffer": dump_game(game).encode(),
        }
        self.page.get_by_test_id("stFileUploaderDropzoneInput").set_input_files(file)
        expect(self.totals).to_have_count(len(game.players))
