"""The score pad. Each cell leads to its reasons."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.pad import (
    RULING_LEGEND,
    RULING_MARK,
    Cell,
    Row,
    RowKind,
    pad_rows,
    short_names,
)
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import badge, icon
from cascadia_scorer.ui.parts.rules import so_far
from models.table import Seat, Table
from scoring.scored_game import ScoredGame

_ICONS = {RowKind.NATURE: "nature", RowKind.LANDMARKS: "landmark", RowKind.EXTRA: "plus"}
_ROOMY_PLAYERS, _ROOMY_LETTERS = 4, 24
"""With more of either, the rows' labels give way to the names."""
_LETTERS = {1: 22, 2: 14, 3: 10, 4: 9, 5: 7, 6: 6}
"""How many fit across a small phone's column, by the number of players."""


def topic_of(row: Row) -> str:
    return row.symbol or row.kind


def row_symbol(row: Row) -> Node:
    return (
        badge(row.symbol) if row.symbol else icon(_ICONS[row.kind]) if row.kind in _ICONS else None
    )


def pad(table: Table, scored: ScoredGame) -> Node:
    """The rows of points. While the game is provisional, their sums wait for the result."""
    rows = pad_rows(scored, with_extra=not table.is_finished)
    names = [word(seat.name) for seat in table.seats]
    longest = max(len(part) for name in names for part in name.split() or [name])
    is_crowded = len(names) > _ROOMY_PLAYERS or (
        len(names) > 1 and len(names) * longest > _ROOMY_LETTERS
    )
    running = [0] * len(table.seats)
    body = []
    for row in rows:
        if not row.is_sum:
            running = [
                so_far + _points(cell) for so_far, cell in zip(running, row.cells, strict=True)
            ]
        body.append(_row(table, scored, row, running))
    heads = [
        h.th(scope="col", class_={"winner": index in scored.winners})[
            h.a(href=Location(View.LANDSCAPE, table.id, seat.id).link, aria_label=name)[
                index in scored.winners and h.span(".star", title=_("Winner"))[icon("star")],
                h.bdi[[[h.span[part], " "] for part in short.split()]],
            ]
        ]
        for index, (seat, name, short) in enumerate(
            zip(table.seats, names, _heads(names), strict=True)
        )
    ]
    has_typed = any(row.marks_as_typed(cell) for row in rows for cell in row.cells)
    has_disputed = any(cell.is_disputed for row in rows for cell in row.cells)
    return h.div(".pad-frame")[
        h.table(class_=["pad", {"crowded": is_crowded}])[h.thead[h.tr[h.td, heads]], h.tbody[body]],
        not table.is_finished
        and table.setup.has_open_cards
        and h.p(".hint")[
            _("Scored {cards} until the cards are chosen.", cards=so_far(table.setup))
        ],
        h.p(".hint")[_("Tap a score to see why.")],
        has_typed and h.p(".hint")[icon("pencil"), _("Typed in by a player")],
        has_disputed and h.p(".hint")[word(RULING_LEGEND)],
    ]


def _heads(names: list[str]) -> list[str]:
    """Each name on two lines at most. A word too long for one is cut short, and never broken."""
    across = _LETTERS[len(names)]
    both = zip(short_names(names, 2 * across), short_names(names, across), strict=True)
    return [two if all(len(it) <= across for it in two.split()) else one for two, one in both]


def _row(table: Table, scored: ScoredGame, row: Row, running: list[int]) -> Node:
    letter = h.span(".row-letter", aria_hidden="true")[str(row.label.arguments.get("letter", ""))]
    label = h.th(scope="row")[h.div[row_symbol(row), h.span(".row-label")[word(row.label)], letter]]
    shown = [None if scored.is_provisional else points for points in running]
    cells = [
        h.td(class_={"winner": index in scored.winners}, data_running=shown[index])[
            _sum(scored, cell) if row.is_sum else _cell(table, seat, row, cell),
            row.kind is RowKind.TOTAL and _range(scored, index),
        ]
        for index, (seat, cell) in enumerate(zip(table.seats, row.cells, strict=True))
    ]
    return h.tr(class_=[row.kind, {"sum": row.is_sum}])[label, cells]


def _sum(scored: ScoredGame, cell: Cell) -> Node:
    return h.span(".hidden-sum")["?"] if scored.is_provisional else h.span[str(cell)]


def _range(scored: ScoredGame, seat: int) -> Node:
    """Under a total that is not certain."""
    if scored.is_exact(seat):
        return None
    return h.small(".range")[
        scored.total_text(seat) if scored.total_range(seat) else _("not known")
    ]


def _cell(table: Table, seat: Seat, row: Row, cell: Cell) -> Node:
    if cell.points is None:
        return h.span[str(cell)]
    bonus = cell.bonus.points if cell.bonus else 0
    return h.a(href=Location(View.WHY, table.id, seat.id, topic=topic_of(row)).link)[
        str(cell.points),
        h.sup[f"+{bonus}"] if bonus else None,
        row.marks_as_typed(cell) and icon("pencil"),
        cell.is_disputed and h.sup[RULING_MARK],
    ]


def _points(cell: Cell) -> int:
    return (cell.points or 0) + (cell.bonus.points if cell.bonus else 0)
