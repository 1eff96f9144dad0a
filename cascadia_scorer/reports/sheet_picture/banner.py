"""The top of the shared picture: the result over a mountain range, and the rules in play."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from cascadia_scorer.languages import _, long_date, word
from cascadia_scorer.reports.headline import headline
from cascadia_scorer.reports.sheet_picture.lettering import shortened, text_svg, text_width
from cascadia_scorer.reports.sheet_picture.style import (
    DEEP_GREEN,
    GAP,
    GOLD,
    GREEN,
    MARGIN,
    PALE_GOLD,
    PAPER,
    SHADE,
    WIDTH,
    box_svg,
)
from models.game import Scenario
from scoring.achievements import earned
from scoring.caveats import WINNER_OPEN, open_totals, short_caveat
from scoring.scored_game import ScoredGame

BANNER_HEIGHT = 236

_HEADLINE_SIZE = 50
_DETAIL_SIZE = 25
_NAMES_ROOM = 500
"""What the names in a line may take, so that the rest of the sentence is never cut."""
_BAND_LINE = 27
_CHIP_HEIGHT = 32
_CHIP_TEXT_SIZE = 17

_FIR = "l-7 17h4l-9 17h5l-10 19h34l-10-19h5l-9-17h4z"
_FIR_TOPS = ((522, 186), (548, 174), (576, 184), (664, 180), (692, 170), (716, 178))
_FIRS = "".join(f"M{x} {y}{_FIR}" for x, y in _FIR_TOPS)
_SCENERY = f"""
<circle cx="668" cy="176" r="30" fill="{GOLD}"/>
<path fill="#145743" d="M0 236l110-44 70 22 90-38 80 30 70-40 90 40 210-10v40z"/>
<path fill="#2c7761" d="M430 236l92-62 26 16 62-58 62 60 22-12 26 18v38z"/>
<path fill="#dcebe4" d="M610 132l-25 23.4 15-4 8 10 10-11 17 5.8z"/>
<path fill="#0a3528" d="{_FIRS}"/>
<path fill="{PAPER}" d="M0 250v-26c140-16 260 10 400 6s220-14 320-8v28z"/>
"""


def banner_svg(scored: ScoredGame, played: date) -> str:
    title, detail = _result(scored)
    room = WIDTH - 2 * MARGIN
    return "".join(
        [
            box_svg((0, 0, WIDTH, BANNER_HEIGHT), DEEP_GREEN),
            _SCENERY,
            text_svg("Cascadia", (MARGIN, 44), 24, bold=True, colour=GOLD),
            text_svg(long_date(played), (WIDTH - MARGIN, 44), 19, anchor="end", colour=PAPER),
            text_svg(title, (MARGIN, 112), _HEADLINE_SIZE, room=room, bold=True, colour="#fff"),
            text_svg(detail, (MARGIN, 154), _DETAIL_SIZE, room=room * 0.8, colour=PALE_GOLD),
        ]
    )


def caveat_band(scored: ScoredGame, top: float) -> tuple[str, float]:
    """What is not certain about the result, if anything; and where the next part starts."""
    label, totals = short_caveat(scored.caveat), open_totals(scored.caveat, scored.sheet)
    if not label:
        return "", top
    labels = dict.fromkeys([WINNER_OPEN, label] if scored.is_winner_open else [label])
    height, room = _BAND_LINE * (1 + len(totals)) + GAP, WIDTH - 2 * (MARGIN + GAP)
    lines = (
        text_svg(line, (MARGIN + GAP, top + _BAND_LINE * at), 19, room=room, bold=at == 1)
        for at, line in enumerate([" · ".join(map(word, labels)), *map(word, totals)], 1)
    )
    band = box_svg((MARGIN, top, WIDTH - 2 * MARGIN, height), PALE_GOLD, radius=12, border=GOLD)
    return band + "".join(lines), top + height + GAP


def rule_chips(scored: ScoredGame, top: float) -> tuple[str, float]:
    """A chip for the variant, the challenge and each house rule; and where the next part starts."""
    parts, left = [], float(MARGIN)
    for rule in _rules(scored):
        label = shortened(rule, _CHIP_TEXT_SIZE, WIDTH - 2 * (MARGIN + GAP))
        width = text_width(label, _CHIP_TEXT_SIZE) + 2 * GAP
        if left + width > WIDTH - MARGIN:
            left, top = MARGIN, top + _CHIP_HEIGHT + GAP / 2
        middle = (left + width / 2, top + 22)
        parts += [
            box_svg((left, top, width, _CHIP_HEIGHT), SHADE, radius=_CHIP_HEIGHT / 2),
            text_svg(label, middle, _CHIP_TEXT_SIZE, anchor="middle", bold=True, colour=GREEN),
        ]
        left += width + GAP / 2
    return "".join(parts), top + _CHIP_HEIGHT + GAP if parts else top


def _rules(scored: ScoredGame) -> list[str]:
    labels = [word(label) for label in scored.rules]
    if isinstance(scored.game.challenge, Scenario) and not scored.needs_confirming:
        passed = [seat for seat in range(len(scored.sheet)) if earned(scored, seat)]
        if passed:
            names = _names(scored, passed, _CHIP_TEXT_SIZE)
            labels.append(_("Scenario passed by {names}", names=names))
    return labels


def _result(scored: ScoredGame) -> tuple[str, str]:
    """The headline and its detail, with the names cut so that the rest of each is never cut."""
    named = scored.waiting or scored.leaders or (0,)
    size = _DETAIL_SIZE if len(named) > 1 or scored.waiting else _HEADLINE_SIZE
    room = _NAMES_ROOM / len(named)
    return headline(scored, [shortened(word(it.name), size, room) for it in scored.sheet])


def _names(scored: ScoredGame, seats: Sequence[int], size: float) -> tuple[str, ...]:
    room = _NAMES_ROOM / len(seats)
    return tuple(shortened(word(scored.sheet[seat].name), size, room) for seat in seats)
