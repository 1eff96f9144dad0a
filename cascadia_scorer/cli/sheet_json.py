"""A scored game as a line of JSON. Its sentences follow the language, and its keys never do."""

from __future__ import annotations

from typing import Any

from cascadia_scorer.cli.explanations import labelled_scores
from cascadia_scorer.languages import word
from cascadia_scorer.reports.exports import player_json
from models.game_file import cards_json
from scoring.achievements import earned
from scoring.scored_game import ScoredGame


def game_json(scored: ScoredGame, *, explain: bool) -> dict[str, Any]:
    return {
        "players": [_player(scored, seat, explain=explain) for seat in range(len(scored.sheet))],
        "cards": cards_json(scored.game.cards),
        "provisional": scored.is_provisional,
        "settled": scored.is_settled,
    }


def _player(scored: ScoredGame, seat: int, *, explain: bool) -> dict[str, Any]:
    sheet = scored.sheet[seat]
    scores = [*sheet.wildlife.items(), *sheet.corridors.items(), *sheet.landmarks.items()]
    player = player_json(sheet) | {
        "total_range": scored.total_range(seat),
        "rank_sure": bool(scored.ranks and scored.ranks[seat]),
        "achievements": earned(scored, seat),
        "ruling_notes": {kind: word(each.ruling_note) for kind, each in scores if each.ruling_note},
    }
    if scored.game.second_cards:
        player["cards"] = cards_json(sheet.cards)
    if explain:
        player["explanations"] = {
            label: word(score.explanation) for label, score in labelled_scores(sheet).items()
        }
    return player
