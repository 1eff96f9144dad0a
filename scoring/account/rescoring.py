"""A player's points under each likely reading of their landscape, before any bonus."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from models.game import Cards, Game, Player, Rulings, Typed, Variant
from models.hexes import Hex
from models.landscape import Landscape
from models.setup import BASE_LETTERS
from models.tiles import Animal, Edges, Habitat, Tile
from scoring.account.guesses import LEAST_ODDS, DoubtfulPlace, Guess
from scoring.cards import card_for
from scoring.cards.card import Wildlife
from scoring.corridors import score_corridor
from scoring.packing import SearchTooLarge
from scoring.player_sheet import score_alone

# Of the readings that change several places at once. It bounds the time that a tap takes.
_MOST_COMBINED = 12
_PLAYERS_KEPT, _ROWS_KEPT = 128, 512

Guesses = frozenset[Guess]
"""The guesses that are taken in place of what the landscape has. Empty for the landscape itself."""


@dataclass(frozen=True, slots=True)
class OwnPoints:
    points: int
    """All but the Nature tokens and the bonuses."""
    corridors: tuple[int, ...]
    """By habitat."""


def likely_points(
    game: Game, seat: int, doubts: tuple[DoubtfulPlace, ...]
) -> Mapping[Guesses, OwnPoints]:
    """With a reading come all that take only some of its guesses, unless too hard to score."""
    return _likely_points(_alone(game, seat), doubts)


def _alone(game: Game, seat: int) -> Game:
    """Without all that the points do not depend on, so that it is remembered when that changes."""
    return replace(game, players=(replace(game.players[seat], name="", nature_tokens=0),))


@lru_cache(maxsize=_PLAYERS_KEPT)
def _likely_points(alone: Game, doubts: tuple[DoubtfulPlace, ...]) -> Mapping[Guesses, OwnPoints]:
    [player] = alone.players
    rescored = {Guesses(): _own_points(alone, player)}
    singles = (Guesses([guess]) for doubt in doubts for guess in doubt.guesses)
    for taken in (*singles, *_combined(doubts)):
        tiles = {**player.landscape, **{guess.place: guess.tile for guess in taken}}
        landscape = Landscape((place, tile) for place, tile in tiles.items() if tile)
        with suppress(SearchTooLarge):
            rescored[taken] = _own_points(alone, replace(player, landscape=landscape))
    return rescored


def _combined(doubts: tuple[DoubtfulPlace, ...]) -> Iterator[Guesses]:
    """The likely readings that change two places or more, likeliest first."""
    queue: list[tuple[float, int, int, Guesses]] = [(-1, 0, 0, Guesses())]
    queued = found = 0
    while queue and found < _MOST_COMBINED:
        odds, _, start, taken = heapq.heappop(queue)
        if len(taken) > 1:
            found += 1
            yield taken
        for index, doubt in enumerate(doubts[start:], start):
            for guess in doubt.guesses:
                if -odds * guess.odds >= LEAST_ODDS:
                    queued += 1
                    heapq.heappush(queue, (odds * guess.odds, queued, index + 1, taken | {guess}))


def _own_points(alone: Game, player: Player) -> OwnPoints:
    if not _is_plain(alone, player):
        sheet = score_alone(alone, player)
        return OwnPoints(sheet.total, tuple(sheet.corridors[habitat].points for habitat in Habitat))
    tiles = player.landscape.items()
    corridors = tuple(
        _corridor(
            frozenset((at, it.edges) for at, it in tiles if habitat in it.edges),
            habitat,
            alone.restriction,
        )
        for habitat in Habitat
    )
    wildlife = _wildlife(frozenset(player.landscape.animals().items()), alone.cards, alone.rulings)
    return OwnPoints(wildlife + sum(corridors), corridors)


def _is_plain(alone: Game, player: Player) -> bool:
    """Whether tokens and habitats score apart, so that a guess needs only its own rows scored."""
    letters = map(alone.cards.letter, Animal) if isinstance(alone.cards, Cards) else ()
    has_more = alone.second_cards or player.landmark_cards or player.typed != Typed()
    return not has_more and set(letters) <= set(BASE_LETTERS)


@lru_cache(maxsize=_ROWS_KEPT)
def _corridor(
    faces: frozenset[tuple[Hex, Edges]], habitat: Habitat, restriction: int | None
) -> int:
    landscape = Landscape((place, Tile(edges)) for place, edges in faces)
    return score_corridor(landscape, habitat, None, restriction).points


@lru_cache(maxsize=_ROWS_KEPT)
def _wildlife(
    tokens: frozenset[tuple[Hex, Animal]], cards: Cards | Variant, rulings: Rulings
) -> int:
    animals = dict(sorted(tokens))
    return sum(
        part.points
        for animal in Animal
        for part in card_for(animal, cards).score(Wildlife(animal, animals, rulings))
    )
