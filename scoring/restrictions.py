"""The rule restrictions that change how a game is scored or checked, by their printed numbers."""

from __future__ import annotations

from models.corridor_sizes import CORRIDORS_OF_THREE as CORRIDORS_OF_THREE
from models.corridor_sizes import EXACT_CORRIDOR as EXACT_CORRIDOR
from models.corridor_sizes import LONG_CORRIDORS as LONG_CORRIDORS
from models.corridor_sizes import NO_MATCHING_EDGES as NO_MATCHING_EDGES
from models.corridor_sizes import SHORTEST_LONG_CORRIDOR as SHORTEST_LONG_CORRIDOR
from models.game import Cards, Game, Variant

TWO_SETS_OF_CARDS = 6
NO_STARTER = 7


def card_sets(game: Game) -> tuple[Cards | Variant, ...]:
    """The sets of cards on the table, in the order of `Player.card_set`."""
    if game.restriction == TWO_SETS_OF_CARDS and game.second_cards:
        return game.cards, game.second_cards
    return (game.cards,)
