"""The log as a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import log
from cascadia_scorer.play.days import now
from cascadia_scorer.play.summaries import has_certain_rank
from cascadia_scorer.reports.exports import safe_stem
from cascadia_scorer.reports.game_log import log_csv
from cascadia_scorer.storage.results import ListedGame, Result
from cascadia_scorer.ui.context import Context
from models.game import Restriction, Scenario, format_cards
from scoring.caveats import short_caveat

File = tuple[str | bytes, str, str]
"""Its content, name and media type."""


def every_game_csv(context: Context) -> File:
    """A spreadsheet of the games that Past games lists, with the same filters."""
    visit, location = context.visit, context.location
    games = log.games_with_results(visit, regular=location.player, period=location.period)
    content = log_csv(row for game, results in games for row in _rows(game, results))
    stem = safe_stem(now(visit).date(), *_("Past games").lower().split())
    return content, f"{stem}.csv", "text/csv"


def _rows(game: ListedGame, results: list[Result]) -> Iterator[dict[str, object]]:
    challenge = game.setup.challenge if game.setup else None
    caveat = short_caveat(game.caveat)
    is_winner_open = game.caveat and game.caveat.could_change_winner and len(results) > 1
    for player, result in zip(game.players, results, strict=True):
        points, (lowest, highest) = result.breakdown, player.total_range or ("", "")
        yield {
            "day": str(game.day),
            "time": f"{game.time:%H:%M}" if game.time else "",
            "name": word(player.name),
            "total": result.total,
            "lowest": lowest,
            "highest": highest,
            "rank": player.rank if has_certain_rank(game.players, player) else "",
            "winner": "" if is_winner_open else int(player.is_winner),
            "players": len(results),
            "cards": format_cards(points.cards),
            "scenario": challenge.number if isinstance(challenge, Scenario) else "",
            "restriction": challenge.number if isinstance(challenge, Restriction) else "",
            "achievement": result.achievement or "",
            "note": game.note,
            "caveat": word(caveat or ""),
            "counted": int(game.is_counted),
            **{str(kind): it for kind, it in (*points.wildlife.items(), *points.habitats.items())},
            "nature": points.nature,
            "landmarks": points.landmarks,
            "extra": points.extra,
            "game": f"#{game.id}",  # Or a spreadsheet takes some ids for numbers.
        }
