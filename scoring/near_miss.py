"""The one small change with which the runner-up would have won."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from models import box
from models.game import Game, Player
from models.hexes import Hex
from models.messages import Message, say
from models.tiles import Animal
from scoring.box_in_play import BASE, box_in_play, tile_kind
from scoring.corridors import corridors
from scoring.costly_tokens import costliest_token
from scoring.packing import SearchTooLarge
from scoring.sheet import score_game
from scoring.starters import starters

_FURTHEST_BEHIND = 15
"""It saves the search where one small change would hardly ever do."""


@dataclass(frozen=True, slots=True)
class NearMiss:
    message: Message
    seat: int
    places: frozenset[Hex]
    player: Player
    """With the change made."""
    margin: int


@dataclass(frozen=True, slots=True)
class _Change:
    player: Player
    place: Hex | None
    worded: Callable[..., Message]
    """Takes the `name` and the `margin`."""


@lru_cache(maxsize=16)  # A finished game is drawn again and again.
def near_miss(game: Game) -> NearMiss | None:
    """The change that would win by most, of the first kind that wins outright."""
    sheet = score_game(game)
    losers = [seat for seat, player in enumerate(sheet) if not player.winner]
    second = min((sheet[seat].rank for seat in losers), default=0)
    least = max(player.total for player in sheet) - _FURTHEST_BEHIND
    seats = [it for it in losers if sheet[it].rank == second and sheet[it].total >= least]
    for changes in _KINDS_OF_CHANGE:
        wins = [
            miss
            for seat in seats
            if _is_all_counted(game.players[seat])
            for change in changes(game, game.players[seat])
            if (miss := _if_it_wins(game, seat, change))
        ]
        if wins:
            return max(wins, key=lambda it: it.margin)
    return None


def _is_all_counted(player: Player) -> bool:
    typed = player.typed
    return bool(player.landscape) and not (typed.wildlife or typed.corridors or typed.landmarks)


def _if_it_wins(game: Game, seat: int, change: _Change) -> NearMiss | None:
    players = (*game.players[:seat], change.player, *game.players[seat + 1 :])
    with suppress(SearchTooLarge):
        totals = [player.total for player in score_game(replace(game, players=players))]
        if (margin := totals.pop(seat) - max(totals)) > 0:
            message = change.worded(name=change.player.name, margin=margin)
            places = frozenset([] if change.place is None else [change.place])
            return NearMiss(message, seat, places, change.player, margin)
    return None


def _tokens_on_the_starter(game: Game, player: Player) -> Iterator[_Change]:
    """The starter is the only tile whose habitats tell which animals it takes."""
    for place, accepted in _starter_accepts(game, player).items():
        for animal in _spare(game, player, place, accepted):
            yield _Change(_with_token(player, place, animal), place, partial(_one_more, animal))


def _tokens_elsewhere(game: Game, player: Player) -> Iterator[_Change]:
    accepts, known = box_in_play(game).supply.accepts, _starter_accepts(game, player)
    for place, tile in sorted(player.landscape.items()):
        if place not in known:
            accepted = frozenset(
                it for it in Animal if it in accepts.get(tile_kind(tile.edges), ())
            )
            for animal in _spare(game, player, place, accepted):
                yield _Change(_with_token(player, place, animal), place, partial(_if_shown, animal))


def _turned_tiles(game: Game, player: Player) -> Iterator[_Change]:
    """A tile may be laid any way round, unless a restriction or a landmark depends on it."""
    landscape = player.landscape
    found = starters(landscape)
    if game.restriction or player.landmark_cards or not found:
        return
    for place in sorted(landscape.keys() - frozenset().union(*found)):
        tile = landscape[place]
        longest = {it: len(corridors(landscape, it)[0]) for it in tile.habitats}
        for turned in (landscape.with_tile(place, tile.turned(by)) for by in range(1, 6)):
            if any(len(corridors(turned, it)[0]) > size for it, size in longest.items()):
                yield _Change(replace(player, landscape=turned), place, _turned)


def _token_left_out(game: Game, player: Player) -> Iterator[_Change]:
    if token := costliest_token(game, player):
        without = _with_token(player, token.place, None)
        yield _Change(without, token.place, partial(_left_out, token.animal))


_KINDS_OF_CHANGE = (_tokens_on_the_starter, _turned_tiles, _token_left_out, _tokens_elsewhere)
"""Those that are surely allowed come first."""


def _starter_accepts(game: Game, player: Player) -> dict[Hex, frozenset[Animal]]:
    """Empty unless exactly three tiles look like a starter of the base game."""
    in_play, landscape = box_in_play(game), player.landscape
    found = starters(landscape)
    if len(found) != 1 or in_play.supply is not BASE or not in_play.has_starter:
        return {}
    shown = {landscape[place].habitats: place for place in found[0]}
    return {
        shown[tile.habitats]: tile.accepts
        for starter in box.STARTERS
        if {tile.habitats for tile in starter.values()} == shown.keys()
        for tile in starter.values()
    }


def _spare(game: Game, player: Player, place: Hex, accepted: frozenset[Animal]) -> list[Animal]:
    """The animals that could still go on this place, and of which the bag has one left."""
    tile = player.landscape[place]
    if tile.animal or tile.landmark:
        return []
    laid = Counter(animal for it in game.players for animal in it.landscape.animals().values())
    most = box_in_play(game).supply.tokens_of_each_species
    return [it for it in Animal if it in accepted and laid[it] < most]


def _with_token(player: Player, place: Hex, animal: Animal | None) -> Player:
    """A token on a keystone brings a Nature token, and takes it away again."""
    tile = player.landscape[place]
    return replace(
        player,
        landscape=player.landscape.with_tile(place, replace(tile, animal=animal)),
        nature_tokens=player.nature_tokens + tile.is_keystone * (1 if animal else -1),
    )


def _one_more(animal: Animal, *, name: str, margin: int) -> Message:
    return say(
        "remark.near_miss",
        "With one more {animal}, here, {name} would have won by {margin}.",
        animal=animal,
        name=name,
        margin=margin,
    )


def _if_shown(animal: Animal, *, name: str, margin: int) -> Message:
    return say(
        "remark.near_miss",
        "If this tile takes {animal:plural}, one more would have won it for {name} by {margin}.",
        animal=animal,
        name=name,
        margin=margin,
    )


def _turned(*, name: str, margin: int) -> Message:
    return say(
        "remark.near_miss",
        "With this tile turned another way, {name} would have won by {margin}.",
        name=name,
        margin=margin,
    )


def _left_out(animal: Animal, *, name: str, margin: int) -> Message:
    return say(
        "remark.near_miss",
        "This {animal} spoils a pattern. Without it, {name} would have won by {margin}.",
        animal=animal,
        name=name,
        margin=margin,
    )
