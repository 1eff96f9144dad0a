"""The rule restrictions that change how a game is scored or checked, by their printed numbers."""

from __future__ import annotations

from models.game import Cards, Game, Restriction, Variant

NO_MATCHING_EDGES = 2
CORRIDORS_OF_THREE = 3
LONG_CORRIDORS = 4
TWO_SETS_OF_CARDS = 6
NO_STARTER = 7

EXACT_CORRIDOR = 3
"""Tiles, under `CORRIDORS_OF_THREE`."""
SHORTEST_LONG_CORRIDOR = 5
"""Tiles, under `LONG_CORRIDORS`."""


def restriction_of(game: Game) -> int | None:
    return game.challenge.number if isinstance(game.challenge, Restriction) else None


def card_sets(game: Game) -> tuple[Cards | Variant, ...]:
    """The sets of cards on the table, in the order of `Player.card_set`."""
    if restriction_of(game) == TWO_SETS_OF_CARDS and game.second_cards:
        return game.cards, game.second_cards
    return (game.cards,)
