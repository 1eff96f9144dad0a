"""The whole app as one function: `answer` turns a request into a response.

Each host calls it: `server` over HTTP, and `phone` from a worker in the browser.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from http import HTTPStatus

from pydantic import ValidationError

from cascadia_scorer.languages import _, best_language, speaking, word
from cascadia_scorer.play.commands import MAKE_ROOM
from cascadia_scorer.play.days import date_old_games
from cascadia_scorer.play.moving import links, zip_files
from cascadia_scorer.storage.errors import NotFound, StorageError
from cascadia_scorer.ui.browser.views import Trouble
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.requests import Declined, Request, Response, as_json
from cascadia_scorer.ui.routes import downloads, frames, moving, replies
from cascadia_scorer.ui.routes.pages import draw_page, page_of
from cascadia_scorer.ui.screens import trouble
from models.errors import InputError

log = logging.getLogger("cascadia")

MOST_PHOTO_BYTES = 45_000_000
"""For a format that the browser cannot shrink. web/camera.js has the same figure."""


class Work(Enum):
    """What a route costs. A server queues and limits each kind in its own way."""

    SCREEN = auto()
    FILE = auto()
    PICTURE = auto()
    """It decodes a photo, which takes tens of megabytes."""
    WHOLE_GROUP = auto()
    """It writes out every game."""
    COMMAND = auto()
    PHOTO = auto()
    FRAME = auto()
    """One of the viewfinder's. It is read as a photo is, and most often thrown away."""
    BACKUP = auto()
    """It opens a backup, a game file or a link."""
    SENT_GAMES = auto()
    """It shows the games of a link to anybody, and touches no group."""


@dataclass(frozen=True)
class Route:
    path: str
    handler: Callable[..., Response]
    """Takes the request, and the path's `{parts}` by name."""
    work: Work = Work.FILE
    most_bytes: int = 0
    """Of its body. But for "sent", a route takes one only if it changes something."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.path.replace("{", "(?P<").replace("}", ">[^/]+)"))


def _screen(request: Request) -> Response:
    date_old_games(request.visit)
    return as_json(draw_page(request.context))


ROUTES = (
    Route("screen", _screen, Work.SCREEN),
    Route("commands", replies.command, Work.COMMAND, 16_000),
    Route("photos", replies.photo, Work.PHOTO, MOST_PHOTO_BYTES),
    Route("frames", frames.frame, Work.FRAME, 2_000_000),
    Route("open", replies.opening, Work.BACKUP, zip_files.MOST_BYTES),
    Route("sent", moving.sent_games, Work.SENT_GAMES, links.MOST_CHARACTERS),
    Route("photos/{photo}", downloads.stored_photo),
    Route("games/{game}/picture", downloads.sheet_picture),
    Route("games/{game}/csv", downloads.sheet_as_csv),
    Route("games/{game}/file", moving.game_file),
    Route("games/{game}/seats/{seat}/straight", downloads.straightened_photo, Work.PICTURE),
    Route("games/{game}/seats/{seat}/misread", downloads.misread_report, Work.PICTURE),
    Route("league/picture", downloads.league_picture),
    Route("log/csv", downloads.log_as_csv, Work.WHOLE_GROUP),
    Route("backup", moving.backup, Work.WHOLE_GROUP),
    Route("link", moving.link_to_all, Work.WHOLE_GROUP),
)


def answer(request: Request) -> Response:
    """Answers any request, in the phone's language. A failure becomes a response too."""
    route = route_of(request.route)
    with speaking(best_language(request.languages.split(","))):
        try:
            return _handle(route, request)
        except Exception as error:
            is_screen = route is not None and route.work is Work.SCREEN
            return failure(error, request.host, is_screen=is_screen)


def route_of(route: str) -> Route | None:
    """The entry of `ROUTES` for such as "games/1f/csv?at=3"."""
    return next((it for it in ROUTES if it.pattern.fullmatch(route.partition("?")[0])), None)


def failure(error: Exception, host: Host, *, is_screen: bool = False) -> Response:
    """Tells a phone what went wrong: as a page if it asked for one, or else as `Trouble`."""
    why = _as_declined(error, host)
    if is_screen:
        return as_json(page_of(trouble.cannot_show(why.message)), why.status)
    lacks_room = why.status in (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.INSUFFICIENT_STORAGE)
    told = Trouble(
        message=word(why.message),
        retry_seconds=why.retry_seconds,
        may_overtake=[it.model_fields["type"].default for it in MAKE_ROOM if lacks_room],
    )
    return as_json(told, why.status)


def too_large() -> Declined:
    return Declined(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("This file is too large to send."))


def _handle(route: Route | None, request: Request) -> Response:
    parts = route.pattern.fullmatch(request.route.partition("?")[0]) if route else None
    if not (route and parts):
        raise Declined(HTTPStatus.NOT_FOUND, _not_understood())
    if request.body.seek(0, 2) > route.most_bytes:
        raise too_large()
    request.body.seek(0)
    return route.handler(request, **parts.groupdict())


def _as_declined(error: Exception, host: Host) -> Declined:
    match error:
        case Declined():
            return error
        case ValidationError():
            return Declined(HTTPStatus.UNPROCESSABLE_ENTITY, _not_understood())
        case NotFound():
            return Declined(HTTPStatus.NOT_FOUND, error.message)
        case InputError():
            return Declined(HTTPStatus.UNPROCESSABLE_ENTITY, error.message)
        case StorageError() if not host.is_public:
            return Declined(HTTPStatus.SERVICE_UNAVAILABLE, error.message)
        case StorageError():
            log.error("%s", error)  # It names paths, which are for the operator.
            message = _("The server cannot save or open games just now.")
            return Declined(HTTPStatus.SERVICE_UNAVAILABLE, message)
    log.error("unexpected failure", exc_info=error)
    return Declined(HTTPStatus.INTERNAL_SERVER_ERROR, replies.our_fault())


def _not_understood() -> str:
    return _("That did not work. Reload the page and try again.")
