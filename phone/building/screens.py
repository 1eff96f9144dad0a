"""The screens that a phone shows without Python, and the words of its own notices."""

from __future__ import annotations

import json
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import htpy as h

from cascadia_scorer.languages import _, language_names, speaking
from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.ui import screens
from cascadia_scorer.ui.browser.views import Page
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button
from cascadia_scorer.ui.parts.layout import empty_state, section, title_bar
from cascadia_scorer.ui.routes.pages import draw_page, page_of
from cascadia_scorer.ui.screens.start import NAME
from phone.building.sources import Files
from phone.host.games import Games
from phone.host.screens import HOST, words


def words_and_screens() -> Files:
    """A file for each language, which `page/words.js` loads."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        games = Games(Path(folder), Reader())
        with closing(games.db):
            for code in language_names():
                with speaking(code):
                    pages = {name: it.model_dump() for name, it in _pages(games.visit()).items()}
                    both = {"screens": pages, "words": words()}
                files[f"phone/words/{code}.json"] = json.dumps(both).encode()
    return files


def _pages(visit: Visit) -> dict[str, Page]:
    """Those that the app itself draws for a phone with no games are named by their link."""
    first, scan = (Context(visit, Location(view), HOST) for view in (View.HOME, View.SCAN))
    returning = replace(
        screens.draw(first),
        bar=h.h1(".bar-title")[NAME],
        body=empty_state("waiting", _("Opening your games…")),
        style="",
    )
    waiting = empty_state("waiting", _("This will open as soon as the app is ready."))
    return {
        **{context.location.link: draw_page(context) for context in (first, scan)},
        "returning": page_of(returning),
        "waiting": page_of(Screen(NAME, title_bar(NAME, Location()), waiting)),
        "home_screen": page_of(_home_screen()),
    }


def _home_screen() -> Screen:
    title, with_games = _("Keep your games"), {"data-with-games": True}
    steps = [
        _("On this page, tap Safari’s Share button. It may be under ⋯."),
        _("Tap “Add to Home Screen”, and then “Add”."),
        _("Open Cascadia from your home screen while you are online, and score there from now on."),
    ]
    body = [
        h.p[_("On your home screen, the app keeps its games for good.")],
        h.ol(".home-steps")[(h.li[step] for step in steps)],
        h.p(with_games)[_("Your games come along. To bring their photos too, save a backup.")],
        h.div(with_games)[
            section(
                _("Is the app there already?"),
                h.p[_("Copy your games here. Then tap “Open” in the app, and paste them.")],
                button(".secondary", {"data-copy-games": True})[_("Copy my games")],
            )
        ],
    ]
    return Screen(title, title_bar(title, Location()), body)
