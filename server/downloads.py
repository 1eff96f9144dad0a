"""Routes that hand out a group's photos and files."""

from __future__ import annotations

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response

from models.messages import say
from models.photos import Sighting
from models.table import Seat, Table
from play import queries
from play.scores import score
from play.visit import seat_in
from reports.exports import file_stem, sheet_csv
from reports.misread import misread_zip
from reports.sheet_picture import sheet_svg
from server.answers import saved_as
from server.endpoint import Call, Handler
from storage.errors import NotFound
from ui.context import Context
from ui.viewpoints import straightened


def _in_a_thread(handler: Callable[[Request, Context], Response]) -> Handler:
    async def threaded(call: Call) -> Response:
        return await call.work(lambda: handler(call.request, call.context))

    return threaded


def _one_at_a_time(handler: Handler) -> Handler:
    """For those that decode a picture, which takes tens of megabytes."""

    async def in_turn(call: Call) -> Response:
        async with call.service.drawing.of(call.context.visit.group):
            return await handler(call)

    return in_turn


@_in_a_thread
def photo(request: Request, context: Context) -> Response:
    jpeg = queries.picture(context.visit, request.path_params["photo"])
    return Response(jpeg, media_type="image/jpeg")


@_one_at_a_time
@_in_a_thread
def straight(request: Request, context: Context) -> Response:
    _seat, seen = _photographed(request, context)
    jpeg = straightened(seen, queries.picture(context.visit, seen.photo_id))
    return Response(jpeg, media_type="image/jpeg")


@_in_a_thread
def picture(request: Request, context: Context) -> Response:
    """As SVG. The phone makes the PNG, since it has fonts for every script."""
    table = _table(request, context)
    svg = sheet_svg(score(table), context.local_date(table.date))
    return attachment(svg, f"{_stem(context, table)}.svg", "image/svg+xml")


@_in_a_thread
def csv(request: Request, context: Context) -> Response:
    table = _table(request, context)
    return attachment(sheet_csv(score(table)), f"{_stem(context, table)}.csv", "text/csv")


@_in_a_thread
def game_file(request: Request, context: Context) -> Response:
    table = _table(request, context)
    name = f"{_stem(context, table)}.json"
    return attachment(queries.game_file(table), name, "application/json")


@_one_at_a_time
@_in_a_thread
def misread(request: Request, context: Context) -> Response:
    seat, seen = _photographed(request, context)
    name = f"misread-{seen.id[:8]}"
    jpeg = queries.picture(context.visit, seen.photo_id)
    is_confirmed = seat.holding.nature_given
    packed = misread_zip(
        name, seat.player, seen.reading, seen.photo_size, jpeg, nature_confirmed=is_confirmed
    )
    return attachment(packed, f"{name}.zip", "application/zip")


def attachment(content: str | bytes, name: str, media_type: str) -> Response:
    return Response(content, headers=saved_as(name), media_type=media_type)


def _table(request: Request, context: Context) -> Table:
    return context.visit.table(request.path_params["game"])


def _stem(context: Context, table: Table) -> str:
    return file_stem(score(table), context.local_date(table.date))


def _photographed(request: Request, context: Context) -> tuple[Seat, Sighting]:
    seat = seat_in(_table(request, context), request.path_params["seat"])
    if not seat.holding.sighting:
        raise NotFound(say("seat.no_photo", "That landscape has no photo."))
    return seat, seat.holding.sighting
