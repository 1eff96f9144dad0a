"""The page, and what it shows and says until Python runs."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import htpy as h

from cascadia_scorer.languages import _, language_names, speaking
from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.ui import screens
from cascadia_scorer.ui.browser.document import Browsers, manifest, page
from cascadia_scorer.ui.browser.views import Page
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.layout import empty_state, title_bar
from cascadia_scorer.ui.routes.pages import draw_page, page_of
from cascadia_scorer.ui.screens.start import NAME
from phone.building.sources import Files
from phone.host.games import Games
from phone.host.screens import HOST, words

_ENTRY = "phone/page/main.js"
_OLDEST_BROWSERS = Browsers(safari="16.4", features=("DecompressionStream", "OffscreenCanvas"))
_NEED_NO_GAMES = (View.HOME, View.SCAN)
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
)


def index(version: str, scripts: Iterable[str]) -> bytes:
    head: list[h.Node] = [
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="cascadia-version", content=version),
        h.meta(name="cascadia-languages", content=" ".join(language_names())),
        h.link(rel="manifest", href="manifest.webmanifest"),
        h.link(rel="stylesheet", href="phone/page/phone.css"),
        [h.link(rel="modulepreload", href=path) for path in scripts],
    ]
    return page(entry=_ENTRY, head=head, oldest=_OLDEST_BROWSERS).encode()


def web_manifest() -> bytes:
    return json.dumps(manifest()).encode()


def words_and_screens() -> Files:
    """In each language: the page's own words, and the screens that it shows before Python runs."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        games = Games(Path(folder), Reader())
        with closing(games.db):
            for code in language_names():
                with speaking(code):
                    screens = {name: it.model_dump() for name, it in _early(games.visit()).items()}
                    both = {"screens": screens, "words": words()}
                files[f"phone/words/{code}.json"] = json.dumps(both).encode()
    return files


def _early(visit: Visit) -> dict[str, Page]:
    """For `page/early.js`. Those that need no games are named by their link."""
    contexts = [Context(visit, Location(view), HOST) for view in _NEED_NO_GAMES]
    title = _("Opening your games…")
    waiting = Screen(NAME, title_bar(NAME, Location()), empty_state("waiting", title))
    returning = replace(screens.draw(contexts[0]), bar=h.h1(".bar-title")[NAME], body=waiting.body)
    return {
        **{context.location.link: draw_page(context) for context in contexts},
        "waiting": page_of(waiting),
        "returning": page_of(replace(returning, style="")),
    }
