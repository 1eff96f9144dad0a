"""Which pieces a game can hold. Nobody is asked: the table shows whether Landmarks is in it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache

from models import box, landmarks_box
from models.game import Cards, Game
from models.landscape import Landscape
from models.setup import BASE_LETTERS
from models.tiles import Animal, Edges, Habitat
from scoring import restrictions

TileKind = tuple[tuple[Habitat, int], ...]
"""Each habitat of a tile with its number of edges, however the tile lies."""

_MOST_PLAYERS_FOR_THE_BASE_BOX = 4
_FEWEST_TILES_WITH_NO_STARTER = 20
"""Four players run out of tiles after 18 turns."""


@dataclass(frozen=True, slots=True, eq=False)  # There are just two.
class Supply:
    copies: Mapping[TileKind, int]
    accepts: Mapping[TileKind, Container[Animal]]
    starter_layouts: tuple[Landscape, ...]
    tokens_of_each_species: int
    nature_tokens: int


@dataclass(frozen=True, slots=True)
class BoxInPlay:
    supply: Supply
    tile_counts: range
    """Those that a finished landscape may have."""
    has_starter: bool
    has_pieces: bool
    """Landmarks may stand on the tiles."""


def box_in_play(game: Game) -> BoxInPlay:
    tiles = [tile for player in game.players for _, tile in player.landscape.items()]
    has_pieces = any(tile.landmark for tile in tiles) or any(
        player.landmark_cards or player.typed.landmarks for player in game.players
    )
    has_expansion = (
        has_pieces
        or len(game.players) > _MOST_PLAYERS_FOR_THE_BASE_BOX
        or any(tile.keystone is not None or tile_kind(tile.edges) in _NEW_KINDS for tile in tiles)
    )
    # The pieces may have been in play although nobody placed one.
    sizes = {len(player.landscape) for player in game.players if player.landscape}
    is_larger = has_pieces or (has_expansion and sizes == {landmarks_box.TILES_IN_A_LANDSCAPE})
    most = landmarks_box.TILES_IN_A_LANDSCAPE if is_larger else box.TILES_IN_A_LANDSCAPE
    supply = WITH_LANDMARKS if has_expansion else BASE
    if game.restriction == restrictions.NO_STARTER:
        return BoxInPlay(supply, range(_FEWEST_TILES_WITH_NO_STARTER, most), False, is_larger)
    return BoxInPlay(supply, range(most, most + 1), True, is_larger)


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


@cache
def tile_kind(edges: Edges) -> TileKind:
    """A tile's kind. Empty if a habitat comes in two stretches, as on no printed tile."""
    changes = sum(edges[edge] != edges[edge - 1] for edge in range(6))
    if changes > len(set(edges)):
        return ()
    return tuple((habitat, edges.count(habitat)) for habitat in Habitat if habitat in edges)


def _supply(
    tiles: tuple[box.PrintedTile, ...], starters: tuple[box.Starter, ...], tokens: int, nature: int
) -> Supply:
    hexes = [*tiles, *(tile for starter in starters for tile in starter.values())]
    accepts: dict[TileKind, set[Animal]] = defaultdict(set)
    for tile in hexes:
        accepts[tile_kind(tile.edges)] |= tile.accepts
    copies = Counter(tile_kind(tile.edges) for tile in hexes)
    return Supply(dict(copies), dict(accepts), box.layouts(starters), tokens, nature)


BASE = _supply(box.HABITAT_TILES, box.STARTERS, box.TOKENS_OF_EACH_SPECIES, box.NATURE_TOKENS)
WITH_LANDMARKS = _supply(
    box.HABITAT_TILES + landmarks_box.HABITAT_TILES,
    box.STARTERS + landmarks_box.STARTERS,
    box.TOKENS_OF_EACH_SPECIES + landmarks_box.TOKENS_OF_EACH_SPECIES,
    box.NATURE_TOKENS + landmarks_box.NATURE_TOKENS,
)
_NEW_KINDS = WITH_LANDMARKS.copies.keys() - BASE.copies.keys()
