"""The long poll by which a phone learns that its screen is out of date."""

from __future__ import annotations

import asyncio
import random
from contextlib import suppress

from pydantic import TypeAdapter

from cascadia_scorer.server.endpoint import Call
from cascadia_scorer.ui.requests import Response

# Under the minute after which proxies commonly drop a silent request.
_WATCH_SECONDS = 45
_SPREAD = (0.4, 1.1)
"""Otherwise phones that connected together, as after a restart, would all ask again together."""
_REVISION = TypeAdapter(int)
_REDRAW = -1


async def watch(call: Call) -> Response:
    """Answers with the revision once it is past the phone's, or with -1 if theirs means nothing.

    That is so when the game is gone, and after a restart, which may have restored a backup.
    """
    service, visit, query = call.service, call.visit, call.request.query
    game_id = call.request.context.location.game
    revision = known = _REVISION.validate_python(query.get("revision"))
    if query.get("run", service.run) != service.run:
        return _as_text(_REDRAW)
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
    return _as_text(revision)


def _as_text(revision: int) -> Response:
    return Response(str(revision).encode(), "text/plain")
