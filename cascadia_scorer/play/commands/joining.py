"""Commands that keep a table's phones in one game."""

from __future__ import annotations

from typing import Literal

from cascadia_scorer.play import joining, rematches, seating
from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.commands.rules import ScenarioNumber
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, starts
from models.game import Scenario
from models.table import Table


class Rematch(QuickCommand, frozen=True):
    """A game has at most one, so every tap leads to the same game."""

    type: Literal["rematch"] = "rematch"
    game: Id
    scenario: ScenarioNumber | None = None

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table(self.game)
        rematch_id = starts.game_now(visit.db, table.rematch_id or _start_rematch(visit, table))
        rematches.carry_players(visit, visit.table(table.id))
        return Receipt(game=rematch_id, notice=self._set_scenario(visit, table, rematch_id))

    def _set_scenario(self, visit: Visit, table: Table, rematch_id: str) -> Notice | None:
        """Unless another phone has chosen a different one, or a landscape is in."""
        rematch = visit.table(rematch_id)
        if not self.scenario or rematch.setup.challenge == Scenario(self.scenario):
            return None
        is_chosen = rematch.setup.challenge != table.setup.challenge
        if is_chosen or not all(seat.is_waiting for seat in rematch.seats):
            return Notice.REMATCH_BEGUN
        games.save_setup(visit.db, rematch_id, rematch.setup.with_scenario(Scenario(self.scenario)))
        visit.changed(rematch_id, None)
        return None


def _start_rematch(visit: Visit, table: Table) -> str:
    setup = table.setup.for_rematch()
    game_id = games.add_game(visit.db, visit.group, setup, is_sample=table.is_sample)
    games.link_rematch(visit.db, table.id, game_id)
    if not table.is_sample:
        seating.note_start(visit, game_id, None)
    visit.changed(table.id, None)
    return game_id


class JoinGames(QuickCommand, frozen=True):
    """Makes one game of two. It comes to the same from either side, and when sent from both."""

    type: Literal["join_games"] = "join_games"
    game: Id
    other: Id

    def apply(self, visit: Visit) -> Receipt:
        first, second = (seating.begin_change(visit, it) for it in (self.game, self.other))
        game_id = first.id if first.id == second.id else joining.join(visit, first, second)
        return Receipt(game=game_id, notice=Notice.JOINED)


class KeepApart(QuickCommand, frozen=True):
    """Says that two games are two tables'."""

    type: Literal["keep_apart"] = "keep_apart"
    game: Id
    other: Id

    def apply(self, visit: Visit) -> Receipt:
        later = max(map(visit.table, (self.game, self.other)), key=lambda table: table.started)
        starts.keep_apart(visit.db, later.id)
        visit.changed(self.game, self.other)
        return Receipt(game=self.game)


Commands = Rematch | JoinGames | KeepApart
