"""The token that a player would have done better without.

Returning a drafted token to the bag is always legal, so this suggests no move that may not have
been. Moving a token would.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from models.box import ANIMALS_IN_A_LANDSCAPE
from models.game import Game, Player
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat
from scoring.cards import card_for
from scoring.cards.card import Wildlife
from scoring.landmarks import score_landmark
from scoring.player_sheet import score_alone

# Each answer takes 20 rescorings, and a finished game is drawn again and again.
_PLAYERS_KEPT = 64


@dataclass(frozen=True, slots=True)
class CostlyToken:
    place: Hex
    animal: Animal
    cost: int


def costliest_token(game: Game, player: Player) -> CostlyToken | None:
    """The token that costs the player most. None also where that cannot be known."""
    if len(player.landscape.animals()) > ANIMALS_IN_A_LANDSCAPE:
        return None
    cards = score_alone(game, player).cards
    return _costliest(Game((player,), cards, game.rulings))


@lru_cache(maxsize=_PLAYERS_KEPT)
def _costliest(solo: Game) -> CostlyToken | None:
    [player] = solo.players
    landscape, typed = player.landscape, {*player.typed.wildlife, *player.typed.landmarks}
    before = _token_points(solo, landscape)
    tokens = []
    for place, animal in sorted(landscape.animals().items()):
        tile = landscape[place]
        # A Nature token that this one earned and that was spent may have paid for other moves.
        if animal in typed or (tile.is_keystone and not player.nature_tokens):
            continue
        after = _token_points(solo, landscape.with_tile(place, replace(tile, animal=None)))
        if all(after[row] == before[row] for row in before if row in typed):
            gain = sum(after.values()) - sum(before.values())
            tokens.append(CostlyToken(place, animal, gain - 1 if tile.is_keystone else gain))
    return max((each for each in tokens if each.cost > 0), key=lambda each: each.cost, default=None)


def _token_points(solo: Game, landscape: Landscape) -> dict[Animal | Habitat, int]:
    """The rows of the pad that tokens can change: wildlife and landmark cards."""
    animals = landscape.animals()
    points: dict[Animal | Habitat, int] = {}
    for animal in Animal:
        parts = card_for(animal, solo.cards).score(
            Wildlife(animal, animals, solo.rulings, landscape)
        )
        points[animal] = sum(part.points for part in parts)
    for habitat, letter in solo.players[0].landmark_cards.items():
        points[habitat] = score_landmark(landscape, habitat, letter).points
    return points
