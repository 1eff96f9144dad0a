"""The reason for each of a player's scores."""

from __future__ import annotations

from cascadia_scorer.reports.pad import ROW_LABELS, RowKind, card_label
from models.messages import Message, say, title
from models.tiles import Animal, Habitat
from scoring.points import Score
from scoring.sheet import PlayerSheet


def labelled_scores(player: PlayerSheet) -> dict[Message, Score]:
    """A player's scores, in the pad's order. A label's English text is its key in JSON."""
    scores = {card_label(animal, [player]): player.wildlife[animal] for animal in Animal}
    for habitat in Habitat:
        scores[title(habitat)] = player.corridors[habitat]
        scores[say("pad.bonus", "{habitat:title} bonus", habitat=habitat)] = player.bonuses[habitat]
    scores[ROW_LABELS[RowKind.NATURE]] = player.nature
    for habitat, score in player.landmarks.items():
        scores[say("pad.landmark", "{habitat:title} landmark", habitat=habitat)] = score
    if player.extra:
        scores[ROW_LABELS[RowKind.EXTRA]] = Score.typed(player.extra)
    return scores
