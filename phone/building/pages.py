"""The site's two HTML pages, and their web manifests."""

from __future__ import annotations

import json
from collections.abc import Iterable

import htpy as h

from cascadia_scorer.languages import language_names
from cascadia_scorer.ui.browser.document import Browsers, manifest, page
from phone.building.sources import Files

_OLDEST_BROWSERS = Browsers(safari="16.4", features=("DecompressionStream", "OffscreenCanvas"))
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
)


def index(version: str, scripts: Iterable[str]) -> bytes:
    head: list[h.Node] = [
        h.meta(name="cascadia-version", content=version),
        [h.link(rel="modulepreload", href=path) for path in scripts],
    ]
    return _page("phone/page/main.js", "manifest.webmanifest", head)


def unversioned_files() -> Files:
    """With no `start_url`, an icon opens the page that was added, and so brings its games."""
    from_here = {name: it for name, it in manifest().items() if name != "start_url"}
    return {
        "manifest.webmanifest": json.dumps(manifest()).encode(),
        "home_screen.webmanifest": json.dumps(from_here).encode(),
        "home_screen.html": _page("phone/page/home_screen_page.js", "home_screen.webmanifest"),
    }


def _page(entry: str, web_manifest: str, more: h.Node = None) -> bytes:
    head = [
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="cascadia-languages", content=" ".join(language_names())),
        h.link(rel="manifest", href=web_manifest),
        h.link(rel="stylesheet", href="phone/page/phone.css"),
        more,
    ]
    return page(entry=entry, head=head, oldest=_OLDEST_BROWSERS).encode()
