"""What a player confirms on finishing a game, and whether the game needs the expansion."""

from __future__ import annotations

import hashlib

from models.game import Cards, Game
from models.table import Table
from models.tiles import Animal
from scoring.cards import BASE_LETTERS


def stamp(table: Table) -> str:
    """Stands for what a player confirms on finishing: the rules, and who has which landscape."""
    setup = table.setup
    rules = (setup.cards, setup.second_cards, setup.rulings, setup.challenge)
    held = [(seat.id, seat.holding_id, seat.holding.sighting_id) for seat in table.seats]
    return hashlib.sha256(repr((rules, held)).encode()).hexdigest()[:16]


def uses_landmarks(game: Game) -> bool:
    """Whether any card, tile or piece is from the expansion."""
    card_sets = [it for it in (game.cards, game.second_cards) if isinstance(it, Cards)]
    letters = {cards.letter(animal) for cards in card_sets for animal in Animal}
    return not letters <= set(BASE_LETTERS) or any(
        player.landmark_cards
        or player.typed.landmarks
        or any(tile.is_from_landmarks for tile in player.landscape.values())
        for player in game.players
    )
