"""Landscapes as players build them, from the tiles in the box."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numpy.random import Generator

from models.box import ANIMALS_IN_A_LANDSCAPE, HABITAT_TILES, STARTERS, PrintedTile
from models.hexes import Hex, border
from models.landscape import Landscape
from models.tiles import Animal, Tile, turn_edges
from training.art.paint import chance, pick


@dataclass(frozen=True)
class Deal:
    printed: dict[Hex, PrintedTile]
    """The starter's three hexes come first."""
    tokens: dict[Hex, Animal]

    @property
    def landscape(self) -> Landscape:
        return Landscape(
            (place, Tile(tile.edges, self.tokens.get(place)))
            for place, tile in self.printed.items()
        )


def build(
    rng: Generator, starter: dict[Hex, PrintedTile], tiles: list[PrintedTile], care: int
) -> dict[Hex, PrintedTile]:
    """Place each tile at the best of `care` tries, favouring matching edges."""
    placed = dict(starter)

    def merit(option: tuple[Hex, PrintedTile]) -> float:
        place, tile = option
        return sum(
            0.3 + (placed[neighbour].edges[(edge + 3) % 6] == tile.edges[edge])
            for edge, neighbour in enumerate(place.neighbours())
            if neighbour in placed
        )

    for tile in tiles:
        free = sorted(border(placed))
        turns = [replace(tile, edges=turn_edges(tile.edges, turn)) for turn in range(6)]
        place, turned = max(((pick(rng, free), pick(rng, turns)) for _ in range(care)), key=merit)
        placed[place] = turned
    return placed


def practice_deal(rng: Generator, size: int) -> Deal:
    """Any token may lie on any tile, so that the network reads it rather than guesses it."""
    tiles = [pick(rng, HABITAT_TILES) for _ in range(size - 3)]
    printed = build(rng, pick(rng, STARTERS), tiles, care=pick(rng, (2, 5, 12, 30)))
    occupied = pick(rng, (0.5, 0.8, 0.87, 0.87))
    tokens = {
        place: pick(rng, sorted(tile.accepts if chance(rng, 0.3) else Animal))
        for place, tile in printed.items()
        if chance(rng, occupied)
    }
    return Deal(printed, tokens)


def legal_deals(rng: Generator, players: int) -> list[Deal]:
    """The finished landscapes of one game that the box could supply."""
    tiles = [HABITAT_TILES[index] for index in rng.permutation(len(HABITAT_TILES))]
    deals = []
    for seat, starter in enumerate(rng.permutation(len(STARTERS))[:players]):
        printed = build(rng, STARTERS[starter], tiles[seat * 20 : seat * 20 + 20], care=40)
        places = list(printed)
        occupied = [places[index] for index in rng.permutation(len(places))]
        tokens = {
            place: pick(rng, sorted(printed[place].accepts))
            for place in occupied[:ANIMALS_IN_A_LANDSCAPE]
        }
        deals.append(Deal(printed, tokens))
    return deals
