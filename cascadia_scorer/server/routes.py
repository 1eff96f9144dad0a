"""Every route that a server answers itself. Streamlit's page is apart, in `middleware`."""

from __future__ import annotations

from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route

from cascadia_scorer.server import core_routes, groups, page, watching
from cascadia_scorer.server.endpoint import Endpoint
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import PHONE_PAGE
from cascadia_scorer.server.static import WebFiles
from cascadia_scorer.ui import api

API = (
    *(
        Endpoint(
            "POST" if route.most_bytes else "GET",
            f"/{route.path}",
            partial(core_routes.handle, route),
            takes_newcomers=route.work in (api.Work.SCREEN, api.Work.SENT_GAMES),
            takes_strangers=route.work is api.Work.SENT_GAMES,
            is_screen=route.work is api.Work.SCREEN,
        )
        for route in api.ROUTES
    ),
    Endpoint("GET", "/watch", watching.watch),
    Endpoint("POST", "/groups", groups.create, takes_newcomers=True),
    Endpoint("POST", "/group/key", groups.offer_key),
    Endpoint("POST", "/group/later-key", groups.take_later_key),
    Endpoint("POST", "/group/deletion", groups.delete),
)
KEYLESS = {
    "/": page.index,
    f"/{PHONE_PAGE}": page.index,
    "/favicon.png": page.icon,
    "/health": page.health,
    "/manifest.json": page.manifest,
}
"""These, and the files under /web, hold nobody's data."""


def our_app(service: Service) -> Starlette:
    keyed = [
        Route(f"/api{it.path}", partial(it.respond, service), methods=[it.method]) for it in API
    ]
    keyless = [Route(path, partial(respond, service)) for path, respond in KEYLESS.items()]
    app = Starlette(
        routes=[*keyed, *keyless, Mount("/web", WebFiles())],
        middleware=[Middleware(GZipMiddleware, compresslevel=4)],
    )
    app.router.redirect_slashes = False  # Its redirects know nothing of the sub-path.
    return app
