"""Routes that hand out a group's photos and files."""

from __future__ import annotations

from cascadia_scorer.play import queries
from cascadia_scorer.play.scores import score
from cascadia_scorer.play.visit import seat_in
from cascadia_scorer.reports.exports import file_stem, sheet_csv
from cascadia_scorer.reports.misread import misread_zip
from cascadia_scorer.reports.sheet_picture import sheet_svg
from cascadia_scorer.storage.errors import NotFound
from cascadia_scorer.ui.parts.viewpoints import straightened
from cascadia_scorer.ui.requests import Request, Response, download
from cascadia_scorer.ui.routes import league_table, log_files
from models.messages import say
from models.photos import Sighting
from models.table import Seat, Table


def stored_photo(request: Request, photo: str) -> Response:
    return Response(queries.picture(request.visit, photo), "image/jpeg")


def straightened_photo(request: Request, game: str, seat: str) -> Response:
    _seat, seen = _photographed(request, game, seat)
    return Response(straightened(seen, queries.picture(request.visit, seen.photo_id)), "image/jpeg")


def sheet_picture(request: Request, game: str) -> Response:
    """The result as SVG. The phone makes the PNG, since it has fonts for every script."""
    table = request.visit.table(game)
    svg = sheet_svg(score(table), table.day)
    return download(svg, f"{_stem(table)}.svg", "image/svg+xml")


def sheet_as_csv(request: Request, game: str) -> Response:
    table = request.visit.table(game)
    return download(sheet_csv(score(table)), f"{_stem(table)}.csv", "text/csv")


def misread_report(request: Request, game: str, seat: str) -> Response:
    player, seen = _photographed(request, game, seat)
    name = f"misread-{seen.id[:8]}"
    jpeg = queries.picture(request.visit, seen.photo_id)
    is_confirmed = player.holding.nature_given
    packed = misread_zip(
        name, player.player, seen.reading, seen.photo_size, jpeg, nature_confirmed=is_confirmed
    )
    return download(packed, f"{name}.zip", "application/zip")


def league_picture(request: Request) -> Response:
    return download(*league_table.league_picture(request.context))


def log_as_csv(request: Request) -> Response:
    return download(*log_files.every_game_csv(request.context))


def _stem(table: Table) -> str:
    return file_stem(score(table), table.day)


def _photographed(request: Request, game: str, seat_id: str) -> tuple[Seat, Sighting]:
    seat = seat_in(request.visit.table(game), seat_id)
    if not seat.holding.sighting:
        raise NotFound(say("seat.no_photo", "That landscape has no photo."))
    return seat, seat.holding.sighting
