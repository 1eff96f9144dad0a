"""A game's result, landscapes and score pad, as one SVG picture to share."""

from __future__ import annotations

import math
from collections.abc import Iterator
from datetime import date

from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.pad import RULING_LEGEND, Row, pad_rows
from cascadia_scorer.reports.sheet_picture.banner import (
    BANNER_HEIGHT,
    banner_svg,
    caveat_band,
    rule_chips,
)
from cascadia_scorer.reports.sheet_picture.lettering import text_svg
from cascadia_scorer.reports.sheet_picture.pad import pad_height, pad_svg
from cascadia_scorer.reports.sheet_picture.players import player_card
from cascadia_scorer.reports.sheet_picture.style import (
    FAINT_INK,
    GAP,
    MARGIN,
    PAPER,
    WIDTH,
    box_svg,
    pencil,
)
from cascadia_scorer.reports.svg import Box, symbol_definitions
from scoring.scored_game import ScoredGame

# Their letters are about equally wide, which the lettering counts on.
_FONTS = "'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif"
_INNER = WIDTH - 2 * MARGIN
_SOLO_PAD = 250
_CARD_HEIGHTS = {2: 300, 3: 240}
"""By the number of players' cards in a row."""
_FOOT = 48
_LEGEND = 270
"""The room for each of its two entries."""


def sheet_svg(scored: ScoredGame, played: date) -> str:
    """Self-contained, and in the current language."""
    rows = pad_rows(scored)
    band, top = caveat_band(scored, BANNER_HEIGHT + GAP / 2)
    chips, top = rule_chips(scored, top)
    cards, pad = _layout(len(scored.sheet), top, pad_height(rows))
    height = round(pad[1] + pad[3] + _FOOT)
    parts = [
        symbol_definitions(),
        box_svg((0, 0, WIDTH, height), PAPER),
        banner_svg(scored, played),
        band,
        chips,
        *(
            part
            for seat, box in zip(scored.order, cards, strict=True)
            for part in player_card(scored, seat, box)
        ),
        *pad_svg(scored, rows, pad),
        text_svg(
            "Cascadia Scorer", (WIDTH - MARGIN, height - 18), 15, anchor="end", colour=FAINT_INK
        ),
    ]
    parts += _legend(rows, height - 18)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="{_FONTS}">{"".join(parts)}</svg>'
    )


def _legend(rows: list[Row], baseline: float) -> Iterator[str]:
    """For the marks that the pad uses."""
    left: float = MARGIN
    if any(row.marks_as_typed(cell) for row in rows for cell in row.cells):
        yield pencil((left + 6, baseline - 5))
        yield text_svg(
            _("Typed in by a player"),
            (left + 18, baseline),
            15,
            room=_LEGEND - 24,
            colour=FAINT_INK,
        )
        left += _LEGEND
    if any(cell.is_disputed for row in rows for cell in row.cells):
        yield text_svg(word(RULING_LEGEND), (left, baseline), 15, room=_LEGEND, colour=FAINT_INK)


def _layout(players: int, top: float, pad_height: float) -> tuple[list[Box], Box]:
    """The players' cards and the pad: side by side for one player, else the pad below."""
    if players == 1:
        card = (MARGIN, top, _INNER - _SOLO_PAD - GAP, pad_height)
        return [card], (WIDTH - MARGIN - _SOLO_PAD, top, _SOLO_PAD, pad_height)
    across = 2 if players in (2, 4) else 3
    width, height = (_INNER + GAP) / across - GAP, _CARD_HEIGHTS[across]
    cards: list[Box] = []
    for index in range(players):
        row, column = divmod(index, across)
        gaps = max(0, (row + 1) * across - players)  # A short last row is centred.
        left = MARGIN + (column + gaps / 2) * (width + GAP)
        cards.append((left, top + row * (height + GAP), width, height))
    below = top + math.ceil(players / across) * (height + GAP) + GAP
    return cards, (MARGIN, below, _INNER, pad_height)
