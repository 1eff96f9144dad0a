"""The score sheet: every player's points, rank and result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.game import Game
from models.landscape import Landscape
from models.tiles import Animal, Habitat
from scoring.corridors import score_corridor
from scoring.majorities import majority_bonus
from scoring.packing import SearchTooLarge
from scoring.points import Part, Score, counted
from scoring.wildlife import score_wildlife

_SOLO_RATINGS = {
    110: "Ascended",
    100: "Elite",
    90: "Excellent",
    80: "Very good",
    70: "Getting there",
    60: "Good start",
}


@dataclass(frozen=True, slots=True)
class PlayerSheet:
    name: str
    wildlife: dict[Animal, Score]
    corridors: dict[Habitat, Score]
    bonuses: dict[Habitat, Score]
    nature: Score
    rank: int = 1

    @property
    def winner(self) -> bool:
        return self.rank == 1

    @property
    def subtotals(self) -> dict[str, int]:
        """Where the total came from."""
        return {
            "Wildlife": sum(score.points for score in self.wildlife.values()),
            "Corridors": sum(score.points for score in self.corridors.values()),
            "Bonuses": sum(score.points for score in self.bonuses.values()),
            "Nature": self.nature.points,
        }

    @property
    def total(self) -> int:
        return sum(self.subtotals.values())


ScoreSheet = tuple[PlayerSheet, ...]
"""In seating order."""


def score_game(game: Game) -> ScoreSheet:
    return _compared(game, [_alone(game, seat) for seat in range(len(game.players))])


def rescore(game: Game, sheet: ScoreSheet, seat: int, landscape: Landscape) -> ScoreSheet:
    """The game's sheet if one player had this landscape instead."""
    players = list(game.players)
    players[seat] = replace(players[seat], landscape=landscape)
    changed = _alone(replace(game, players=tuple(players)), seat)
    return _compared(game, [*sheet[:seat], changed, *sheet[seat + 1 :]])


def solo_rating(total: int) -> str | None:
    return next((label for least, label in _SOLO_RATINGS.items() if total >= least), None)


def _alone(game: Game, seat: int) -> PlayerSheet:
    """The points that do not depend on the other players."""
    player = game.players[seat]
    try:
        wildlife = {
            animal: score_wildlife(player.landscape, animal, game.cards, game.rulings)
            for animal in Animal
        }
    except SearchTooLarge as error:
        raise SearchTooLarge(f"{player.name}: {error}") from None
    corridors = {habitat: score_corridor(player.landscape, habitat) for habitat in Habitat}
    nature = Part(counted(player.nature_tokens, "unspent Nature token"), player.nature_tokens)
    return PlayerSheet(player.name, wildlife, corridors, {}, Score.of([nature]))


def _compared(game: Game, sheets: Sequence[PlayerSheet]) -> ScoreSheet:
    def bonus(seat: int, habitat: Habitat) -> Score:
        if not game.rulings.majorities:
            return Score.of([Part("majority bonuses are switched off", 0)])
        sizes = [sheet.corridors[habitat].points for sheet in sheets]
        points, reason = majority_bonus(sizes.pop(seat), sizes)
        largest = sheets[seat].corridors[habitat].parts[:1]
        return Score.of([Part(reason, points, largest[0].hexes if largest else frozenset())])

    sheets = [
        replace(sheet, bonuses={habitat: bonus(seat, habitat) for habitat in Habitat})
        for seat, sheet in enumerate(sheets)
    ]
    standings = [(sheet.total, sheet.nature.points) for sheet in sheets]
    return tuple(
        replace(sheet, rank=1 + sum(other > standing for other in standings))
        for sheet, standing in zip(sheets, standings, strict=True)
    )
