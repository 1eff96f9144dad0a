"""The score sheet with every landscape, as one SVG picture."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from datetime import datetime
from html import escape

from models.game import Game, Player, format_cards
from reports.pad import Row, pad_rows
from reports.shapes import map_outline
from reports.svg import badge_svg, bounding_box, symbol_definitions, tile_svg
from reports.symbols import INK
from scoring.sheet import PlayerSheet, ScoreSheet

_WIDTH = 720
_MARGIN = 24
_LABELS = 150
_ROW = 38
_PAD_TOP = 130
_MAP = 336


def sheet_svg(game: Game, sheet: ScoreSheet, played: datetime) -> str:
    rows = pad_rows(game, sheet)
    maps_top = _PAD_TOP + _ROW * len(rows) + _MARGIN
    height = maps_top + _MAP * ((len(sheet) + 1) // 2) + _MARGIN
    heading = f"{played.astimezone():%d %B %Y} · cards {format_cards(game.cards)}"
    parts = [
        symbol_definitions(),
        f'<rect width="{_WIDTH}" height="{height}" fill="#faf7ef"/>',
        _text(_MARGIN, 52, "Cascadia", 32, bold=True, anchor="start"),
        _text(_WIDTH - _MARGIN, 52, heading, 18, anchor="end"),
        *_pad(rows, sheet),
        *(
            _map(player, scored, _MARGIN + seat % 2 * _MAP, maps_top + seat // 2 * _MAP)
            for seat, (player, scored) in enumerate(zip(game.players, sheet, strict=True))
        ),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif">{"".join(parts)}</svg>'
    )


def _pad(rows: list[Row], sheet: ScoreSheet) -> Iterator[str]:
    column = (_WIDTH - 2 * _MARGIN - _LABELS) / len(sheet)
    middles = [_MARGIN + _LABELS + column * (seat + 0.5) for seat in range(len(sheet))]
    for x, player in zip(middles, sheet, strict=True):
        if player.winner and len(sheet) > 1:
            yield _text(x, _PAD_TOP - 40, "★ Winner", 16)
        yield _text(x, _PAD_TOP - 14, _shortened(player.name, int(column / 11)), 18, bold=True)
    for index, row in enumerate(rows):
        top = _PAD_TOP + index * _ROW
        shade = "#e4dcc4" if row.is_sum else "#fff"
        size = f'width="{_WIDTH - 2 * _MARGIN}" height="{_ROW - 2}"'
        yield f'<rect x="{_MARGIN}" y="{top}" {size} fill="{shade}"/>'
        if row.symbol:
            yield badge_svg(row.symbol, (_MARGIN + 20, top + 18), 15)
        yield _text(_MARGIN + 44, top + 25, row.label, 18, bold=row.is_sum, anchor="start")
        for x, cell in zip(middles, row.cells, strict=True):
            yield _text(x, top + 25, str(cell), 20, bold=row.is_sum)


def _map(player: Player, scored: PlayerSheet, left: float, top: float) -> str:
    title = f"{_shortened(player.name, 22)} · {scored.total}"
    caption = _text(left + _MAP / 2, top + 20, title, 18, bold=True)
    if not player.landscape:
        return caption
    outlines = {place: tuple(map_outline(place)) for place in player.landscape}
    view = " ".join(f"{side:.0f}" for side in bounding_box(outlines.values(), 20))
    tiles = (
        tile_svg(tile, outlines[at], over_photo=False) for at, tile in player.landscape.items()
    )
    frame = f'x="{left}" y="{top + 28}" width="{_MAP}" height="{_MAP - 36}" viewBox="{view}"'
    return f"{caption}<svg {frame}>{''.join(tiles)}</svg>"


def _text(
    x: float, y: float, text: str, size: int, *, bold: bool = False, anchor: str = "middle"
) -> str:
    style = f'font-size="{size}" font-weight="{700 if bold else 400}" text-anchor="{anchor}"'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style} fill="{INK}">{escape(text)}</text>'


def _shortened(name: str, columns: int) -> str:
    used = 0
    for index, letter in enumerate(name):
        used += (
            2 if unicodedata.east_asian_width(letter) in "WF" else not unicodedata.combining(letter)
        )
        if used > columns:
            return name[: index - 1] + "…"
    return name
