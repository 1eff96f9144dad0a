"""Routes that carry out what a phone's outbox sends: commands, photos and files."""

from __future__ import annotations

import logging
from dataclasses import replace
from datetime import date
from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.commands import carry_out
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.moving import Open
from cascadia_scorer.play.commands.photos import AddPhoto
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import GameFinished
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.ui.browser.views import Envelope, Page, Reply
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import View
from cascadia_scorer.ui.requests import Declined, Request, Response, as_json
from cascadia_scorer.ui.routes.navigation import next_location, replaces_history
from cascadia_scorer.ui.routes.pages import draw_page
from models.errors import InputError

log = logging.getLogger("cascadia")


class _Upload(BaseModel):
    id: Id
    batch: Id | None = None
    taken: date | Literal[""] = ""
    """The day by the camera's clock. The phone strips the photo itself of all but its pixels."""


def command(request: Request) -> Response:
    sent = Envelope.model_validate_json(request.body.read())
    try:
        return as_json(_reply(request.context, sent.id, sent.command, sent.then))
    except Declined as fault:  # Sent again, it would fail again, and hold up every later tap.
        return as_json(_refusal(request.context, fault.message))


def photo(request: Request) -> Response:
    """The query's `to_…` fields say where the photo belongs."""
    query, upload = request.query, _Upload.model_validate(request.query)
    fields = {name.removeprefix("to_"): it for name, it in query.items() if name.startswith("to_")}
    to, batch = Destination.model_validate(fields), upload.batch or upload.id
    sent = AddPhoto(content=request.body.read(), to=to, batch=batch, taken=upload.taken or None)
    return as_json(_reply(request.context, upload.id, sent))


def opening(request: Request) -> Response:
    upload, insist = _Upload.model_validate(request.query), request.query.get("insist", "").split()
    sent = Open(file=request.body, room=request.room, insist=tuple(insist))
    reply = _reply(request.context, upload.id, sent)
    if reply.is_refusal:  # The screen may be a link's, which only the phone can ask for.
        reply = reply.model_copy(update={"page": None})
    return as_json(reply)


def our_fault() -> str:
    return _("That did not work, through a fault in the app. Your games are safe.")


def _reply(context: Context, command_id: str, sent: Command, then: View | None = None) -> Reply:
    """Carries the command out, and adds the next screen, which saves the phone a second trip.

    A fault of ours is no refusal: it is `Declined`, so that the phone keeps a photo.
    """
    here = context.location
    try:
        receipt = carry_out(context.visit, command_id, sent)
        there = next_location(context.visit, here, sent, receipt, then)
    except InputError as error:
        return _refusal(context, error.message, is_too_late=isinstance(error, GameFinished))
    except StorageError:
        raise
    except Exception as error:
        log.exception("%s failed in group=%s", type(sent).__name__, context.visit.group)
        raise Declined(HTTPStatus.INTERNAL_SERVER_ERROR, our_fault()) from error
    return Reply(
        notice=word(receipt.message) if receipt.message else None,
        go=there.link if there else None,
        replaces=there == here or replaces_history(here, sent),
        page=_page(replace(context, location=there or here)),
    )


def _refusal(context: Context, message: str, *, is_too_late: bool = False) -> Reply:
    return Reply(
        notice=word(message), is_refusal=True, is_too_late=is_too_late, page=_page(context)
    )


def _page(context: Context) -> Page | None:
    """None if the screen cannot be drawn. The command is settled all the same."""
    try:
        return draw_page(context)
    except Exception:
        log.exception("a screen failed in group=%s", context.visit.group)
        return None
