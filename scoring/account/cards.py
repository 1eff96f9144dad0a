"""What the scoring cards that nobody has confirmed could do to the totals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from models.game import Cards, Game
from models.tiles import Animal
from scoring.packing import SearchTooLarge
from scoring.wildlife import score_wildlife


@dataclass(frozen=True)
class OpenCards:
    shifts: Sequence[Sequence[Sequence[int]]]
    """By open card, by the letter that it could be, and by seat: how far the total would move."""

    @classmethod
    def of(cls, game: Game, letters: Mapping[Animal, str]) -> OpenCards | None:
        """None when that cannot be worked out."""
        cards = game.cards
        if not letters or not isinstance(cards, Cards):
            return cls(())
        if game.second_cards:
            return None
        try:
            return cls([_shifts(game, cards, animal, each) for animal, each in letters.items()])
        except SearchTooLarge:
            return None

    def leeway(self, seat: int) -> tuple[int, int]:
        """How far this player's total could fall and rise."""
        own = [[letter[seat] for letter in card] for card in self.shifts]
        return sum(min(0, *card) for card in own), sum(max(0, *card) for card in own)

    def gain(self, winner: int, rival: int) -> int:
        """The most that other cards could bring the rival nearer. Both play the same ones."""
        return sum(max(0, *(it[rival] - it[winner] for it in card)) for card in self.shifts)


def _shifts(game: Game, cards: Cards, animal: Animal, letters: str) -> list[list[int]]:
    def points(letter: str) -> list[int]:
        chosen = replace(cards, **{animal.value: letter})
        return [
            score_wildlife(player.landscape, animal, chosen, game.rulings).points
            if animal not in player.typed.wildlife
            else 0
            for player in game.players
        ]

    now = points(cards.letter(animal))
    return [[new - old for new, old in zip(points(it), now, strict=True)] for it in letters]
