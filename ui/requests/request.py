"""What all requests share."""

from __future__ import annotations

from abc import ABC, abstractmethod

from pydantic import BaseModel

from storage.database import Database
from ui.route import Route


class Outcome(BaseModel):
    route: Route | None = None
    message: str = ""


class Request(BaseModel, ABC):
    id: str
    origin: Route
    """The screen on which the player asked."""

    def prepare(self, db: Database) -> None:
        """Slow work, done before `apply` so that other phones do not wait for it."""

    @abstractmethod
    def apply(self, db: Database) -> Outcome:
        """Runs inside a transaction."""
