"""Routes by which a group on a public server is started, given a new key, and deleted."""

from __future__ import annotations

from http import HTTPStatus

from cascadia_scorer.languages import _
from cascadia_scorer.play import groups
from cascadia_scorer.server.endpoint import Call
from cascadia_scorer.ui.browser.views import NewKey
from cascadia_scorer.ui.requests import Declined, Response, as_json


async def create(call: Call) -> Response:
    _require_public(call)
    db, quotas = call.service.db, call.service.quotas
    await call.work(lambda: quotas.require_room(call.visit))
    quotas.count_group(call.address)
    group, key = await call.work(lambda: groups.create(db))
    return as_json(NewKey(group=group, key=key))


async def offer_key(call: Call) -> Response:
    _require_public(call)
    call.service.quotas.count_tap(call.address)
    key = await call.work(lambda: groups.offer_key(call.visit))
    return as_json(NewKey(group=call.visit.group, key=key))


async def delete(call: Call) -> Response:
    _require_public(call)
    await call.work(lambda: groups.delete(call.visit))
    return Response(b"{}", "application/json")


def _require_public(call: Call) -> None:
    if not call.service.settings.is_public:
        raise Declined(HTTPStatus.NOT_FOUND, _("This server has only one group."))
