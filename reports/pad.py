"""The score pad's rows, in the printed order, and the sentences under it."""

from __future__ import annotations

from dataclasses import dataclass

from models.game import Cards, Game
from models.tiles import Animal, Habitat
from scoring.points import Score, counted
from scoring.sheet import PlayerSheet, ScoreSheet, solo_rating


@dataclass(frozen=True, slots=True)
class Cell:
    points: int
    score: Score | None = None
    """None in a row of sums."""
    bonus: Score | None = None

    def __str__(self) -> str:
        return (
            f"{self.points} +{self.bonus.points}"
            if self.bonus and self.bonus.points
            else str(self.points)
        )


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    cells: list[Cell]
    symbol: Animal | Habitat | None = None

    @property
    def is_sum(self) -> bool:
        return self.cells[0].score is None


def pad_rows(game: Game, sheet: ScoreSheet) -> list[Row]:
    def cell(score: Score, bonus: Score | None = None) -> Cell:
        return Cell(score.points, score, bonus)

    def sums(label: str, *sources: str) -> Row:
        return Row(label, [Cell(sum(p.subtotals[source] for source in sources)) for p in sheet])

    def card(animal: Animal) -> str:
        letter = game.cards.letter(animal) if isinstance(game.cards, Cards) else ""
        return f"{animal.title()} {letter}".strip()

    return [
        *(
            Row(card(animal), [cell(p.wildlife[animal]) for p in sheet], animal)
            for animal in Animal
        ),
        sums("Wildlife", "Wildlife"),
        *(
            Row(
                habitat.title(),
                [cell(p.corridors[habitat], p.bonuses[habitat]) for p in sheet],
                habitat,
            )
            for habitat in Habitat
        ),
        sums("Habitats", "Corridors", "Bonuses"),
        Row("Nature", [cell(p.nature) for p in sheet]),
        Row("Total", [Cell(p.total) for p in sheet]),
    ]


def ranked(sheet: ScoreSheet) -> list[PlayerSheet]:
    return sorted(sheet, key=lambda player: player.rank)


def outcome(sheet: ScoreSheet) -> str:
    """Who won, and what decided it. For one player, the solo rating."""
    first, *others = ranked(sheet)
    if not others:
        rating = solo_rating(first.total)
        verdict = f"Solo rating: {rating}." if rating else "Solo ratings start at 60."
        return f"{first.name} scores {first.total}. {verdict}"
    second = others[0]
    if second.winner:
        names = listed([player.name for player in sheet if player.winner])
        return f"{names} share the win with {first.total}, level on Nature tokens too."
    if first.total == second.total:
        tokens = f"{first.nature.points} to {second.nature.points}"
        return f"{first.name} ties {second.name} at {first.total} and wins on Nature, {tokens}."
    leads = {name: points - _sources(second)[name] for name, points in _sources(first).items()}
    best = max(leads, key=lambda name: leads[name])
    margin = counted(first.total - second.total, "point")
    return (
        f"{first.name} wins with {first.total}, {margin} ahead of {second.name}. "
        f"The biggest lead was on {best}: +{leads[best]}."
    )


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _sources(player: PlayerSheet) -> dict[str, int]:
    return {
        **{f"{animal} points": score.points for animal, score in player.wildlife.items()},
        **{
            f"the {habitat} corridor": score.points + player.bonuses[habitat].points
            for habitat, score in player.corridors.items()
        },
        "Nature tokens": player.nature.points,
    }
