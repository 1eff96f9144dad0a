"""Where a phone is in the app. It lives in the URL, so a reload comes back to it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class View(StrEnum):
    LANDSCAPE = "landscape"
    SCORES = "scores"
    CARDS = "cards"
    MORE = "more"
    HISTORY = "history"
    CHOOSE = "choose"
    """Which of a photo's landscapes to keep."""
    REPAIR = "repair"
    """Three taps on a photo, to read it again."""


@dataclass(frozen=True, slots=True)
class Route:
    game: str = ""
    seat: str = ""
    view: View = View.LANDSCAPE
    shot: str = ""
    """For choosing and repairing."""
