"""The page, and what it shows and says until Python runs."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import htpy as h

from cascadia_scorer.languages import language_names, speaking
from cascadia_scorer.ui.browser.document import manifest, page
from phone.building.sources import BuildError, Files
from phone.host.games import Games
from phone.host.screens import words

_ENTRY = "phone/page/main.js"
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
)


def index(version: str, networks: Iterable[str], scripts: Iterable[str]) -> bytes:
    head: list[h.Node] = [
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="cascadia-version", content=version),
        h.meta(name="cascadia-languages", content=" ".join(language_names())),
        h.meta(name="cascadia-networks", content=" ".join(networks)),
        h.link(rel="manifest", href="manifest.webmanifest"),
        h.link(rel="stylesheet", href="phone/page/phone.css"),
        [h.link(rel="modulepreload", href=path) for path in scripts],
    ]
    return page(entry=_ENTRY, head=head).encode()


def web_manifest() -> bytes:
    return json.dumps(manifest()).encode()


def first_screens() -> Files:
    """In each language: the first screen of a phone with no games, and the page's own words."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        games = Games(Path(folder))
        with closing(games.db):
            for code in language_names():
                response = games.answer("screen", languages=code)
                if response.status != 200 or not isinstance(response.body, bytes):
                    raise BuildError(f"The first screen could not be drawn in {code}.")
                with speaking(code):
                    both = {"page": json.loads(response.body), "words": words()}
                files[f"phone/words/{code}.json"] = json.dumps(both).encode()
    return files
