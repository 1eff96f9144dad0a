"""Routes by which a phone's outbox reaches `play`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from tempfile import SpooledTemporaryFile

from pydantic import BaseModel
from starlette.responses import Response

from languages import _, word
from models.errors import InputError
from models.game_file import MAX_FILE_BYTES
from play.commands import carry_out
from play.commands.base import Command
from play.commands.games import DeleteGame
from play.commands.imports import OpenGameFile, TrySample
from play.commands.photos import AddPhoto, DiscardPhoto, Repair
from play.filing import Destination
from play.seating import Id
from play.visit import GameFinished
from server.answers import Declined, as_json
from server.bodies import receive_into, small_body
from server.endpoint import Call, our_fault
from server.process import log
from storage.errors import StorageError
from ui.context import Context
from ui.location import View
from ui.navigation import next_location, replaces_history
from ui.pages import draw_page
from ui.views import Envelope, Page, Reply

MOST_PHOTO_BYTES = 45_000_000
"""For a format that the browser cannot shrink. web/camera.js has the same figure."""
_MOST_COMMAND_BYTES = 8_000
_MOST_BYTES_IN_MEMORY = 500_000
"""A larger file waits for its turn on disk."""


class _Upload(BaseModel):
    id: Id
    batch: Id | None = None


async def command(call: Call) -> Response:
    quotas, group = call.service.quotas, call.context.visit.group
    quotas.count_tap(call.address)
    sent = Envelope.model_validate_json(await small_body(call.request, _MOST_COMMAND_BYTES))

    def reply() -> Reply:
        try:
            if isinstance(sent.command, TrySample):
                quotas.require_room(call.context.visit)
            elif not isinstance(sent.command, DeleteGame | DiscardPhoto):
                quotas.require_room_on_server(call.service.db)
        except Declined as full:  # Left in the outbox, it would hold up the tap that makes room.
            return _refusal(call.context, full.message)
        return _reply(call.context, sent.id, sent.command, sent.then)

    if not isinstance(sent.command, Repair | TrySample):
        return as_json(await call.work(reply))
    with quotas.place_in_queue(group, call.address):
        quotas.count_photo(call.address)
        return await _in_turn(call, reply)


async def photo(call: Call) -> Response:
    """The query's `to_…` fields are the destination; the plain ones say where the phone is."""
    query = call.request.query_params
    upload = _Upload.model_validate(dict(query))
    fields = {name.removeprefix("to_"): it for name, it in query.items() if name.startswith("to_")}
    to, batch = Destination.model_validate(fields), upload.batch or upload.id
    return await _take_file(
        call, upload, MOST_PHOTO_BYTES, lambda it: AddPhoto(content=it, to=to, batch=batch)
    )


async def game_file(call: Call) -> Response:
    upload = _Upload.model_validate(dict(call.request.query_params))
    return await _take_file(call, upload, MAX_FILE_BYTES, lambda it: OpenGameFile(content=it))


async def _take_file(
    call: Call, upload: _Upload, most_bytes: int, as_command: Callable[[bytes], Command]
) -> Response:
    """Every limit is checked before the first byte is taken."""
    quotas, context = call.service.quotas, call.context
    with (
        quotas.place_in_queue(context.visit.group, call.address),
        SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY) as file,
    ):
        await call.work(lambda: quotas.require_room(context.visit))
        quotas.count_photo(call.address)
        await receive_into(file, call.request, most_bytes)
        return await _in_turn(call, lambda: _reply(context, upload.id, as_command(file.read())))


async def _in_turn(call: Call, reply: Callable[[], Reply]) -> Response:
    async with call.service.reading.of(call.context.visit.group):
        if call.service.is_stopping:
            raise Declined(HTTPStatus.SERVICE_UNAVAILABLE, _("The server is restarting."))
        return as_json(await call.work(reply))


def _reply(context: Context, command_id: str, sent: Command, then: View | None = None) -> Reply:
    """With the next screen, which saves the phone a second trip."""
    here = context.location
    try:
        receipt = carry_out(context.visit, command_id, sent)
        there = next_location(context.visit, here, sent, receipt, then)
    except InputError as error:
        return _refusal(context, error.message, is_too_late=isinstance(error, GameFinished))
    except (StorageError, OSError):
        raise
    except Exception:  # Sent again, it would fail again, and hold up every later tap for good.
        log.exception("%s failed in group=%s", type(sent).__name__, context.visit.group)
        return _refusal(context, our_fault())
    return Reply(
        notice=word(receipt.notice.message) if receipt.notice else None,
        go=there.link if there else None,
        replaces=there == here or replaces_history(here, sent),
        page=_page(replace(context, location=there or here)),
    )


def _refusal(context: Context, message: str, *, is_too_late: bool = False) -> Reply:
    return Reply(
        notice=word(message), is_refusal=True, is_too_late=is_too_late, page=_page(context)
    )


def _page(context: Context) -> Page | None:
    """The command is settled whether or not its screen can be drawn."""
    try:
        return draw_page(context)
    except Exception:
        log.exception("a screen failed in group=%s", context.visit.group)
        return None
