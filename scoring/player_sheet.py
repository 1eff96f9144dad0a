"""One player's column of the pad, and the points in it that depend on nobody else."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from models.game import Cards, Game, Player, Rulings, Variant
from models.landscape import Landscape
from models.messages import say, say_count
from models.tiles import Animal, Habitat
from scoring.corridors import score_corridor, score_typed_corridor
from scoring.landmarks import naming_the_card, score_landmark
from scoring.packing import SearchTooLarge
from scoring.points import Part, Score
from scoring.restrictions import card_sets
from scoring.wildlife import score_wildlife

# A tap changes one landscape, so the others' counts are kept: enough for dozens of tables.
_LANDSCAPES_KEPT = 256


@dataclass(frozen=True, slots=True)
class PlayerSheet:
    name: str
    wildlife: dict[Animal, Score]
    corridors: dict[Habitat, Score]
    """The number in the pad's row: after landmark cards I and J, and any restriction."""
    bonuses: dict[Habitat, Score]
    nature: Score
    rank: int = 1
    landmarks: dict[Habitat, Score] = field(default_factory=dict)
    """For each card held or typed."""
    extra: int = 0
    cards: Cards | Variant = field(default_factory=Cards)
    """Those that this player was scored on."""

    @property
    def winner(self) -> bool:
        return self.rank == 1

    @property
    def wildlife_total(self) -> int:
        return _sum(self.wildlife.values())

    @property
    def habitat_total(self) -> int:
        """The corridors' points with their bonuses."""
        return _sum(self.corridors.values()) + _sum(self.bonuses.values())

    @property
    def landmark_total(self) -> int:
        return _sum(self.landmarks.values())

    @property
    def subtotals(self) -> dict[str, int]:
        """Where the total came from. "Landmarks" and "Extra" are there only when used."""
        subtotals = {
            "Wildlife": self.wildlife_total,
            "Corridors": _sum(self.corridors.values()),
            "Bonuses": _sum(self.bonuses.values()),
            "Nature": self.nature.points,
        }
        if self.landmarks:
            subtotals["Landmarks"] = self.landmark_total
        if self.extra:
            subtotals["Extra"] = self.extra
        return subtotals

    @property
    def total(self) -> int:
        return sum(self.subtotals.values())


def score_alone(game: Game, player: Player) -> PlayerSheet:
    """Everything but the bonuses and the rank."""
    choices = card_sets(game)
    if player.card_set in range(len(choices)):
        choices = (choices[player.card_set or 0],)
    wildlife = {cards: _wildlife(player, cards, game.rulings) for cards in choices}
    cards = max(choices, key=lambda cards: _sum(wildlife[cards].values()))
    corridors, landmarks = _count_habitats(
        player.landscape, frozenset(player.landmark_cards.items()), game.restriction
    )
    unspent = say_count(
        "nature.unspent",
        "{count} Nature token left",
        "{count} Nature tokens left",
        count=player.nature_tokens,
    )
    return PlayerSheet(
        player.name,
        wildlife[cards],
        _corridors(player, corridors, game.restriction),
        bonuses={},
        nature=Score.of([Part(unspent, player.nature_tokens)]),
        landmarks=_landmarks(player, landmarks),
        extra=player.typed.extra,
        cards=cards,
    )


def _wildlife(player: Player, cards: Cards | Variant, rulings: Rulings) -> dict[Animal, Score]:
    scores = {}
    for animal, count in _count_wildlife(player.landscape, cards, rulings).items():
        if animal in player.typed.wildlife:
            scores[animal] = Score.typed(player.typed.wildlife[animal], _counted(player, count))
        elif isinstance(count, Score):
            scores[animal] = count
        else:
            raise SearchTooLarge(
                say("search.player", "{name}: {problem}", name=player.name, problem=count)
            )
    return scores


def _corridors(
    player: Player, counts: Mapping[Habitat, Score], restriction: int | None
) -> dict[Habitat, Score]:
    typed = {
        habitat: score_typed_corridor(row, _counted(player, counts[habitat]), restriction)
        for habitat, row in player.typed.corridors.items()
    }
    return {**counts, **typed}


def _landmarks(player: Player, counts: Mapping[Habitat, Score]) -> dict[Habitat, Score]:
    scores = dict(counts)
    for habitat, points in player.typed.landmarks.items():
        typed = Score.typed(points, _counted(player, counts.get(habitat)))
        scores[habitat] = naming_the_card(typed, habitat, player.landmark_cards.get(habitat))
    return {habitat: scores[habitat] for habitat in Habitat if habitat in scores}


def _counted(player: Player, count: Score | str | None) -> int | None:
    """What the landscape gives for a cell, if there is a landscape and it could be counted."""
    return count.points if player.landscape and isinstance(count, Score) else None


@lru_cache(maxsize=_LANDSCAPES_KEPT)
def _count_wildlife(
    landscape: Landscape, cards: Cards | Variant, rulings: Rulings
) -> Mapping[Animal, Score | str]:
    """A search that gave up is kept too, as its message, so that it is not run again."""
    counts: dict[Animal, Score | str] = {}
    for animal in Animal:
        try:
            counts[animal] = score_wildlife(landscape, animal, cards, rulings)
        except SearchTooLarge as error:
            counts[animal] = error.message
    return counts


@lru_cache(maxsize=_LANDSCAPES_KEPT)
def _count_habitats(
    landscape: Landscape, landmark_cards: frozenset[tuple[Habitat, str]], restriction: int | None
) -> tuple[Mapping[Habitat, Score], Mapping[Habitat, Score]]:
    """The corridors, and the landmark cards."""
    letters = dict(landmark_cards)
    return (
        {each: score_corridor(landscape, each, letters.get(each), restriction) for each in Habitat},
        {each: score_landmark(landscape, each, letter) for each, letter in letters.items()},
    )


def _sum(scores: Iterable[Score]) -> int:
    return sum(score.points for score in scores)
