"""Our own routes, which `st.App` serves beside the Streamlit page."""

from __future__ import annotations

from functools import partial

from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount, Route

from ui.routes import commands, downloads, groups, page, screens
from ui.routes.front import Front
from ui.routes.gate import Door
from ui.routes.service import Service
from ui.routes.static import WebFiles

API = (
    Door(
        "GET", "/screen", screens.screen, takes_newcomers=True, declining=screens.declining_screen
    ),
    Door("GET", "/watch", screens.watch),
    Door("POST", "/commands", commands.command),
    Door("POST", "/photos", commands.photo),
    Door("POST", "/game-files", commands.game_file),
    Door("GET", "/photos/{photo}", downloads.photo),
    Door("GET", "/games/{game}/picture", downloads.picture),
    Door("GET", "/games/{game}/csv", downloads.csv),
    Door("GET", "/games/{game}/file", downloads.game_file),
    Door("GET", "/games/{game}/seats/{seat}/straight", downloads.straight),
    Door("GET", "/games/{game}/seats/{seat}/misread", downloads.misread),
    Door("POST", "/groups", groups.found, takes_newcomers=True),
    Door("POST", "/group/key", groups.offer_key),
    Door("POST", "/group/deletion", groups.delete),
    Door("GET", "/group/archive", groups.archive),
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
    return [Middleware(Front, service, pages)]
