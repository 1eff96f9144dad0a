"""Finds out who is calling, and turns HTTP into `ui`'s requests and back. All of /api uses it."""

from __future__ import annotations

import hmac
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import timedelta, timezone, tzinfo
from functools import cache, partial
from http import HTTPStatus
from typing import IO, Annotated, TypeVar
from urllib.parse import quote
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, Field
from starlette import requests, responses
from starlette.concurrency import run_in_threadpool

from cascadia_scorer.languages import _, best_language, speaking
from cascadia_scorer.play.groups import NO_GROUP
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.server.process import log
from cascadia_scorer.server.quotas import address_of
from cascadia_scorer.server.service import Service
from cascadia_scorer.server.settings import is_this_machine
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import HOME_GROUP
from cascadia_scorer.storage.groups import group_with_key
from cascadia_scorer.ui import api
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.requests import Declined, Request, Response, as_json
from cascadia_scorer.ui.routes.pages import page_of
from cascadia_scorer.ui.screens import trouble

_Result = TypeVar("_Result")
_zone_names = cache(available_timezones)


@dataclass(frozen=True)
class Call:
    """A request whose key has been accepted."""

    http: requests.Request
    service: Service
    request: Request

    @property
    def visit(self) -> Visit:
        return self.request.visit

    @property
    def address(self) -> str:
        return address_of(self.http)

    async def work(self, work: Callable[[], _Result]) -> _Result:
        """Runs `work` in a thread."""
        return await self.service.work_for(self.visit.group, work)

    async def answer(
        self, body: IO[bytes] | None = None, patience_seconds: float | None = None
    ) -> Response:
        request = self.request if body is None else replace(self.request, body=body)
        work = partial(api.answer, request)
        return await self.service.work_for(self.visit.group, work, patience_seconds)


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[[Call], Awaitable[Response]]
    takes_newcomers: bool = False
    """On a public server, a caller with no key gets in, as a visitor of no group."""
    takes_strangers: bool = False
    """So does such a caller on a laptop."""
    is_screen: bool = False

    async def respond(self, service: Service, http: requests.Request) -> responses.Response:
        started, group = time.perf_counter(), None
        with speaking(best_language(http.headers.get("x-language", "").split(","))):
            try:
                request = await run_in_threadpool(self._admit, service, http)
                group = request.visit.group
                response = await self.handler(Call(http, service, request))
            except Exception as error:
                response = self._failure(service, error)
        self._log(http, response.status, group, time.perf_counter() - started)
        headers = response.headers | {"Cache-Control": "no-store"}
        if isinstance(response.body, bytes):
            return responses.Response(response.body, response.status, headers)
        return responses.StreamingResponse(response.body, response.status, headers)

    def _admit(self, service: Service, http: requests.Request) -> Request:
        key = http.headers.get("authorization", "").removeprefix("Bearer").strip()
        group = _group_of(service, http, key)
        if group is None and self.takes_strangers and not service.settings.is_public:
            group = NO_GROUP
        if group is None or (group == NO_GROUP and not self.takes_newcomers):
            raise no_valid_key()
        caller, settings = _Caller.model_validate(dict(http.headers)), service.settings
        visit = Visit(
            service.db, group, caller.phone, service.reader, service.watchers.notify, caller.zone
        )
        host = Host(
            invitation=settings.invitation(key),
            address=settings.address(f"{http.url.scheme}://{http.url.netloc}"),
            is_public=settings.is_public,
            run=service.run,
        )
        path = self.path[1:].format_map({k: quote(it) for k, it in http.path_params.items()})
        route = f"{path}?{http.scope['query_string'].decode('latin-1')}"
        return Request(route, visit, languages=caller.languages, host=host)

    def _failure(self, service: Service, error: Exception) -> Response:
        is_public = service.settings.is_public
        is_locked = isinstance(error, Declined) and error.status == HTTPStatus.UNAUTHORIZED
        if not (self.is_screen and is_locked):
            return api.failure(error, Host(is_public=is_public), is_screen=self.is_screen)
        screen = trouble.closed_group() if is_public else trouble.locked()
        return as_json(page_of(screen), HTTPStatus.UNAUTHORIZED)

    def _log(self, http: requests.Request, status: int, group: str | None, seconds: float) -> None:
        """Logs the route's pattern, never what the caller wrote, and an address only at a limit."""
        is_routine = self.method == "GET" and status == HTTPStatus.OK
        whence = f" from={address_of(http)}" if status == HTTPStatus.TOO_MANY_REQUESTS else ""
        log.log(
            logging.DEBUG if is_routine else logging.INFO,
            "%s %s %d %.0f ms group=%s%s",
            *(self.method, self.path, status, seconds * 1000, group or "-", whence),
        )


def no_valid_key() -> Declined:
    return Declined(HTTPStatus.UNAUTHORIZED, _("This link does not work"))


class _Caller(BaseModel):
    phone: Annotated[Id, Field(alias="x-phone")] = ""
    languages: Annotated[str, Field(alias="x-language")] = ""
    zone_name: Annotated[str, Field(alias="x-time-zone")] = ""
    minutes_east: Annotated[int, Field(alias="x-utc-offset", gt=-1440, lt=1440)] = 0

    @property
    def zone(self) -> tzinfo:
        """The phone's time zone, by name if possible: today's offset is wrong for last summer."""
        if self.zone_name in _zone_names():
            return ZoneInfo(self.zone_name)
        return timezone(timedelta(minutes=self.minutes_east))


def _group_of(service: Service, http: requests.Request, key: str) -> str | None:
    settings = service.settings
    # Another site's page cannot add a header without asking first, and we never say yes.
    is_our_page = "x-phone" in http.headers
    if settings.is_public:
        if key:
            return group_with_key(service.db, key)
        return NO_GROUP if is_our_page else None
    ends = (http.headers.get("host"), http.client.host if http.client else None)
    if settings.is_private_run and is_our_page and all(map(is_this_machine, ends)):
        return HOME_GROUP
    is_right = hmac.compare_digest(key.encode(), access_key(settings.folder).encode())
    return HOME_GROUP if is_right else None
