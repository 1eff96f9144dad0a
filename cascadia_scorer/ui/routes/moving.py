"""Routes that hand games out as a file, a backup or a link, and that show a link's games."""

from __future__ import annotations

from pydantic import BaseModel

from cascadia_scorer.play.days import now
from cascadia_scorer.play.moving import backups, links
from cascadia_scorer.play.moving.copies import copy_of
from cascadia_scorer.play.scores import score
from cascadia_scorer.reports.exports import file_stem, sheet_csv
from cascadia_scorer.ui.requests import Request, Response, as_json, download
from cascadia_scorer.ui.routes.pages import page_of
from cascadia_scorer.ui.screens import sent, trouble
from models.errors import InputError


class _Part(BaseModel):
    part: int = 1


def game_file(request: Request, game: str) -> Response:
    table = request.visit.table(game)
    name = f"{file_stem(score(table), table.day)}.json"
    return download(copy_of(request.visit, table).game_file, name, "application/json")


def backup(request: Request) -> Response:
    visit, part = request.visit, _Part.model_validate(request.query).part
    pieces = backups.pack(visit, lambda table: sheet_csv(score(table)), part)
    name = f"cascadia-backup-{now(visit).date()}{f'-{part}' if part > 1 else ''}.zip"
    return download(pieces, name, "application/zip")


def link_to_all(request: Request) -> Response:
    return Response(links.link_to_all(request.visit, request.host.address).encode(), "text/plain")


def sent_games(request: Request) -> Response:
    """The body is a link's fragment. It is no part of the address, so no log gets it."""
    try:
        copies = links.copies_in(request.body.read().decode(errors="replace"))
        screen = sent.draw(request.context, copies)
    except InputError as error:
        screen = trouble.cannot_show(error.message)
    return as_json(page_of(screen, run=request.host.run))
