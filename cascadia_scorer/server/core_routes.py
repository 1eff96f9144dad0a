"""Hands requests to `ui.api`, once a server's limits allow them and their turn has come."""

from __future__ import annotations

import io
from dataclasses import replace
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO

from cascadia_scorer.languages import _
from cascadia_scorer.play.commands import MAKE_ROOM, READ_PHOTOS
from cascadia_scorer.play.commands.sample import TrySample
from cascadia_scorer.server.bodies import receive_into
from cascadia_scorer.server.endpoint import Call, no_valid_key
from cascadia_scorer.ui.api import Route, Work
from cascadia_scorer.ui.browser.views import Envelope
from cascadia_scorer.ui.requests import Declined, Response

_MOST_BYTES_IN_MEMORY = 500_000
"""A larger file waits for its turn on disk."""
_MOST_BYTES_OF_A_GAME = 50_000
"""A link or a game file does not wait behind another group's backup."""
# How long taps may overtake a screen that a player has asked for, and one that shows another
# phone's change. The longer such a redraw waits, the more changes it covers at once.
_SCREEN_PATIENCE_SECONDS = 0.1
_REDRAW_PATIENCE_SECONDS = 6


async def handle(route: Route, call: Call) -> Response:
    match route.work:
        case Work.SCREEN:
            return await _screen(call)
        case Work.COMMAND:
            return await _command(route, call)
        case Work.SENT_GAMES:
            return await _sent_games(route, call)
        case Work.PHOTO | Work.FRAME | Work.BACKUP:
            return await _upload(route, call)
        case Work.PICTURE:
            return await _in_turn(call, Work.PICTURE)
        case Work.WHOLE_GROUP:
            call.service.quotas.count_photo(call.address)  # It is no less work.
    return await call.answer()


async def _screen(call: Call) -> Response:
    location = call.request.context.location
    if not call.visit.group and (location.game or location.photo):
        raise no_valid_key()
    is_redraw = "redraw" in call.request.query
    patience = _REDRAW_PATIENCE_SECONDS if is_redraw else _SCREEN_PATIENCE_SECONDS
    return await call.answer(patience_seconds=patience)


async def _sent_games(route: Route, call: Call) -> Response:
    call.service.quotas.count_tap(call.address)
    body = io.BytesIO()
    await receive_into(body, call.http, route.most_bytes)
    return await _in_turn(call, route.work, body)


async def _command(route: Route, call: Call) -> Response:
    quotas, body = call.service.quotas, io.BytesIO()
    quotas.count_tap(call.address)
    await receive_into(body, call.http, route.most_bytes)
    command = Envelope.model_validate_json(body.getvalue()).command
    if isinstance(command, TrySample):
        await _require_room_for_sample(call)
    elif not (isinstance(command, MAKE_ROOM) or quotas.take_room_for_a_tap(call.visit.group)):
        await call.work(lambda: quotas.require_room_for_a_tap(call.visit))
    if not isinstance(command, READ_PHOTOS):
        return await call.answer(body, patience_seconds=0)
    with quotas.place_in_queue(call.visit.group, call.address):
        quotas.count_photo(call.address)
        return await _in_turn(call, Work.PHOTO, body)


async def _require_room_for_sample(call: Call) -> None:
    try:
        await call.work(lambda: call.service.quotas.require_room(call.visit))
    except Declined as full:  # Left in the outbox, it would hold up corrections, which do fit.
        raise Declined(HTTPStatus.UNPROCESSABLE_ENTITY, full.message) from None


async def _upload(route: Route, call: Call) -> Response:
    """Receives a file and queues it. Every limit is checked before the first byte is taken."""
    quotas = call.service.quotas
    with (
        quotas.place_in_queue(call.visit.group, call.address),
        SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY) as file,
    ):
        room = await call.work(lambda: quotas.require_room(call.visit))
        if route.work is Work.FRAME:
            quotas.count_frame(call.visit.group, call.address)
        else:
            quotas.count_photo(call.address)
        await receive_into(file, call.http, quotas.most_upload_bytes(route.most_bytes))
        call = replace(call, request=replace(call.request, room=room))
        if route.work is Work.BACKUP and file.tell() < _MOST_BYTES_OF_A_GAME:
            return await _in_turn(call, Work.FILE, file)
        return await _in_turn(call, Work.PHOTO if route.work is Work.FRAME else route.work, file)


async def _in_turn(call: Call, work: Work, body: IO[bytes] | None = None) -> Response:
    async with call.service.queues[work].of(call.visit.group):
        if call.service.is_stopping:
            raise Declined(HTTPStatus.SERVICE_UNAVAILABLE, _("The server is restarting."))
        return await call.answer(body)
