"""What a screen is drawn from, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import tzinfo

from htpy import Node

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.ui.location import Location


@dataclass(frozen=True)
class Host:
    """How the place where the app runs differs: a laptop, a public server or the phone app."""

    is_shared: bool = True
    """Several phones use the same games. Not so in the phone app."""
    invitation: str | None = None
    """The link, key included, by which other phones reach this group, if they can."""
    address: str = ""
    """Where a friend finds the app, with no query and so no key."""
    is_public: bool = False
    """It has many groups. The visit's group is empty until the phone has one."""
    run: str = ""
    """New at each start. A backup may have been restored since, so revisions begin again."""
    home_extra: Callable[[], Node] = lambda: None
    """Drawn at the top of the first screen."""
    settings_extra: Callable[[], Node] = lambda: None


@dataclass(frozen=True)
class Context:
    visit: Visit
    location: Location
    host: Host = field(default_factory=Host)

    @property
    def invitation(self) -> str | None:
        return self.host.invitation

    @property
    def zone(self) -> tzinfo:
        return self.visit.zone


@dataclass(frozen=True)
class Screen:
    title: str
    bar: Node
    body: Node
    actions: Node = None
    """They stay at the foot of the screen, the primary one first."""
    style: str = ""
    """Classes for the whole screen, such as "wide"."""
