"""Our own routes, which `st.App` serves beside the Streamlit page."""

from __future__ import annotations

from starlette.routing import BaseRoute, Mount, Route

from ui.routes import commands, downloads, screens
from ui.routes.gate import guarded
from ui.routes.static import WebFiles

API = (
    Route("/screen", screens.screen),
    Route("/watch", guarded(screens.watch)),
    Route("/commands", guarded(commands.command), methods=["POST"]),
    Route("/photos", guarded(commands.photo), methods=["POST"]),
    Route("/game-files", guarded(commands.game_file), methods=["POST"]),
    Route("/photos/{photo}", guarded(downloads.photo)),
    Route("/games/{game}/picture", guarded(downloads.picture)),
    Route("/games/{game}/csv", guarded(downloads.csv)),
    Route("/games/{game}/file", guarded(downloads.game_file)),
    Route("/games/{game}/seats/{seat}/straight", guarded(downloads.straight)),
    Route("/games/{game}/seats/{seat}/misread", guarded(downloads.misread)),
)


def routes(prefix: str = "") -> list[BaseRoute]:
    return [Mount(f"{prefix}/api", routes=API), Mount(f"{prefix}/web", WebFiles())]
