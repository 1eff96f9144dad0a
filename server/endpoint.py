"""Who is calling, and what they are told when it goes wrong. Every route under /api passes here."""

from __future__ import annotations

import hmac
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta, timezone
from http import HTTPStatus
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from languages import _, best_language, speaking
from models.errors import InputError
from play import groups
from play.seating import Id
from play.visit import Visit
from server.answers import Declined
from server.process import log
from server.quotas import address_of
from server.service import Service
from server.settings import is_this_machine
from storage.data_folder import access_key
from storage.database import HOME_GROUP
from storage.errors import NotFound, StorageError
from ui.context import Context
from ui.location import Location

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Call:
    request: Request
    service: Service
    context: Context

    @property
    def address(self) -> str:
        return address_of(self.request)

    async def work(self, work: Callable[[], _Result]) -> _Result:
        return await self.service.work_for(self.context.visit.group, work)


Handler = Callable[[Call], Awaitable[Response]]


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Handler
    takes_newcomers: bool = False
    """On a public server, a caller with no key gets in, as a visitor of no group."""
    declining: Callable[[Service, Declined], Response] = lambda service, why: why.response()

    async def answer(self, service: Service, request: Request) -> Response:
        started, group = time.perf_counter(), None
        with speaking(best_language(request.headers.get("x-language", "").split(","))):
            try:
                context = await run_in_threadpool(self._admit, service, request)
                group = context.visit.group
                response = await self.handler(Call(request, service, context))
            except Exception as error:
                response = self.declining(service, declined_for(service, error))
        response.headers["Cache-Control"] = "no-store"
        self._log(request, response.status_code, group, time.perf_counter() - started)
        return response

    def _admit(self, service: Service, request: Request) -> Context:
        key = request.headers.get("authorization", "").removeprefix("Bearer").strip()
        group = _group_of(service, request, key)
        if group is None or (group == groups.NO_GROUP and not self.takes_newcomers):
            raise no_valid_key()
        caller = _Caller.model_validate(dict(request.headers))
        return Context(
            Visit(service.db, group, caller.phone, service.reader, service.watchers.notify),
            Location.in_query(request.query_params),
            timezone(timedelta(minutes=caller.minutes_east)),
            service.settings.invitation(key),
            service.settings.is_public,
        )

    def _log(self, request: Request, status: int, group: str | None, seconds: float) -> None:
        """The route's pattern, never what the caller wrote. An address shows only at a limit."""
        is_routine = self.method == "GET" and status == HTTPStatus.OK
        whence = f" from={address_of(request)}" if status == HTTPStatus.TOO_MANY_REQUESTS else ""
        log.log(
            logging.DEBUG if is_routine else logging.INFO,
            "%s %s %d %.0f ms group=%s%s",
            *(self.method, self.path, status, seconds * 1000, group or "-", whence),
        )


class _Caller(BaseModel):
    phone: Annotated[Id, Field(alias="x-phone")] = ""
    minutes_east: Annotated[int, Field(alias="x-utc-offset", gt=-1440, lt=1440)] = 0


def _group_of(service: Service, request: Request, key: str) -> str | None:
    settings = service.settings
    # Another site's page cannot add a header without asking first, and we never say yes.
    is_our_page = "x-phone" in request.headers
    if settings.is_public:
        if key:
            return groups.opened_by(service.db, key)
        return groups.NO_GROUP if is_our_page else None
    ends = (request.headers.get("host"), request.client.host if request.client else None)
    if settings.is_private_run and is_our_page and all(map(is_this_machine, ends)):
        return HOME_GROUP
    is_right = hmac.compare_digest(key.encode(), access_key(settings.folder).encode())
    return HOME_GROUP if is_right else None


def no_valid_key() -> Declined:
    return Declined(HTTPStatus.UNAUTHORIZED, _("This link has no valid key"))


def declined_for(service: Service, error: Exception) -> Declined:
    match error:
        case Declined():
            return error
        case ValidationError():
            message = _("That did not work. Reload the page and try again.")
            return Declined(HTTPStatus.UNPROCESSABLE_ENTITY, message)
        case NotFound():
            return Declined(HTTPStatus.NOT_FOUND, error.message)
        case InputError():
            return Declined(HTTPStatus.UNPROCESSABLE_ENTITY, error.message)
        case ClientDisconnect():
            return Declined(HTTPStatus.REQUEST_TIMEOUT, _("The connection is too slow."))
        case StorageError() if not service.settings.is_public:
            return Declined(HTTPStatus.SERVICE_UNAVAILABLE, error.message)
        case StorageError() | OSError():
            log.error("%s", error)  # It names paths, which are for the operator.
            message = _("The server cannot save or open games just now.")
            return Declined(HTTPStatus.SERVICE_UNAVAILABLE, message)
    log.error("unexpected failure", exc_info=error)
    return Declined(HTTPStatus.INTERNAL_SERVER_ERROR, our_fault())


def our_fault() -> str:
    return _("That did not work, through a fault in the app. Your games are safe.")
