"""Routes by which a group on a public server is started, given a new key, and deleted."""

from __future__ import annotations

import io
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, TypeAdapter

from cascadia_scorer.languages import _
from cascadia_scorer.play.groups import delete_group
from cascadia_scorer.server.bodies import receive_into
from cascadia_scorer.server.endpoint import Call
from cascadia_scorer.storage import groups
from cascadia_scorer.ui.browser.views import NewKey
from cascadia_scorer.ui.requests import Declined, Response, as_json

_KEY_LENGTH = 22
_KEY = TypeAdapter[str](Annotated[str, Field(pattern=f"^[A-Za-z0-9_-]{{{_KEY_LENGTH}}}$")])


async def create(call: Call) -> Response:
    _require_public(call)
    db, quotas = call.service.db, call.service.quotas
    await call.work(lambda: quotas.require_room(call.visit))
    quotas.count_group(call.address)
    group, key = await call.work(lambda: groups.add_group(db))
    return as_json(NewKey(group=group, key=key))


async def offer_key(call: Call) -> Response:
    _require_public(call)
    call.service.quotas.count_tap(call.address)
    key = await call.work(lambda: groups.offer_key(call.visit.db, call.visit.group))
    return as_json(NewKey(group=call.visit.group, key=key))


async def take_later_key(call: Call) -> Response:
    """Replaces a key that a restore brought back, with the later one that a phone names."""
    _require_public(call)
    call.service.quotas.count_tap(call.address)
    body = io.BytesIO()
    await receive_into(body, call.http, _KEY_LENGTH)
    key = _KEY.validate_python(body.getvalue())
    await call.work(lambda: groups.replace_key(call.visit.db, call.visit.group, key))
    return Response(b"{}", "application/json")


async def delete(call: Call) -> Response:
    _require_public(call)
    await call.work(lambda: delete_group(call.visit))
    return Response(b"{}", "application/json")


def _require_public(call: Call) -> None:
    if not call.service.settings.is_public:
        raise Declined(HTTPStatus.NOT_FOUND, _("This server has only one group."))
