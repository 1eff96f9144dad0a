"""Commands for what the log says about a game. They change no score, so any game takes them."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Literal

from pydantic import Field

from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.days import now
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.scores import is_counted
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import days, games, results
from models.errors import InputError
from models.messages import say
from models.table import LIKELY_YEARS, MAX_NOTE_LENGTH, tidy_note


class SetDay(QuickCommand, frozen=True):
    type: Literal["set_day"] = "set_day"
    game: Id
    day: date

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table(self.game)
        # It may be tomorrow already where the game was played.
        if not date(LIKELY_YEARS[0], 1, 1) <= self.day <= now(visit).date() + timedelta(days=1):
            raise InputError(
                say("log.unlikely_day", "Choose a day from {year} to today.", year=LIKELY_YEARS[0])
            )
        days.save_day(visit.db, table.id, self.day)
        visit.changed(table.id, None)
        return Receipt(game=table.id)


class SetNote(QuickCommand, frozen=True):
    type: Literal["set_note"] = "set_note"
    game: Id
    note: Annotated[str, Field(max_length=MAX_NOTE_LENGTH)] = ""

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table(self.game)
        games.save_note(visit.db, table.id, tidy_note(self.note))
        visit.changed(table.id, None)
        return Receipt(game=table.id)


class LeaveOut(QuickCommand, frozen=True):
    """The switch "Don't count this game"."""

    type: Literal["leave_out"] = "leave_out"
    game: Id
    is_left_out: bool

    def apply(self, visit: Visit) -> Receipt:
        table = replace(visit.table(self.game), is_left_out=self.is_left_out)
        games.save_left_out(visit.db, table.id, self.is_left_out)
        if table.is_finished:
            results.save_counted(visit.db, table.id, is_counted(table))
        visit.changed(table.id, None)
        return Receipt(game=table.id)


Commands = SetDay | SetNote | LeaveOut
