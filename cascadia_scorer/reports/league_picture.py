"""The league table as an SVG picture to share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from cascadia_scorer.reports.sheet_picture.lettering import text_svg
from cascadia_scorer.reports.sheet_picture.style import (
    CARD,
    FAINT_INK,
    GOLD,
    GREEN,
    MARGIN,
    PALE_GOLD,
    PAPER,
    SHADE,
    WIDTH,
    box_svg,
)

_BANNER = 116
_HEAD = 46
_ROW = 72
_COLUMN = 110
_NAME_LEFT = MARGIN + 52
_LINE_LETTERS = 78


class Line(NamedTuple):
    """One player's, already worded."""

    rank: int | None
    name: str
    share: float | None
    """Of their opponents that they have beaten, from 0 to 1. None draws no bar."""
    label: str
    figures: Sequence[str]


def league_svg(
    title: str, subtitle: str, headings: Sequence[str], lines: Sequence[Line], footnote: str
) -> str:
    """The first heading is that of the bars."""
    foot, notes = _BANNER + _HEAD + _ROW * len(lines), wrap(footnote, _LINE_LETTERS)
    height = foot + 22 * len(notes) + 56
    centres = [WIDTH - MARGIN - _COLUMN * (it + 0.5) for it in reversed(range(len(headings) - 1))]
    inner = WIDTH - 2 * MARGIN
    parts = [
        box_svg((0, 0, WIDTH, height), PAPER),
        box_svg((0, 0, WIDTH, _BANNER), GREEN),
        text_svg(title, (MARGIN, 56), 36, room=inner, bold=True, colour=CARD),
        text_svg(subtitle, (MARGIN, 92), 21, room=inner, colour=CARD),
        text_svg(headings[0], (_NAME_LEFT, _BANNER + 32), 16, colour=FAINT_INK),
        *(
            text_svg(it, (x, _BANNER + 32), 16, room=_COLUMN - 2, anchor="middle", colour=FAINT_INK)
            for it, x in zip(headings[1:], centres, strict=True)
        ),
        *(
            part
            for index, line in enumerate(lines)
            for part in _line_svg(line, _BANNER + _HEAD + _ROW * index, centres)
        ),
        *(
            text_svg(it, (MARGIN, foot + 22 * number), 16, colour=FAINT_INK)
            for number, it in enumerate(notes, 1)
        ),
        text_svg(
            "Cascadia Scorer", (WIDTH - MARGIN, height - 18), 15, anchor="end", colour=FAINT_INK
        ),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Roboto, Arial, sans-serif">'
        f"{''.join(parts)}</svg>"
    )


def _line_svg(line: Line, top: float, centres: Sequence[float]) -> Iterator[str]:
    leads, middle = line.rank == 1 and bool(line.share), top + 41
    room = centres[0] - _COLUMN / 2 - _NAME_LEFT
    bar = room - 64
    row = (MARGIN, top, WIDTH - 2 * MARGIN, _ROW - 6)
    yield box_svg(row, PALE_GOLD if leads else CARD, radius=12, border=GOLD if leads else None)
    yield text_svg(str(line.rank or ""), (MARGIN + 26, middle), 24, anchor="middle", bold=True)
    yield text_svg(line.name, (_NAME_LEFT, top + 30), 23, room=room, bold=True)
    if line.share is None:
        yield text_svg(line.label, (_NAME_LEFT, top + 54), 17, room=room, colour=FAINT_INK)
    else:
        yield box_svg((_NAME_LEFT, top + 44, bar, 8), SHADE, radius=4)
        yield box_svg((_NAME_LEFT, top + 44, bar * line.share, 8), GREEN, radius=4)
        yield text_svg(line.label, (_NAME_LEFT + bar + 8, top + 54), 17, colour=FAINT_INK)
    for figure, x in zip(line.figures, centres, strict=True):
        yield text_svg(figure, (x, middle), 22, room=_COLUMN - 4, anchor="middle")
