"""A card for each player in the shared picture: their name, total and landscape."""

from __future__ import annotations

from collections.abc import Iterator

from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.sheet_picture.lettering import text_svg, text_width
from cascadia_scorer.reports.sheet_picture.style import (
    CARD,
    FAINT_INK,
    GAP,
    GOLD,
    GREEN,
    RULE,
    SHADE,
    box_svg,
    winner_star,
)
from cascadia_scorer.reports.svg import Box, badge_svg, map_svg
from cascadia_scorer.reports.symbols import SYMBOLS
from models.tiles import Animal, Habitat
from scoring.scored_game import ScoredGame
from scoring.sheet import PlayerSheet

_HEAD = 46
_BAR_ROW = 34
"""At most: ten bars share whatever height there is."""


def player_card(scored: ScoredGame, seat: int, box: Box) -> Iterator[str]:
    left, top, width, height = box
    yield box_svg(box, CARD, radius=14, border=GOLD if seat in scored.winners else RULE)
    yield from _heading(scored, seat, (left + GAP, top, width - 2 * GAP, _HEAD))
    x, y, across, down = inside = (left + GAP, top + _HEAD, width - 2 * GAP, height - _HEAD - GAP)
    if landscape := scored.game.players[seat].landscape:
        frame = f'x="{x:.1f}" y="{y:.1f}" width="{across:.1f}" height="{down:.1f}"'
        yield f"<svg {frame}>{map_svg(landscape)}</svg>"
    elif seat in scored.waiting:
        middle = (x + across / 2, y + down / 2)
        yield text_svg(
            _("No score yet"), middle, 19, room=across, anchor="middle", colour=FAINT_INK
        )
    else:
        yield from _bars(scored, seat, inside)


def _heading(scored: ScoredGame, seat: int, box: Box) -> Iterator[str]:
    left, top, width, _height = box
    player, right, baseline = scored.sheet[seat], left + width, top + 32
    if scored.ranks and not scored.is_solo:
        center = (left + 13, top + 24)
        if seat in scored.winners:
            yield winner_star(center, 15)
        else:
            yield box_svg((center[0] - 13, center[1] - 13, 26, 26), SHADE, radius=13)
            rank = str(scored.ranks[seat] or "?")
            yield text_svg(rank, (center[0], center[1] + 6), 16, anchor="middle", bold=True)
        left += 34
    if seat not in scored.waiting:
        total = scored.total_text(seat)
        yield text_svg(total, (right, baseline), 24, anchor="end", bold=True, colour=GREEN)
        right -= text_width(total, 24) + GAP / 2
    yield text_svg(word(player.name), (left, baseline - 1), 21, room=right - left, bold=True)


def _points_by_row(player: PlayerSheet) -> dict[Animal | Habitat, int]:
    return {
        **{animal: score.points for animal, score in player.wildlife.items()},
        **{each: player.corridors[each].points + player.bonuses[each].points for each in Habitat},
    }


def _bars(scored: ScoredGame, seat: int, box: Box) -> Iterator[str]:
    """Where a typed score came from, in place of a landscape. All players' bars have one scale."""
    left, top, width, height = box
    points = _points_by_row(scored.sheet[seat])
    longest = max(1, *(it for player in scored.sheet for it in _points_by_row(player).values()))
    step = min(height / len(points), _BAR_ROW)
    top += (height - step * len(points)) / 2
    start = left + step + 4
    scale = (width - step - 4) / longest
    for index, (kind, value) in enumerate(points.items()):
        y = top + index * step
        yield badge_svg(kind, (left + step / 2, y + step / 2), step * 0.45)
        bar = (start, y + step * 0.2, value * scale, step * 0.6)
        yield box_svg(bar, SYMBOLS[kind][0], radius=4)
