"""Text in a picture. The viewer's font is unknown, so widths are estimates that err on the wide."""

from __future__ import annotations

from html import escape
from itertools import accumulate, takewhile

from wcwidth import iter_graphemes, wcswidth

from cascadia_scorer.reports.symbols import INK

# Shares of the font size, from bold Helvetica and the usual emoji fonts.
_EMOJI, _BROAD, _CAPITAL, _ORDINARY, _NARROW = 1.25, 0.95, 0.74, 0.6, 0.34
_SMALLEST_SHARE = 0.7
"""Of its font size: text shrinks this far before it is cut."""


def text_width(text: str, size: float) -> float:
    return size * sum(map(_letter_width, iter_graphemes(text)))


def shortened(text: str, size: float, room: float) -> str:
    """Cut between whole letters, so that an emoji or an accent is never split."""
    if text_width(text, size) <= room:
        return text
    starts = accumulate(iter_graphemes(text), initial="")
    fitting = list(takewhile(lambda start: text_width(f"{start}…", size) <= room, starts))
    return f"{fitting[-1].rstrip()}…" if fitting else "…"


def text_svg(
    text: str,
    at: tuple[float, float],
    size: float,
    *,
    room: float | None = None,
    anchor: str = "start",
    bold: bool = False,
    colour: str = INK,
) -> str:
    """Text with its baseline `at`. If it is too wide for its `room` it is shrunk, then cut."""
    if room is not None and (width := text_width(text, size)) > room:
        share = room / width
        size *= max(share, _SMALLEST_SHARE)
        if share < _SMALLEST_SHARE:
            text = shortened(text, size, room)
    style = f'font-size="{size:.1f}" font-weight="{700 if bold else 400}" text-anchor="{anchor}"'
    return f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" {style} fill="{colour}">{escape(text)}</text>'


def _letter_width(letter: str) -> float:
    if wcswidth(letter) > 1:
        return _EMOJI
    if letter in "MWmw@…":
        return _BROAD
    if letter in " .,:'!|Iijlft":
        return _NARROW
    return _CAPITAL if letter.isupper() else _ORDINARY
