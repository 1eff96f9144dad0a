"""Routes by which a group on a public server is started, re-keyed, downloaded and deleted."""

from __future__ import annotations

from http import HTTPStatus

from starlette.responses import JSONResponse, Response, StreamingResponse

from languages import _
from play import groups
from server.answers import Declined, as_json, saved_as
from server.endpoint import Call
from ui.archive import group_archive
from ui.views import NewKey


async def create(call: Call) -> Response:
    _require_public(call)
    db, quotas = call.service.db, call.service.quotas
    await call.work(lambda: quotas.require_room_on_server(db))
    quotas.count_group(call.address)
    group, key = await call.work(lambda: groups.create(db))
    return as_json(NewKey(group=group, key=key))


async def offer_key(call: Call) -> Response:
    _require_public(call)
    visit = call.context.visit
    call.service.quotas.count_tap(call.address)
    return as_json(NewKey(group=visit.group, key=await call.work(lambda: groups.offer_key(visit))))


async def delete(call: Call) -> Response:
    _require_public(call)
    await call.work(lambda: groups.delete(call.context.visit))
    return JSONResponse({})


async def archive(call: Call) -> Response:
    call.service.quotas.count_photo(call.address)  # It is no less work.
    parts = group_archive(call.context)
    return StreamingResponse(parts, 200, saved_as("cascadia-group.zip"), "application/zip")


def _require_public(call: Call) -> None:
    if not call.context.is_public:
        raise Declined(HTTPStatus.NOT_FOUND, _("This server has only one group."))
