"""Foxes score for what lies around them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from models.hexes import Hex
from models.messages import say, say_count
from models.tiles import Animal
from scoring.cards.card import Card, Wildlife, each
from scoring.packing import Shape, best_packing
from scoring.points import Part, from_table

_DOUBLES = (3, 5, 7)
_DUOS = (5, 7, 9, 11)
_CROWDS = (0, 0, 0, 2, 2, 4)
_TWO_SPECIES = 4


def nearby_animals(foxes: Wildlife) -> Iterator[Part]:
    for fox in _one_by_one(foxes):
        beside = foxes.around(fox)
        species = len(set(beside.values()))
        yield Part(_beside_species(species), species, fox, frozenset(beside))


def nearby_pairs(foxes: Wildlife) -> Iterator[Part]:
    for fox in _one_by_one(foxes):
        if doubles := _doubles(foxes, fox):
            reason = say_count(
                "fox.doubles",
                "fox beside a pair of {count} species",
                "fox beside pairs of {count} species",
                count=len(doubles),
            )
            yield Part(reason, from_table(_DOUBLES, len(doubles)), fox, frozenset().union(*doubles))
        else:
            yield Part(
                say("fox.no_doubles", "fox with no pair of another species beside it"), 0, fox
            )


def nearby_related(foxes: Wildlife) -> Iterator[Part]:
    for fox in _one_by_one(foxes):
        if others := _other_species(foxes, fox):
            species, places = max(others.items(), key=lambda item: len(item[1]))
            reason = say_count(
                "fox.related",
                "fox beside {count} {animal}",
                "fox beside {count} {animal:plural}",
                count=len(places),
                animal=species,
            )
            yield Part(reason, len(places), fox, frozenset(places))
        else:
            yield Part(say("fox.no_others", "fox beside no other species"), 0, fox)


def dynamic_duos(foxes: Wildlife) -> Iterator[Part]:
    own = foxes.own
    touching = {
        frozenset((fox, other)) for fox in own for other in own.intersection(fox.neighbours())
    }
    doubles = {pair: _doubles(foxes, pair) for pair in touching}
    points = {pair: from_table(_DUOS, len(found)) for pair, found in doubles.items() if found}
    pairs = best_packing(points)
    for pair in pairs:
        reason = say_count(
            "fox.duo",
            "two foxes beside a pair of {count} species",
            "two foxes beside pairs of {count} species",
            count=len(doubles[pair]),
        )
        yield Part(reason, points[pair], pair, frozenset().union(*doubles[pair]))
    if unpaired := own.difference(*pairs):
        reason = say_count(
            "fox.unpaired",
            "{count} fox in no pair that scores",
            "{count} foxes in no pair that scores",
            count=len(unpaired),
        )
        yield Part(reason, 0, unpaired)


def in_a_crowd(foxes: Wildlife) -> Iterator[Part]:
    for fox in _one_by_one(foxes):
        beside = frozenset(foxes.around(fox))
        reason = say_count(
            "fox.crowd",
            "fox beside {count} animal",
            "fox beside {count} animals",
            count=len(beside),
        )
        yield Part(reason, from_table(_CROWDS, len(beside)), fox, beside)


def two_species(foxes: Wildlife) -> Iterator[Part]:
    for fox in _one_by_one(foxes):
        beside = foxes.around(fox)
        species = len(set(beside.values()))
        points = _TWO_SPECIES if species == 2 else 0
        yield Part(_beside_species(species), points, fox, frozenset(beside))


def nearby_habitats(foxes: Wildlife) -> Iterator[Part]:
    for fox in sorted(foxes.own):
        facing = {
            place: foxes.tiles[place].edges[edge - 3]
            for edge, place in enumerate(fox.neighbours())
            if place in foxes.tiles
        }
        count = len(set(facing.values()))
        reason = say_count(
            "fox.habitats", "fox beside {count} habitat", "fox beside {count} habitats", count=count
        )
        yield Part(reason, count, frozenset([fox]), frozenset(facing))


def _one_by_one(foxes: Wildlife) -> list[Shape]:
    return [frozenset([fox]) for fox in sorted(foxes.own)]


def _beside_species(count: int) -> str:
    if not count:
        return say("fox.no_species", "fox with no animal beside it")
    return say_count(
        "fox.species", "fox beside {count} species", "fox beside {count} species", count=count
    )


def _other_species(foxes: Wildlife, places: Shape) -> dict[Animal, list[Hex]]:
    found: dict[Animal, list[Hex]] = defaultdict(list)
    for place, animal in foxes.around(places).items():
        if animal is not Animal.FOX:
            found[animal].append(place)
    return found


def _doubles(foxes: Wildlife, places: Shape) -> list[list[Hex]]:
    return [same for same in _other_species(foxes, places).values() if len(same) > 1]


CARDS = {
    "A": Card(
        say("card.name", "Nearby Animals"),
        say("card.rule", "Each fox scores 1 for each different species beside it, foxes included."),
        nearby_animals,
        awards=each(1, range(1, 6)),
    ),
    "B": Card(
        say("card.name", "Nearby Pairs"),
        say(
            "card.rule",
            "Each fox scores 3, 5 or 7 for having 1, 2 or 3 pairs of other species beside it.",
        ),
        nearby_pairs,
        awards=each(1, _DOUBLES),
    ),
    "C": Card(
        say("card.name", "Nearby Related"),
        say(
            "card.rule",
            "For each fox, pick one other species. Score 1 for each of those animals beside it.",
        ),
        nearby_related,
        awards=each(1, range(1, 7)),
    ),
    "D": Card(
        say("card.name", "Dynamic Duos"),
        say(
            "card.rule",
            "Two foxes together score 5, 7, 9 or 11 for 1 to 4 pairs of other species beside them.",
        ),
        dynamic_duos,
        awards=each(2, _DUOS),
    ),
    "E": Card(
        say("card.name", "In a Crowd"),
        say("card.rule", "Each fox scores 2 with 4 or 5 animals beside it, or 4 with 6 animals."),
        in_a_crowd,
        awards=each(1, _CROWDS),
    ),
    "F": Card(
        say("card.name", "Two Species"),
        say("card.rule", "Each fox scores 4 if exactly two species are beside it, foxes included."),
        two_species,
        awards=each(1, [_TWO_SPECIES]),
    ),
    "G": Card(
        say("card.name", "Nearby Habitats"),
        say("card.rule", "Each fox scores 1 for each different habitat that touches its tile."),
        nearby_habitats,
        awards=each(1, range(1, 6)),
    ),
}
