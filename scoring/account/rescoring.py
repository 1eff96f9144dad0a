"""A player's points under each likely reading of their landscape, before any bonus."""

from __future__ import annotations

import heapq
import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from models.game import Cards, Game, Player, Rulings, Typed, Variant
from models.hexes import Hex
from models.landscape import Landscape
from models.reading import TilePart
from models.setup import BASE_LETTERS
from models.tiles import Animal, Edges, Habitat, Tile, face
from scoring.account.guesses import LEAST_ODDS, DoubtfulPlace, Guess
from scoring.cards import card_for
from scoring.cards.card import Wildlife
from scoring.corridors import score_corridor
from scoring.packing import SearchTooLarge
from scoring.player_sheet import score_alone
from scoring.restrictions import CORRIDORS_OF_THREE

# Of the readings that change several places at once. It bounds the time that a tap takes.
_MOST_COMBINED = 12
_PLAYERS_KEPT, _ROWS_KEPT = 128, 512

Corridors = tuple[int, ...]
"""By habitat."""
Guesses = frozenset[Guess]
"""The guesses that are taken in place of what the landscape has. Empty for the landscape itself."""


@dataclass(frozen=True, slots=True)
class OwnPoints:
    points: int
    """All but the Nature tokens and the bonuses."""
    corridors: Corridors


def likely_points(
    game: Game, seat: int, doubts: tuple[DoubtfulPlace, ...]
) -> Mapping[Guesses, OwnPoints]:
    """The points for each guess alone, the likeliest together, and the most costly together."""
    return _likely_points(_alone(game, seat), doubts)


def with_guesses(player: Player, taken: Guesses) -> Player:
    tiles = {**player.landscape, **{guess.place: guess.tile for guess in taken}}
    return replace(player, landscape=Landscape((at, tile) for at, tile in tiles.items() if tile))


def corridor_stretch(
    game: Game, player: Player, places: Collection[Hex]
) -> tuple[Corridors, Corridors]:
    """How far each corridor could shrink and grow, whatever habitats these places show."""
    tiles = player.landscape

    def change(other: Landscape, habitat: Habitat) -> int:
        new, old = (score_corridor(it, habitat, None, game.restriction) for it in (other, tiles))
        return new.points - old.points

    without = Landscape((at, tile) for at, tile in tiles.items() if at not in places)
    plain = {it: Landscape({**tiles, **dict.fromkeys(places, Tile(face(it)))}) for it in Habitat}
    return tuple(change(without, it) for it in Habitat), tuple(
        change(plain[it], it) for it in Habitat
    )


def are_habitats_apart(game: Game, player: Player) -> bool:
    """Whether habitats count only in their own rows, where a longer corridor never scores less."""
    return _is_plain(game, player) and game.restriction != CORRIDORS_OF_THREE


def _alone(game: Game, seat: int) -> Game:
    """The game less all that these points do not depend on, so that they are remembered."""
    return replace(game, players=(replace(game.players[seat], name="", nature_tokens=0),))


@lru_cache(maxsize=_PLAYERS_KEPT)
def _likely_points(alone: Game, doubts: tuple[DoubtfulPlace, ...]) -> Mapping[Guesses, OwnPoints]:
    [player] = alone.players
    rescored = {Guesses(): _own_points(alone, player)}

    def rescore(taken: Guesses) -> None:
        if taken not in rescored:
            with suppress(SearchTooLarge):
                rescored[taken] = _own_points(alone, with_guesses(player, taken))

    guesses = [guess for doubt in doubts for guess in doubt.guesses]
    seen = tuple(doubt for doubt in doubts if not doubt.unseen)
    for taken in (*(Guesses([it]) for it in guesses), *_combined(seen), *_every_piece(doubts)):
        rescore(taken)
    for sign in (1, -1):  # From the furthest so far, take each guess that leads further.

        def distance(taken: Guesses, sign: int = sign) -> float:
            return sign * rescored[taken].points if taken in rescored else -math.inf

        furthest = max(rescored, key=distance)
        for guess in sorted(guesses, key=lambda it: -distance(Guesses([it]))):
            if distance(Guesses([guess])) >= distance(Guesses()):
                further = Guesses(it for it in furthest if it.place != guess.place) | {guess}
                rescore(further)
                furthest = max(furthest, further, key=distance)
    return rescored


def _every_piece(doubts: tuple[DoubtfulPlace, ...]) -> Iterator[Guesses]:
    """Every way to fill the places whose pieces are unseen, since tokens score together."""
    ways = [
        [None, *{it.tile and it.tile.animal: it for it in doubt.guesses if it.tile}.values()]
        for doubt in doubts
        if TilePart.PIECE in doubt.unseen
    ]
    return (Guesses(filter(None, each)) for each in product(*ways))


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
