"""Who is calling. Every route but the static files passes through here."""

from __future__ import annotations

import hmac
import os
from collections.abc import Awaitable, Callable
from datetime import timedelta, timezone
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from languages import _, best_language, speaking, word
from models.errors import InputError
from play.seating import Id
from play.visit import Visit
from storage.data_folder import LINK_VARIABLE, access_key
from storage.database import HOME_GROUP
from storage.errors import NotFound, StorageError
from ui.context import Context
from ui.place import Place
from ui.routes.service import service_of
from ui.views import Trouble

Handler = Callable[[Request, Context], Awaitable[Response]]


class _Caller(BaseModel):
    phone: Annotated[Id, Field(alias="x-phone")] = ""
    minutes_east: Annotated[int, Field(alias="x-utc-offset", gt=-1440, lt=1440)] = 0


def as_json(view: BaseModel, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(view.model_dump_json(), status, headers, "application/json")


def trouble(status: int, message: str) -> Response:
    return as_json(Trouble(message=word(message)), status)


def language_of(request: Request) -> str:
    return best_language(request.headers.get("x-language", "").split(","))


def admit(request: Request) -> Context | None:
    service = service_of(request)
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not hmac.compare_digest(key.encode(), access_key(service.folder).encode()):
        return None
    caller = _Caller.model_validate(dict(request.headers))
    visit = Visit(service.db, HOME_GROUP, caller.phone, service.reader, service.watchers.notify)
    zone = timezone(timedelta(minutes=caller.minutes_east))
    return Context(visit, Place.in_query(request.query_params), zone, os.environ.get(LINK_VARIABLE))


def guarded(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        with speaking(language_of(request)):
            try:
                if not (context := await run_in_threadpool(admit, request)):
                    return trouble(401, _("This link has no valid key"))
                return await handler(request, context)
            except ValidationError:
                return trouble(422, _("That did not work. Reload the page and try again."))
            except InputError as error:
                return trouble(404 if isinstance(error, NotFound) else 422, error.message)
            except StorageError as error:
                return trouble(503, error.message)

    return endpoint


async def limited_body(request: Request, most_bytes: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise InputError(_("This file is too large to send."))
    return bytes(body)
