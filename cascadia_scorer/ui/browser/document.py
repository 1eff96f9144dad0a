"""The HTML page that holds every screen, and its web manifest. Each host serves the same."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, language_names, speaking
from cascadia_scorer.reports.svg import symbol_definitions
from cascadia_scorer.reports.symbols import HABITAT_COLOURS
from cascadia_scorer.ui.screens.start import NAME

WEB = files("cascadia_scorer.ui") / "web"

_PAPER, _NIGHT = "#f7f4ec", "#101a17"
_FIRST_STYLES = ("base.css", "controls.css", "frame.css", "board.css", "pad.css")
"""Every other file in web/styles follows these, and wide.css comes last."""
_ICONS = (
    ("icon-192", 192, "any"),
    ("icon-512", 512, "any"),
    ("icon-maskable-512", 512, "maskable"),
)
_IMPORT = re.compile(r'^(?:import|export|\}).*?"(\.[^"]+\.js)";$', re.MULTILINE)


@dataclass(frozen=True)
class Browsers:
    """The oldest that can run the page. web/browser_check.js tries what came with them."""

    safari: str = "16.2"
    chrome: str = "111"
    firefox: str = "121"
    features: tuple[str, ...] = ()
    """Global names that a host needs, beyond what the screens do."""


def page(entry: str, head: Node = None, oldest: Browsers | None = None) -> str:
    """The page's HTML. `entry` is the URL of the host's module, which calls web/main.js."""
    oldest = oldest or Browsers()
    colours = "".join(f"--{habitat}:{colour};" for habitat, colour in HABITAT_COLOURS.items())
    modules = _with_imports(["web/main.js", *([entry] if entry.startswith("web/") else [])])
    document = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.meta(name="referrer", content="no-referrer"),
            h.meta(name="theme-color", content=_PAPER, media="(prefers-color-scheme: light)"),
            h.meta(name="theme-color", content=_NIGHT, media="(prefers-color-scheme: dark)"),
            h.title[NAME],
            head,
            h.link(rel="icon", href="web/art/mark.svg"),
            h.link(rel="apple-touch-icon", href="web/art/apple-touch-icon.png"),
            [h.link(rel="stylesheet", href=f"web/styles/{name}") for name in _stylesheets()],
            h.style[Markup(f":root{{{colours}}}")],
            [h.link(rel="modulepreload", href=module) for module in modules],
        ],
        h.body[
            h.div(id="cascadia", data_needs=" ".join(oldest.features))[
                _symbols(), _too_old_notices(oldest), h.div(id="screen")
            ],
            h.script(src="web/browser_check.js", defer=True),
            h.script(type="module", src=entry),
        ],
    ]
    return str(document)


def manifest(start_url: str = "./") -> dict[str, object]:
    icons = [
        {"src": f"web/art/{name}.png", "sizes": f"{px}x{px}", "type": "image/png", "purpose": use}
        for name, px, use in _ICONS
    ]
    return {
        "name": NAME,
        "short_name": "Cascadia",
        "start_url": start_url,
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }


def _stylesheets() -> list[str]:
    rest = {it.name for it in (WEB / "styles").iterdir()} - {*_FIRST_STYLES, "wide.css"}
    return [*_FIRST_STYLES, *sorted(name for name in rest if name.endswith(".css")), "wide.css"]


def _with_imports(modules: Iterable[str]) -> list[str]:
    """These and all that they import, so that a browser fetches them in one round."""
    found = list(modules)
    for module in found:
        for name in _IMPORT.findall(
            files("cascadia_scorer.ui").joinpath(module).read_text("utf-8")
        ):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), name))
            if imported not in found:
                found.append(imported)
    return found


def _symbols() -> Node:
    """Every drawing on every screen refers to these."""
    icons = (WEB / "art" / "symbols.svg").read_text("utf-8")
    drawings = Markup(f"{icons}<svg>{symbol_definitions()}</svg>")
    return h.div(".definitions", aria_hidden="true")[drawings]


def _too_old_notices(oldest: Browsers) -> Node:
    """One in each language, since such a browser cannot ask for a screen."""
    notices = []
    for code in language_names():
        with speaking(code):
            text = _(
                "This browser is too old for Cascadia Scorer. Update it to Safari {safari}, "
                "Chrome {chrome} or Firefox {firefox}, or use another phone.",
                safari=oldest.safari,
                chrome=oldest.chrome,
                firefox=oldest.firefox,
            )
        notices.append(h.p(".too-old", lang=code, role="alert", hidden=True)[text])
    return notices
