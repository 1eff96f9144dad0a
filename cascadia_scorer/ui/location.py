"""Where a phone is in the app. It lives in the link, so a reload comes back to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from urllib.parse import urlencode


class View(StrEnum):
    HOME = ""
    """The first screen; with a game, its players or its result."""
    SCAN = "scan"
    """The viewfinder; without a live camera, the landscapes that are photographed so far."""
    NAMES = "names"
    """After a scan: whose each landscape is."""
    LANDSCAPE = "landscape"
    SCORES = "scores"
    CARDS = "cards"
    MORE = "more"
    HISTORY = "history"
    PHOTO = "photo"
    """Asks which game and which players a photo belongs to."""
    REPAIR = "repair"
    TYPED = "typed"
    WHY = "why"
    REVEAL = "reveal"
    CHALLENGE = "challenge"
    PLAYERS = "players"
    """The regulars, or one regular's page."""
    SETTINGS = "settings"
    SETUP = "setup"
    """Before a game: its cards to lay out, and its goals."""
    QUESTIONS = "questions"
    """Before the result: what could change the winner."""
    BACKUP = "backup"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class Location:
    view: View = View.HOME
    game: str = ""
    seat: str = ""
    photo: str = ""
    topic: str = ""
    """What a screen is about: a row of the pad, a remark, a goal, or a regular."""
    before: str = ""
    """The game after which a list goes on."""
    player: str = ""
    """The regular to whom a list is narrowed."""
    solo: str = ""
    """Set to show a regular's solo games in place of their group games."""
    period: str = ""
    """The days to which a list is narrowed."""

    @classmethod
    def in_query(cls, query: Mapping[str, str]) -> Location:
        view = next((view for view in View if view == query.get("view")), View.HOME)
        names = (field.name for field in fields(cls) if field.name != "view")
        return cls(view, **{name: query.get(name, "") for name in names})

    @property
    def link(self) -> str:
        """Relative, and without the key, which the phone adds."""
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return "?" + urlencode({name: value for name, value in values if value})
