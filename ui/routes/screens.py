"""Routes that show a screen, and say when it is out of date."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from pydantic import TypeAdapter
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from languages import speaking
from storage.errors import StorageError
from ui.context import Context
from ui.pages import draw_page, page_of
from ui.routes.gate import admit, as_json, language_of
from ui.routes.service import service_of
from ui.screens import trouble

# Under the minute after which proxies commonly drop a silent request.
_WATCH_SECONDS = 45
_REVISION = TypeAdapter(int)


def screen(request: Request) -> Response:
    with speaking(language_of(request)):
        try:
            context = admit(request)
            return (
                as_json(draw_page(context)) if context else as_json(page_of(trouble.locked()), 401)
            )
        except StorageError as error:
            return as_json(page_of(trouble.cannot_show(error.message)), 503)


async def watch(request: Request, context: Context) -> Response:
    """Answers with the revision as soon as it is not the one that the phone has."""
    visit, game_id = context.visit, context.place.game
    revision = known = _REVISION.validate_python(request.query_params.get("revision"))
    watchers = service_of(request).watchers
    with watchers.watching((visit.group, game_id)) as changed, suppress(TimeoutError):
        async with asyncio.timeout(_WATCH_SECONDS):
            while (revision := await run_in_threadpool(visit.revision, game_id)) == known:
                await changed.wait()
                changed.clear()
    return PlainTextResponse(str(revision), headers={"Cache-Control": "no-store"})
