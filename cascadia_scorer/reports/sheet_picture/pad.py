"""The score pad in the shared picture."""

from __future__ import annotations

from collections.abc import Iterator

from cascadia_scorer.languages import word
from cascadia_scorer.reports.pad import RULING_MARK, Cell, Row, short_names
from cascadia_scorer.reports.sheet_picture.lettering import text_svg
from cascadia_scorer.reports.sheet_picture.style import (
    CARD,
    FAINT_INK,
    GOLD,
    GREEN,
    PALE_GOLD,
    RULE,
    SHADE,
    box_svg,
    pencil,
    winner_star,
)
from cascadia_scorer.reports.svg import Box, badge_svg
from cascadia_scorer.reports.symbols import INK
from scoring.scored_game import ScoredGame

_HEAD = 50
_ROW = 34
_TOTAL_ROW = 52
_LABELS = 168
_CORNER = 14
_LETTER = 9
"""About the width of a letter of a name, shrunk as far as it may be."""


def pad_height(rows: list[Row]) -> float:
    return _HEAD + _ROW * (len(rows) - 1) + _TOTAL_ROW


def pad_svg(scored: ScoredGame, rows: list[Row], box: Box) -> Iterator[str]:
    left, top, width, height = box
    column = (width - _LABELS) / len(scored.sheet)
    middles = [left + _LABELS + column * (seat + 0.5) for seat in range(len(scored.sheet))]
    yield box_svg(box, CARD, radius=_CORNER, border=RULE)
    for seat in scored.winners:
        yield box_svg(
            (middles[seat] - column / 2 + 3, top + 4, column - 6, height - 12), PALE_GOLD, radius=10
        )
        yield winner_star((middles[seat], top + 1), 14)
    names = [word(player.name) for player in scored.sheet]
    for x, name in zip(middles, short_names(names, int(column / _LETTER)), strict=True):
        yield text_svg(name, (x, top + 37), 19, room=column - 8, anchor="middle", bold=True)
    *parts, total = rows
    for index, row in enumerate(parts):
        yield from _row(row, middles, (left, top + _HEAD + index * _ROW, width, _ROW))
    yield from _total(scored, total, middles, (left, top + height - _TOTAL_ROW, width, _TOTAL_ROW))


def _row(row: Row, middles: list[float], box: Box) -> Iterator[str]:
    left, top, width, _height = box
    if row.is_sum:
        yield f'<g opacity="0.7">{box_svg(box, SHADE)}</g>'
    yield box_svg((left, top, width, 1), RULE)
    if row.symbol:
        yield badge_svg(row.symbol, (left + 25, top + _ROW / 2), 13)
    indent = 46 if row.symbol else 14
    baseline = top + 24
    room = _LABELS - indent
    yield text_svg(word(row.label), (left + indent, baseline), 18, room=room, bold=row.is_sum)
    for x, cell in zip(middles, row.cells, strict=True):
        yield from _cell(cell, row, (x, baseline))


def _cell(cell: Cell, row: Row, at: tuple[float, float]) -> Iterator[str]:
    """The points stay in line, with a bonus to their right and a mark to their left."""
    x, y = at
    points = "–" if cell.points is None else str(cell.points)
    colour = INK if cell.points else FAINT_INK
    yield text_svg(points, at, 20, anchor="middle", bold=row.is_sum, colour=colour)
    reach = 6 * len(points) + 2
    if cell.bonus and cell.bonus.points:
        yield text_svg(f"+{cell.bonus.points}", (x + reach, y), 15, bold=True, colour=GREEN)
    if row.marks_as_typed(cell):
        yield pencil((x - reach - 9, y - 7))
    elif cell.is_disputed:
        yield text_svg(RULING_MARK, (x - reach, y), 17, anchor="end", colour=FAINT_INK)


def _total(scored: ScoredGame, row: Row, middles: list[float], box: Box) -> Iterator[str]:
    left, top, width, _height = box
    yield box_svg(box, GREEN, radius=_CORNER)
    yield box_svg((left, top, width, _CORNER), GREEN)
    yield text_svg(word(row.label), (left + 14, top + 34), 22, room=_LABELS, bold=True, colour=CARD)
    room = (width - _LABELS) / len(middles) - 6
    for seat, x in enumerate(middles):
        colour = GOLD if seat in scored.winners else CARD
        total = "–" if seat in scored.waiting else scored.total_text(seat)
        yield text_svg(
            total, (x, top + 36), 28, room=room, anchor="middle", bold=True, colour=colour
        )
