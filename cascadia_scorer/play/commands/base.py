"""What all commands share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from pydantic import BaseModel

from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.visit import Visit

Change = Callable[[], Receipt]
"""The part of a command that runs inside its transaction."""


class Overtaken(Exception):
    """The game changed while the command was being prepared, so it is prepared again."""


class Command(BaseModel, ABC, frozen=True, extra="forbid", allow_inf_nan=False):
    @abstractmethod
    def prepare(self, visit: Visit) -> Change:
        """Read and score here, while other phones carry on."""


class QuickCommand(Command, frozen=True):
    """One with nothing slow to prepare."""

    def prepare(self, visit: Visit) -> Change:
        return lambda: self.apply(visit)

    @abstractmethod
    def apply(self, visit: Visit) -> Receipt: ...
