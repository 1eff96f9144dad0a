"""Routes that show a screen, and say when it is out of date."""

from __future__ import annotations

import asyncio
import random
from contextlib import suppress
from http import HTTPStatus

from pydantic import TypeAdapter
from starlette.responses import PlainTextResponse, Response

from server.answers import Declined, as_json
from server.endpoint import Call, no_valid_key
from server.service import Service
from ui.pages import draw_page, page_of
from ui.screens import trouble

# Under the minute after which proxies commonly drop a silent request.
_WATCH_SECONDS = 45
_SPREAD = (0.4, 1.1)
"""Otherwise phones that connected together, as after a restart, would all ask again together."""
_REVISION = TypeAdapter(int)


async def screen(call: Call) -> Response:
    context = call.context
    if not context.visit.group and (context.location.game or context.location.photo):
        raise no_valid_key()
    return as_json(await call.work(lambda: draw_page(context)))


def declining_screen(service: Service, why: Declined) -> Response:
    if why.status != HTTPStatus.UNAUTHORIZED:
        return as_json(page_of(trouble.cannot_show(why.message)), why.status)
    locked = trouble.closed_group() if service.settings.is_public else trouble.locked()
    return as_json(page_of(locked, marks={"data-locked": True}), why.status)


async def watch(call: Call) -> Response:
    """Answers with the revision as soon as it is past the phone's, or the game is gone."""
    service, visit, game_id = call.service, call.context.visit, call.context.location.game
    revision = known = _REVISION.validate_python(call.request.query_params.get("revision"))
    with (
        service.quotas.long_poll(call.address),
        service.watchers.watching((visit.group, game_id)) as changed,
        suppress(TimeoutError),
    ):
        async with asyncio.timeout(_WATCH_SECONDS * random.uniform(*_SPREAD)):
            while not service.is_stopping:
                revision = await call.work(lambda: visit.revision(game_id))
                if not 0 <= revision <= known:
                    break
                await changed.wait()
                changed.clear()
    return PlainTextResponse(str(revision))
