"""What the cards and rulings that nobody has confirmed could do to the totals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from models.game import Cards, Game
from models.tiles import Animal
from scoring.packing import SearchTooLarge
from scoring.rulings import with_ruling_flipped
from scoring.sheet import ScoreSheet, score_game
from scoring.wildlife import score_wildlife


@dataclass(frozen=True)
class Choice:
    """One card or one ruling. Whichever way it goes, it is the same for everybody."""

    games: Sequence[Game]
    """The game with each answer."""
    shifts: Sequence[Sequence[int]]
    """By answer, and then by seat: how far the total would move."""


def leeway(choices: Iterable[Choice], seat: int) -> tuple[int, int]:
    """How far this player's total could fall and rise."""
    own = [[shift[seat] for shift in choice.shifts] for choice in choices]
    return sum(min(0, *each) for each in own), sum(max(0, *each) for each in own)


def gain(choices: Iterable[Choice], winner: int, rival: int) -> int:
    """The most that other answers could bring the rival nearer."""
    return sum(max(0, *(it[rival] - it[winner] for it in choice.shifts)) for choice in choices)


def card_choices(game: Game, letters: Mapping[Animal, str]) -> list[Choice] | None:
    """One for each open card. None when they cannot be worked out."""
    cards = game.cards
    if not letters or not isinstance(cards, Cards):
        return []
    if game.second_cards:
        return None
    try:
        return [_card_choice(game, cards, animal, each) for animal, each in letters.items()]
    except SearchTooLarge:
        return None


def ruling_choice(game: Game, sheet: ScoreSheet, ruling: str) -> Choice | None:
    """What the other side of a ruling would change. None when that is too hard to score."""
    other = with_ruling_flipped(game, ruling)
    try:
        shift = [new.total - old.total for new, old in zip(score_game(other), sheet, strict=True)]
    except SearchTooLarge:
        return None
    return Choice([other], [shift])


def _card_choice(game: Game, cards: Cards, animal: Animal, letters: str) -> Choice:
    def points(chosen: Cards) -> list[int]:
        return [
            score_wildlife(player.landscape, animal, chosen, game.rulings).points
            if animal not in player.typed.wildlife
            else 0
            for player in game.players
        ]

    now, others = points(cards), [replace(cards, **{animal.value: it}) for it in letters]
    return Choice(
        [replace(game, cards=it) for it in others],
        [[new - old for new, old in zip(points(it), now, strict=True)] for it in others],
    )
