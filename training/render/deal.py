"""Landscapes as players build them, from the tiles in the box."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from numpy.random import Generator

from models.box import ANIMALS_IN_A_LANDSCAPE, HABITAT_TILES, STARTERS, PrintedTile
from models.hexes import Hex, border
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face, turn_edges
from training.art.paint import chance, pick
from vision.labels import FOUR_AND_TWO, THREE_PAIRS


@dataclass(frozen=True)
class Deal:
    printed: dict[Hex, PrintedTile]
    """The starter's three hexes come first."""
    tokens: dict[Hex, Animal]
    landmarks: dict[Hex, Habitat] = field(default_factory=dict)
    expansion: bool = False

    @property
    def landscape(self) -> Landscape:
        return Landscape(
            (
                place,
                Tile(
                    tile.edges,
                    self.tokens.get(place),
                    self.landmarks.get(place),
                    len(tile.accepts) == 1,
                ),
            )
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


def practice_deal(rng: Generator, size: int, *, expansion: bool = False) -> Deal:
    """A landscape with any piece on any tile, so that the network reads rather than guesses."""
    tiles = [
        _expansion_tile(rng) if expansion and chance(rng, 0.8) else pick(rng, HABITAT_TILES)
        for _ in range(size - 3)
    ]
    printed = build(rng, pick(rng, STARTERS), tiles, care=pick(rng, (2, 5, 12, 30)))
    if chance(rng, 0.3):
        printed = _with_a_hole(rng, printed)
    # A landmark is hardest to see on its own habitat, which is where the rules put it.
    landmarks = {
        place: pick(rng, tile.edges if chance(rng, 0.85) else list(Habitat))
        for place, tile in printed.items()
        if expansion and chance(rng, 0.22)
    }
    occupied = pick(rng, (0.5, 0.8, 0.87, 0.87))
    tokens = {
        place: pick(rng, sorted(tile.accepts if chance(rng, 0.3) else Animal))
        for place, tile in printed.items()
        if place not in landmarks and chance(rng, occupied)
    }
    return Deal(printed, tokens, landmarks, expansion)


def _with_a_hole(rng: Generator, printed: dict[Hex, PrintedTile]) -> dict[Hex, PrintedTile]:
    """The tiles with an inner one moved to the edge, which leaves a tile's shape of bare table."""
    inner = [place for place in list(printed)[3:] if set(place.neighbours()) <= printed.keys()]
    if not inner:
        return printed
    hole, outside = pick(rng, inner), pick(rng, sorted(border(printed)))
    return {outside if place == hole else place: tile for place, tile in printed.items()}


def _expansion_tile(rng: Generator) -> PrintedTile:
    """Any tile of a kind that Landmarks has, so that only its mark tells a keystone."""
    plain = [face(habitat) for habitat in Habitat]
    faces, symbols = pick(
        rng,
        [
            (plain, 3),
            (plain, 3),
            *[(FOUR_AND_TWO, 2)] * 5,
            *[(THREE_PAIRS, 1), (THREE_PAIRS, 3)] * 2,
        ],
    )
    animals = rng.permutation(list(Animal))[:symbols]
    return PrintedTile(pick(rng, faces), frozenset(map(Animal, animals)))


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
