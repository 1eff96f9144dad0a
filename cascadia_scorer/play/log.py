"""The log of finished games, narrowed to a player or a period."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cascadia_scorer.play.days import now
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import results
from cascadia_scorer.storage.errors import DamagedGame
from cascadia_scorer.storage.results import ListedGame, Result
from models.period import Period, Span

_GAMES_AT_ONCE = 200


def past_games(
    visit: Visit, count: int, before: str = "", *, regular: str = "", period: str = ""
) -> list[ListedGame]:
    """Finished games, newest first. `period` is as a link names it."""
    key = Period.named(period, now(visit)).key
    return results.finished_games(visit.db, visit.group, count, before, regular=regular, period=key)


def earlier_periods(visit: Visit, span: Span) -> list[Period]:
    """The past periods that have a game, the latest first."""
    present = span.at(now(visit)).key
    played = results.periods_played(visit.db, visit.group, span)
    return [Period(span, key) for key in played if key < present]


def games_with_results(
    visit: Visit, *, regular: str = "", period: str = ""
) -> Iterator[tuple[ListedGame, list[Result]]]:
    """Each sound game but the samples, newest first, with its results in the players' order."""
    before = ""
    while True:
        found = []
        with visit.db.reading():
            games = past_games(visit, _GAMES_AT_ONCE, before, regular=regular, period=period)
            for game in games:
                with suppress(DamagedGame):
                    if game.setup and not game.is_sample:
                        found.append((game, results.results_by_rank(visit.db, game.id)))
        yield from found
        if len(games) < _GAMES_AT_ONCE:
            return
        before = games[-1].id
