"""Numbers as the phone's language writes them."""

from __future__ import annotations

from collections.abc import Callable

from babel.numbers import format_decimal, format_percent

from cascadia_scorer.languages import current_language
from cascadia_scorer.play.summaries import Figure


def whole(number: float) -> str:
    return format_decimal(number, locale=current_language())


def tenths(number: float) -> str:
    return format_decimal(number, "0.0;−0.0", locale=current_language())


def signed(number: float) -> str:
    pattern = "+0.0;−0.0" if round(number, 1) else "±0.0;±0.0"
    return format_decimal(round(number, 1), pattern, locale=current_language())


def roughly(figure: Figure, written: Callable[[float], str]) -> str:
    """Such as "82.5", or "≈82.5" where a total is in doubt."""
    return ("" if figure.is_exact else "≈") + written(figure.points)


def share(number: float) -> str:
    return format_percent(number, locale=current_language())


def percent(share: float) -> str:
    """A share as CSS and SVG write it, which is the same in every language."""
    return f"{share:.1%}"
