"""Our own routes, which `st.App` serves beside the Streamlit page."""

from __future__ import annotations

from functools import partial

from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount, Route

from server import commands, downloads, groups, page, screens
from server.endpoint import Endpoint
from server.middleware import FrontMiddleware
from server.service import Service
from server.static import WebFiles

API = (
    Endpoint(
        "GET", "/screen", screens.screen, takes_newcomers=True, declining=screens.declining_screen
    ),
    Endpoint("GET", "/watch", screens.watch),
    Endpoint("POST", "/commands", commands.command),
    Endpoint("POST", "/photos", commands.photo),
    Endpoint("POST", "/game-files", commands.game_file),
    Endpoint("GET", "/photos/{photo}", downloads.photo),
    Endpoint("GET", "/games/{game}/picture", downloads.picture),
    Endpoint("GET", "/games/{game}/csv", downloads.csv),
    Endpoint("GET", "/games/{game}/file", downloads.game_file),
    Endpoint("GET", "/games/{game}/seats/{seat}/straight", downloads.straight),
    Endpoint("GET", "/games/{game}/seats/{seat}/misread", downloads.misread),
    Endpoint("POST", "/groups", groups.create, takes_newcomers=True),
    Endpoint("POST", "/group/key", groups.offer_key),
    Endpoint("POST", "/group/deletion", groups.delete),
    Endpoint("GET", "/group/archive", groups.archive),
)
KEYLESS = {
    "/": page.index,
    "/favicon.png": page.icon,
    "/health": page.health,
    "/manifest.json": page.manifest,
    "/_stcore/host-config": page.host_config,
}
"""These, and the files under /web, hold nobody's data."""


def routes(service: Service) -> list[BaseRoute]:
    api = [Route(it.path, partial(it.answer, service), methods=[it.method]) for it in API]
    return [Mount("/api", routes=api), Mount("/web", WebFiles())]


def middleware(service: Service) -> list[Middleware]:
    pages = {path: partial(answer, service) for path, answer in KEYLESS.items()}
    return [Middleware(FrontMiddleware, service, pages)]
