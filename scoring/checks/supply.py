"""Whether the box holds the tiles and tokens that are on the table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from models.game import Game, Player
from models.messages import Message, say, say_count
from models.tiles import Animal
from scoring.box_in_play import BASE, Supply, TileKind, tile_kind
from scoring.checks.finding import Fault, Finding, Spot
from scoring.points import joined


def check_tokens(player: Player, supply: Supply) -> Iterator[Fault]:
    """One player's animals against their tiles, and Nature tokens against their keystones."""
    if player.landscape:
        yield from _misplaced_animals(player, supply)
        yield from _unearned_nature(player)


def check_supply(game: Game, supply: Supply) -> Iterator[Finding]:
    tiles: dict[TileKind, set[Spot]] = defaultdict(set)
    tokens: dict[Animal, set[Spot]] = defaultdict(set)
    for seat, player in enumerate(game.players):
        for place, tile in player.landscape.items():
            kind = tile_kind(tile.edges)
            tiles[kind if kind in supply.copies else ()].add((seat, place))
            if tile.animal:
                tokens[tile.animal].add((seat, place))
    excess = {
        _tiles(kind, len(spots), supply): spots
        for kind, spots in tiles.items()
        if len(spots) > supply.copies.get(kind, 0)
    } | {
        _tokens(animal, len(spots), supply): spots
        for animal, spots in tokens.items()
        if len(spots) > supply.tokens_of_each_species
    }
    lines = sorted(excess, key=lambda line: line.partition(" ")[2])  # By name, not by count.
    spots = frozenset().union(*excess.values())
    seats = {seat for seat, _ in spots}
    if (nature := sum(player.nature_tokens for player in game.players)) > supply.nature_tokens:
        lines.append(_nature_tokens(nature, supply))
        seats |= {seat for seat, player in enumerate(game.players) if player.nature_tokens}
    if lines:
        message = say(
            "check.box",
            "The game does not have this many pieces, so one may be misread: {lines:commas}.",
            lines=tuple(lines),
        )
        yield Finding(message, frozenset(seats), spots)


def _misplaced_animals(player: Player, supply: Supply) -> Iterator[Fault]:
    misplaced = {
        place: say("fault.animal_on", "{animal} on {tile}", animal=tile.animal, tile=_name(kind))
        for place, tile in sorted(player.landscape.items())
        if tile.animal
        and (kind := tile_kind(tile.edges)) in supply.accepts
        and tile.animal not in supply.accepts[kind]
    }
    if not misplaced:
        return
    listed = tuple(dict.fromkeys(misplaced.values()))
    if supply is BASE:
        message = say(
            "check.misplaced",
            "{name} has {animals:commas}, which no tile in the box allows.",
            name=player.name,
            animals=listed,
        )
    else:
        message = say(
            "check.misplaced",
            "{name} has {animals:commas}, which no tile that the app knows allows. "
            "Its list of the expansion’s tiles may have mistakes.",
            name=player.name,
            animals=listed,
        )
    yield message, misplaced


def _unearned_nature(player: Player) -> Iterator[Fault]:
    keystones = {place: tile for place, tile in player.landscape.items() if tile.is_keystone}
    earned = sum(tile.animal is not None for tile in keystones.values())
    if player.nature_tokens > earned:
        message = say_count(
            "check.nature",
            "{name} has {count} Nature token but only {keystones} with an animal.",
            "{name} has {count} Nature tokens but only {keystones} with an animal.",
            count=player.nature_tokens,
            name=player.name,
            keystones=say_count(
                "fault.keystones", "{count} keystone", "{count} keystones", count=earned
            ),
        )
        yield message, keystones


def _tiles(kind: TileKind, count: int, supply: Supply) -> Message:
    if kind:
        return say(
            "excess.tiles",
            "{number} {tile} tiles (the box has {held})",
            number=count,
            tile=_name(kind),
            held=supply.copies[kind],
        )
    if supply is BASE:
        return say_count(
            "excess.not_halved",
            "{count} tile not split in halves (the box has 0)",
            "{count} tiles not split in halves (the box has 0)",
            count=count,
        )
    return say_count(
        "excess.unknown_split",
        "{count} tile with an unknown split (the box has 0)",
        "{count} tiles with an unknown split (the box has 0)",
        count=count,
    )


def _tokens(animal: Animal, count: int, supply: Supply) -> Message:
    return say(
        "excess.tokens",
        "{number} {animal} tokens (the box has {held})",
        number=count,
        animal=animal,
        held=supply.tokens_of_each_species,
    )


def _nature_tokens(count: int, supply: Supply) -> Message:
    return say(
        "excess.nature",
        "{number} Nature tokens (the box has {held})",
        number=count,
        held=supply.nature_tokens,
    )


@cache
def _name(kind: TileKind) -> str:
    """Such as "forest–river", or "river–forest (4+2)" for four edges of river."""
    by_share = sorted(kind, key=lambda share: -share[1])
    name = joined([habitat for habitat, _ in by_share], _dash)
    if by_share[0][1] == by_share[-1][1]:
        return name
    return say("tile.four_and_two", "{habitats} (4+2)", habitats=name)


def _dash(first: str, second: str) -> Message:
    return say("list.habitats", "{first}–{second}", first=first, second=second)
