"""A request's body, never more of it than its route allows."""

from __future__ import annotations

import asyncio
import io
from http import HTTPStatus
from typing import IO

from starlette.requests import Request

from languages import _
from server.answers import Declined

_MOST_SECONDS = 600
"""The largest photo takes 360 at 1 Mbit/s."""
_SILENT_SECONDS = 60
"""A phone that has left the network must not keep its place in the queue."""


async def small_body(request: Request, most_bytes: int) -> bytes:
    body = io.BytesIO()
    await receive_into(body, request, most_bytes)
    return body.getvalue()


async def receive_into(file: IO[bytes], request: Request, most_bytes: int) -> None:
    too_large = Declined(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("This file is too large to send."))
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    now = asyncio.get_running_loop().time
    try:
        async with asyncio.timeout(_MOST_SECONDS), asyncio.timeout(_SILENT_SECONDS) as silence:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > most_bytes:
                    raise too_large
                file.write(chunk)
                silence.reschedule(now() + _SILENT_SECONDS)
    except TimeoutError:
        raise Declined(HTTPStatus.REQUEST_TIMEOUT, _("The connection is too slow.")) from None
    file.seek(0)
