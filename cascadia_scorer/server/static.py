"""The scripts, styles and art. They hold nobody's data, so they need no key."""

from __future__ import annotations

import mimetypes

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Windows' registry may call scripts plain text, which browsers refuse as modules.
mimetypes.add_type("text/javascript", ".js")


class WebFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(packages=[("cascadia_scorer.ui", "web")])

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # So that an update reaches every phone.
        return response
