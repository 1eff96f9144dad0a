"""What a browser, or a monitor, asks for before it shows any key."""

from __future__ import annotations

import re
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import urlencode

import htpy as h
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response

from server.process import log
from server.service import Service
from server.streamlit_page import WEB
from storage.errors import StorageError
from ui.screens.start import NAME

_FRESH = {"Cache-Control": "no-cache"}
_PAPER = "#f7f4ec"
_ICONS = (
    ("icon-192", 192, "any"),
    ("icon-512", 512, "any"),
    ("icon-maskable-512", 512, "maskable"),
)


def index(service: Service, request: Request) -> Response:
    return HTMLResponse(_index(service.settings.is_public), headers=_FRESH)


@cache
def _index(is_public: bool) -> str:
    """Streamlit's page, under our name from the first moment."""
    head = h.fragment[
        h.title[NAME],
        h.meta(name="referrer", content="no-referrer"),
        is_public and h.meta(name="cascadia-groups"),
        h.link(rel="apple-touch-icon", href="web/art/apple-touch-icon.png"),
        h.link(rel="modulepreload", href="web/main.js"),
    ]
    page = (files("streamlit") / "static" / "index.html").read_text("utf-8")
    return re.sub("<title>.*?</title>", "", page).replace("</head>", f"{head}</head>")


def icon(service: Service, request: Request) -> Response:
    """In place of Streamlit's."""
    png = (WEB / "art" / "icon-192.png").read_bytes()
    return Response(png, headers={"Cache-Control": "max-age=86400"}, media_type="image/png")


def manifest(service: Service, request: Request) -> Response:
    """It hands back whatever key it is given: an iPhone's home screen shares no storage."""
    key = request.query_params.get("key")
    icons = [
        {
            "src": f"web/art/{name}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": use,
        }
        for name, side, use in _ICONS
    ]
    described = {
        "name": NAME,
        "short_name": "Cascadia",
        "start_url": f"./?{urlencode({'key': key})}" if key else "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    return JSONResponse(described, 200, {"Cache-Control": "no-store"}, "application/manifest+json")


def health(service: Service, request: Request) -> Response:
    try:
        service.db.value("SELECT 1 FROM groups LIMIT 1")
    except StorageError as error:
        log.error("%s", error)
        return PlainTextResponse("storage fails", HTTPStatus.SERVICE_UNAVAILABLE, _FRESH)
    return PlainTextResponse("ok", headers=_FRESH)


def host_config(service: Service, request: Request) -> Response:
    """In place of Streamlit's. Its dialog about a lost connection would take the focus."""
    config = {"allowedOrigins": [], "useExternalAuthToken": False, "blockErrorDialogs": True}
    return JSONResponse({**config, "metricsUrl": "off"}, headers=_FRESH)
