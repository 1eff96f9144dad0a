"""Many games as one spreadsheet, with a row for each player of each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from cascadia_scorer.reports.spreadsheet import spreadsheet
from models.tiles import Animal, Habitat

COLUMNS = (
    *("day", "time", "name", "total", "rank", "winner", "players"),
    *("cards", "scenario", "restriction", "achievement", "note", "caveat", "counted"),
    *(*Animal, *Habitat, "nature", "landmarks", "extra", "game", "lowest", "highest"),
)


def log_csv(rows: Iterable[Mapping[str, object]]) -> bytes:
    return spreadsheet(COLUMNS, rows)
