"""What a screen is drawn from, and what it gives back."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo

from htpy import Node

from play.visit import Visit
from ui.location import Location


@dataclass(frozen=True)
class Context:
    visit: Visit
    location: Location
    zone: tzinfo = UTC
    """The phone's, for dates."""
    invitation: str | None = None
    """The link, key included, by which other phones reach this group, if they can."""
    is_public: bool = False
    """The server has many groups. The visit's group is empty until the phone has one."""

    def local_date(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()


@dataclass(frozen=True)
class Screen:
    title: str
    bar: Node
    body: Node
    actions: Node = None
    """They stay at the foot of the screen, the primary one first."""
    style: str = ""
    """Classes for the whole screen, such as "wide"."""
