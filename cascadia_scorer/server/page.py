"""What a browser, or a monitor, asks for before it shows any key."""

from __future__ import annotations

from functools import cache
from http import HTTPStatus
from urllib.parse import urlencode

import htpy as h
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response

from cascadia_scorer.server.service import Service
from cascadia_scorer.ui.browser import document

_FRESH = {"Cache-Control": "no-cache"}


def index(service: Service, request: Request) -> Response:
    return HTMLResponse(page_html(is_public=service.settings.is_public), headers=_FRESH)


@cache
def page_html(*, is_public: bool) -> str:
    head = [
        is_public and h.meta(name="cascadia-groups"),
        h.meta(name="apple-mobile-web-app-capable", content="yes"),  # Until there is a manifest.
    ]
    return document.page("web/server/main.js", head)


def icon(service: Service, request: Request) -> Response:
    png = (document.WEB / "art" / "icon-192.png").read_bytes()
    return Response(png, headers={"Cache-Control": "max-age=86400"}, media_type="image/png")


def manifest(service: Service, request: Request) -> Response:
    """The manifest, with the caller's key in its start link: a home screen shares no storage."""
    key = request.query_params.get("key")
    described = document.manifest(f"./?{urlencode({'key': key})}" if key else "./")
    return JSONResponse(described, 200, {"Cache-Control": "no-store"}, "application/manifest+json")


def health(service: Service, request: Request) -> Response:
    if service.can_save():
        return PlainTextResponse("ok", headers=_FRESH)
    return PlainTextResponse("storage fails", HTTPStatus.SERVICE_UNAVAILABLE, _FRESH)
