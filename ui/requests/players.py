"""Requests from the strip of players."""

from __future__ import annotations

from typing import Literal

from storage.database import Database
from storage.seats import add_seat
from ui.play import changing
from ui.requests.request import Outcome, Request
from ui.route import Route


class Go(Request):
    type: Literal["go"]
    to: Route

    def apply(self, db: Database) -> Outcome:
        return Outcome(route=self.to)


class AddPlayer(Request):
    type: Literal["add_player"]

    def apply(self, db: Database) -> Outcome:
        with changing(db, self.origin.game):
            seat = add_seat(db, self.origin.game)
        return Outcome(route=Route(self.origin.game, seat.id))


Requests = Go | AddPlayer
