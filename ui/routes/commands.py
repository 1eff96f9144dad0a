"""Routes by which a phone's outbox reaches `play`."""

from __future__ import annotations

from dataclasses import replace

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from languages import word
from models.errors import InputError
from models.game_file import MAX_FILE_BYTES
from play.commands import carry_out
from play.commands.base import Command
from play.commands.imports import OpenGameFile
from play.commands.photos import AddPhoto
from play.filing import Destination
from play.seating import Id
from ui.context import Context
from ui.navigation import next_place, replaces_history
from ui.pages import draw_page
from ui.place import View
from ui.routes.gate import as_json, limited_body
from ui.views import Envelope, Reply

MOST_PHOTO_BYTES = 45_000_000
"""For a format that the browser cannot shrink. web/camera.js has the same figure."""
_MOST_COMMAND_BYTES = 8_000


class _Upload(BaseModel):
    id: Id
    batch: Id | None = None


async def command(request: Request, context: Context) -> Response:
    sent = Envelope.model_validate_json(await limited_body(request, _MOST_COMMAND_BYTES))
    return await run_in_threadpool(_answer, context, sent.id, sent.command, sent.then)


async def photo(request: Request, context: Context) -> Response:
    """The query's `to_…` fields are the destination; the plain ones say where the phone is."""
    query = request.query_params
    upload = _Upload.model_validate(dict(query))
    to = {name.removeprefix("to_"): it for name, it in query.items() if name.startswith("to_")}
    sent = AddPhoto(
        content=await limited_body(request, MOST_PHOTO_BYTES),
        to=Destination.model_validate(to),
        batch=upload.batch or upload.id,
    )
    return await run_in_threadpool(_answer, context, upload.id, sent, None)


async def game_file(request: Request, context: Context) -> Response:
    upload = _Upload.model_validate(dict(request.query_params))
    sent = OpenGameFile(content=await limited_body(request, MAX_FILE_BYTES))
    return await run_in_threadpool(_answer, context, upload.id, sent, None)


def _answer(context: Context, command_id: str, sent: Command, then: View | None) -> Response:
    """With the next screen, which saves the phone a second trip."""
    here = context.place
    try:
        outcome = carry_out(context.visit, command_id, sent)
        there = next_place(context.visit, here, sent, outcome, then)
    except InputError as error:
        return as_json(Reply(notice=word(error.message), is_refusal=True, page=draw_page(context)))
    reply = Reply(
        notice=word(outcome.notice.message) if outcome.notice else None,
        go=there.link if there else None,
        replaces=there == here or replaces_history(here, sent),
        page=draw_page(replace(context, place=there or here)),
    )
    return as_json(reply)
