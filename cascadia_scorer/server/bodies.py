"""Receives a request's body, never more of it than its route allows."""

from __future__ import annotations

import asyncio
from http import HTTPStatus
from typing import IO

from starlette.requests import ClientDisconnect, Request

from cascadia_scorer.languages import _
from cascadia_scorer.ui.api import too_large
from cascadia_scorer.ui.requests import Declined

_FEWEST_SECONDS = 600
"""The largest photo takes 360 at 1 Mbit/s. A larger body may take as long as it needs at that."""
_SLOW_LINE_BYTES_A_SECOND = 125_000
_SILENT_SECONDS = 60
"""A phone that has left the network must not keep its place in the queue."""


def stated_length(request: Request) -> int:
    return int(request.headers.get("content-length", 0))


async def receive_into(file: IO[bytes], request: Request, most_bytes: int) -> None:
    if stated_length(request) > most_bytes:
        raise too_large()
    now = asyncio.get_running_loop().time
    most_seconds = max(_FEWEST_SECONDS, stated_length(request) / _SLOW_LINE_BYTES_A_SECOND)
    try:
        async with asyncio.timeout(most_seconds), asyncio.timeout(_SILENT_SECONDS) as silence:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > most_bytes:
                    raise too_large()
                file.write(chunk)
                silence.reschedule(now() + _SILENT_SECONDS)
    except (TimeoutError, ClientDisconnect):
        raise Declined(HTTPStatus.REQUEST_TIMEOUT, _("The connection is too slow.")) from None
    except OSError as error:  # The temporary folder is full.
        message = _("The server cannot save or open games just now.")
        raise Declined(HTTPStatus.SERVICE_UNAVAILABLE, message) from error
