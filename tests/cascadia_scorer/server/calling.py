"""Our routes without Streamlit or a socket, and a phone that calls them as the page would."""

import hashlib
import json
import re
import secrets
import threading
from contextlib import contextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient

from cascadia_scorer.play.reading import Reader, read_file
from cascadia_scorer.server.limits import Limits
from cascadia_scorer.server.middleware import FrontMiddleware
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import Settings
from sample_photos import sample_photo

PUBLIC_URL = "https://scorer.invalid/cascadia/"
ID = re.compile(r"(?<![\w.])[0-9a-f]{16}\b")


def photo(number=0):
    """The same picture in files that differ."""
    return sample_photo("North") + hashlib.sha256(bytes(number)).digest()


@cache
def _north():
    return read_file(sample_photo("North"))


class QuickReader(Reader):
    def read(self, data):
        return _north() if data.startswith(b"\xff\xd8") else super().read(data)


class HeldReader(QuickReader):
    def __init__(self):
        self.go_on, self.began = threading.Event(), threading.Event()

    def read(self, data):
        self.began.set()
        assert self.go_on.wait(20)
        return super().read(data)


class Site:
    def __init__(self, service, client):
        self.service, self.client = service, client

    def phone(self, key=""):
        return Caller(self.client, key)

    def phone_at(self, address, key=""):
        return Caller(TestClient(self.client.app, client=(address, 1)), key)

    def new_group(self):
        return self.phone().create()

    def rows(self):
        tables = self.service.db.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            f"{table} {tuple(it if not isinstance(it, bytes) else len(it) for it in row)}"
            for (table,) in tables
            for row in self.service.db.run(f"SELECT * FROM {table}")
        }


@contextmanager
def serving(folder, reader=None, client=("127.0.0.1", 1), **settings):
    service = Service(Settings(folder, **settings), reader or QuickReader())
    app = Starlette(middleware=[Middleware(FrontMiddleware, service)], lifespan=service.running)
    with TestClient(app, "http://localhost:8501", client=client) as calling:
        yield Site(service, calling)


def public(folder, reader=None, **limits):
    return serving(folder, reader, public_url=PUBLIC_URL, limits=Limits(**limits))


class Caller:
    """`client` is httpx's, or Starlette's for tests."""

    def __init__(self, client, key=""):
        self.client, self.key, self.id = client, key, secrets.token_hex(4)

    def call(self, method, route, content=None, headers=None, **query):
        ours = {"Authorization": f"Bearer {self.key}".strip(), "X-Phone": self.id}
        headers = ours | (headers or {})
        return self.client.request(
            method, f"api/{route}", params=query, content=content, headers=headers
        )

    def create(self):
        made = self.call("POST", "groups").json()
        self.key, self.group = made["key"], made["group"]
        return self

    def screen(self, **location):
        return self.call("GET", "screen", **location)

    def send(self, command, command_id=None, **location):
        body = json.dumps({"id": command_id or secrets.token_hex(6), "command": command})
        return self.call("POST", "commands", body, **location)

    def upload(self, content, **query):
        return self.call("POST", "photos", content, **{"id": secrets.token_hex(6), **query})

    def start_game(self, number=0):
        """From a photo. Returns the game's id."""
        return re.search("game=(\\w+)", self.upload(photo(number)).json()["go"])[1]
