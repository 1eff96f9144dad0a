"""Foxes score for the animals around them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from models.hexes import Hex
from models.tiles import Animal
from scoring.cards.card import Card, Wildlife
from scoring.packing import Shape, best_packing
from scoring.points import Part, counted, from_table


def nearby_animals(foxes: Wildlife) -> Iterator[Part]:
    for fox in _each(foxes):
        beside = foxes.around(fox)
        species = len(set(beside.values()))
        yield Part(f"fox beside {species or 'no'} species", species, fox, frozenset(beside))


def nearby_pairs(foxes: Wildlife) -> Iterator[Part]:
    return (_by_doubles(foxes, fox, "fox", (3, 5, 7)) for fox in _each(foxes))


def nearby_related(foxes: Wildlife) -> Iterator[Part]:
    for fox in _each(foxes):
        if others := _other_species(foxes, fox):
            species, places = max(others.items(), key=lambda item: len(item[1]))
            reason = f"fox beside {counted(len(places), f'{species} token')}"
            yield Part(reason, len(places), fox, frozenset(places))
        else:
            yield Part("fox beside no other species", 0, fox)


def dynamic_duos(foxes: Wildlife) -> Iterator[Part]:
    own = foxes.own
    touching = {
        frozenset((fox, other)) for fox in own for other in own.intersection(fox.neighbours())
    }
    parts = {pair: _by_doubles(foxes, pair, "pair", (5, 7, 9, 11)) for pair in touching}
    pairs = best_packing({pair: part.points for pair, part in parts.items() if part.points})
    yield from (parts[pair] for pair in pairs)
    if unpaired := own.difference(*pairs):
        yield Part(f"{counted(len(unpaired), 'fox', 'foxes')} in no pair that scores", 0, unpaired)


def _each(foxes: Wildlife) -> list[Shape]:
    return [frozenset([fox]) for fox in sorted(foxes.own)]


def _other_species(foxes: Wildlife, places: Shape) -> dict[Animal, list[Hex]]:
    found: dict[Animal, list[Hex]] = defaultdict(list)
    for place, animal in foxes.around(places).items():
        if animal is not Animal.FOX:
            found[animal].append(place)
    return found


def _by_doubles(foxes: Wildlife, places: Shape, name: str, table: tuple[int, ...]) -> Part:
    doubles = [same for same in _other_species(foxes, places).values() if len(same) > 1]
    reason = f"{name} beside {len(doubles) or 'no'} doubled species"
    return Part(reason, from_table(table, len(doubles)), places, frozenset().union(*doubles))


CARDS = {
    "A": Card("Nearby Animals", "Each fox earns 1 for each species beside it.", nearby_animals),
    "B": Card(
        "Nearby Pairs", "A fox beside two each of 1, 2, 3 other species: 3, 5, 7.", nearby_pairs
    ),
    "C": Card(
        "Nearby Related",
        "Each fox earns 1 a token of its commonest other neighbour.",
        nearby_related,
    ),
    "D": Card(
        "Dynamic Duos",
        "Two foxes beside two each of 1 to 4 other species: 5, 7, 9, 11.",
        dynamic_duos,
    ),
}
