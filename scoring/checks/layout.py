"""Whether a landscape has the size and shape that a game gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from models.box import ANIMALS_IN_A_LANDSCAPE
from models.game import Game, Player
from models.hexes import groups
from models.landscape import Landscape
from models.messages import Message, say, say_count
from models.tiles import Habitat
from scoring.box_in_play import BoxInPlay
from scoring.checks.finding import Fault
from scoring.points import joined, sentences
from scoring.starters import spoilt_starters, starters


def check_layout(game: Game, player: Player, in_play: BoxInPlay) -> Iterator[Fault]:
    if player.is_waiting:
        yield say("check.no_tiles", "{name} has no tiles.", name=player.name), ()
    if not player.landscape:
        return
    faults = _known_faults(player.landscape, in_play)
    if len(player.landscape) not in in_play.tile_counts:
        yield _wrong_count(game, player, in_play, faults)
        return
    for fault, places in faults:
        yield say("check.layout", "{name} has {fault}.", name=player.name, fault=fault), places
    yield from _few_animals(player, in_play)


@lru_cache(maxsize=512)  # A correction changes one landscape, and all are checked again.
def _known_faults(landscape: Landscape, in_play: BoxInPlay) -> list[Fault]:
    return list(_faults(landscape, in_play))


def _faults(landscape: Landscape, in_play: BoxInPlay) -> Iterator[Fault]:
    """Each completes "Ana has …"."""
    if len(animals := landscape.animals()) > ANIMALS_IN_A_LANDSCAPE:
        fault = say_count(
            "fault.many_animals",
            "{count} animal, where a game gives at most {most}",
            "{count} animals, where a game gives at most {most}",
            count=len(animals),
            most=ANIMALS_IN_A_LANDSCAPE,
        )
        yield fault, animals
    if stray := frozenset().union(*sorted(groups(landscape), key=len)[:-1]):
        fault = say_count(
            "fault.stray",
            "{count} tile not joined to the rest",
            "{count} tiles not joined to the rest",
            count=len(stray),
        )
        yield fault, stray
    if in_play.has_starter:
        yield from _missing_starter(landscape, in_play.supply.starter_layouts)


def _missing_starter(landscape: Landscape, layouts: Sequence[Landscape]) -> Iterator[Fault]:
    shown = {habitat for tile in landscape.values() for habitat in tile.edges}
    if missing := [habitat for habitat in Habitat if habitat not in shown]:
        fault = say(
            "fault.missing_habitats",
            "no {habitats}, though every starter shows all five habitats",
            habitats=joined(missing, _either),
        )
        yield fault, ()
    elif not starters(landscape, layouts):
        fault = say("fault.no_starter", "no starter tile, so a habitat may be misread or turned")
        yield fault, spoilt_starters(landscape, layouts)


def _wrong_count(game: Game, player: Player, in_play: BoxInPlay, faults: list[Fault]) -> Fault:
    """A missing or extra tile explains the other faults of layout, so they read as one."""
    said = []
    if len({len(each.landscape) for each in game.players if each.landscape}) > 1:
        said.append(say("check.uneven", "The players have different numbers of tiles."))
    if faults:
        listed = joined([fault for fault, _ in faults], _and_also)
        said.append(say("check.also", "It also has {faults}.", faults=listed))
    message = say_count(
        "check.tile_count",
        "{name} has {count} tile, where a finished landscape has {expected}.",
        "{name} has {count} tiles, where a finished landscape has {expected}.",
        count=len(player.landscape),
        name=player.name,
        expected=max(in_play.tile_counts),
    )
    if said:
        message = say(
            "check.tile_count", "{first} {rest}", first=message, rest=joined(said, sentences)
        )
    return message, {place for _, places in faults for place in places}


def _few_animals(player: Player, in_play: BoxInPlay) -> Iterator[Fault]:
    """Legal, since a token may go back to the bag, but more often a token that was missed."""
    tiles = player.landscape
    bare = [place for place, tile in tiles.items() if not (tile.animal or tile.landmark)]
    turns = ANIMALS_IN_A_LANDSCAPE - (max(in_play.tile_counts) - len(tiles))
    if (count := len(tiles.animals())) < (usual := min(turns, count + len(bare))):
        message = say_count(
            "check.few_animals",
            "{name} has {count} animal, where most games end with {usual}. "
            "That is allowed, but check for a missed token.",
            "{name} has {count} animals, where most games end with {usual}. "
            "That is allowed, but check for a missed token.",
            count=count,
            name=player.name,
            usual=usual,
        )
        yield message, bare


def _either(first: str, second: str) -> Message:
    return say("list.either", "{first} or {second}", first=first, second=second)


def _and_also(first: str, second: str) -> Message:
    return say("list.faults", "{first}; and {second}", first=first, second=second)
