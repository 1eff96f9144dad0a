"""The expansion's 60 landmark cards: letters A to L for each habitat."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from models.errors import InputError
from models.landscape import Landscape
from models.messages import Message, say, say_count
from models.tiles import Animal, Habitat
from scoring.corridors import corridor_name, corridors
from scoring.packing import Shape
from scoring.points import Part, Score

# The species of cards A, B and C, then the two of card D.
_SPECIES = {
    Habitat.MOUNTAIN: (Animal.HAWK, Animal.BEAR, Animal.ELK, Animal.FOX, Animal.SALMON),
    Habitat.FOREST: (Animal.BEAR, Animal.ELK, Animal.FOX, Animal.HAWK, Animal.SALMON),
    Habitat.PRAIRIE: (Animal.ELK, Animal.FOX, Animal.SALMON, Animal.HAWK, Animal.BEAR),
    Habitat.WETLAND: (Animal.FOX, Animal.SALMON, Animal.HAWK, Animal.BEAR, Animal.ELK),
    Habitat.RIVER: (Animal.SALMON, Animal.HAWK, Animal.BEAR, Animal.ELK, Animal.FOX),
}

# All that each letter can earn with 24 tiles and 20 animals.
_PAYS: dict[str | None, Sequence[int]] = {
    **dict.fromkeys("ABCD", range(21)),
    "E": range(6),
    "F": range(0, 31, 3),
    "G": range(25),
    "H": range(0, 25, 2),
    "I": [0],
    "J": [0],
    "K": range(6),
    "L": [3],
}


@dataclass(frozen=True, slots=True)
class _Card:
    rule: Message
    score: Callable[[Landscape, Habitat], Score]


def landmark_rule(habitat: Habitat, letter: str) -> Message:
    """The card's rule, in a line."""
    return _card(habitat, letter).rule


def landmark_name(habitat: Habitat, letter: str | None) -> Message:
    """Such as "Forest card B". Points may be typed for a card whose letter is not known."""
    if letter is None:
        return say("landmark.unnamed", "{habitat:title} card", habitat=habitat)
    return say("landmark.name", "{habitat:title} card {letter}", habitat=habitat, letter=letter)


def score_landmark(landscape: Landscape, habitat: Habitat, letter: str) -> Score:
    score = _card(habitat, letter).score(landscape, habitat)
    nothing = Part(say("landmark.nothing", "nothing scores on this card"), 0)
    return naming_the_card(replace(score, parts=score.parts or (nothing,)), habitat, letter)


def naming_the_card(score: Score, habitat: Habitat, letter: str | None) -> Score:
    """The score with the card named in each reason, since a player's cards share one row."""
    card = landmark_name(habitat, letter)
    parts = (
        replace(it, reason=say("landmark.part", "{card}: {reason}", card=card, reason=it.reason))
        for it in score.parts
    )
    return replace(score, parts=tuple(parts))


def can_pay_landmark(letter: str | None, points: int) -> bool:
    """Whether the card, or with no letter any card, can earn this."""
    return points in _PAYS.get(letter, range(max(_PAYS["F"]) + 1))


def needs_a_landscape(letter: str) -> bool:
    """The card's points are not the same for everybody."""
    return len(_PAYS.get(letter, ())) != 1


def _card(habitat: Habitat, letter: str) -> _Card:
    if letter not in _CARDS[habitat]:
        raise InputError(
            say(
                "landmark.unknown",
                "There is no {habitat} landmark card {letter}. The cards are A to L.",
                habitat=habitat,
                letter=letter,
            )
        )
    return _CARDS[habitat][letter]


def _for_tokens(habitat: Habitat, *species: Animal) -> _Card:
    def score(landscape: Landscape, habitat: Habitat) -> Score:
        return Score.of(_tokens_on(landscape, habitat, animal) for animal in species)

    text = say(
        "landmark.rule",
        "1 point for each {animals:or} on {habitat}.",
        animals=species,
        habitat=habitat,
    )
    return _Card(text, score)


def _tokens_on(landscape: Landscape, habitat: Habitat, animal: Animal) -> Part:
    places = frozenset(
        at for at, tile in landscape.items() if tile.animal is animal and habitat in tile.edges
    )
    reason = say_count(
        "landmark.tokens",
        "{count} {animal} on {habitat}",
        "{count} {animal:plural} on {habitat}",
        count=len(places),
        animal=animal,
        habitat=habitat,
    )
    return Part(reason, len(places), places)


def _species_on_the_largest(landscape: Landscape, habitat: Habitat) -> Score:
    animals, areas = landscape.animals(), corridors(landscape, habitat)

    def score(area: Shape) -> Part:
        occupied = area.intersection(animals)
        count = len({animals[place] for place in occupied})
        reason = say_count(
            "landmark.species",
            "{count} species on the largest corridor",
            "{count} species on the largest corridor",
            count=count,
        )
        return Part(reason, count, occupied, area - occupied)

    tied = Score.of(score(area) for area in areas if len(area) == len(areas[0])).parts
    if not tied or tied[0].points == tied[-1].points:
        return Score(tied[:1])
    note = say(
        "doubt.tied_corridors",
        "Uncertain rule: of the corridors that tie for largest, the best is taken; "
        "the worst gives {other}. Type over this score if you play otherwise.",
        other=tied[-1].points,
    )
    return Score(tied[:1], note)


def _keystone_pairs(landscape: Landscape, habitat: Habitat) -> Score:
    keystones = sorted(
        place
        for place, tile in landscape.items()
        if tile.animal and tile.is_keystone and habitat in tile.edges
    )
    pair = say("landmark.keystone_pair", "two keystones with animals")
    parts = [
        Part(pair, 3, frozenset(two)) for two in zip(keystones[::2], keystones[1::2], strict=False)
    ]
    if len(keystones) % 2:
        odd = say("landmark.odd_keystone", "a keystone left over from the pairs")
        parts.append(Part(odd, 0, frozenset(keystones[-1:])))
    return Score.of(parts)


def _every_corridor(landscape: Landscape, habitat: Habitat) -> Score:
    return Score.of(_each(corridors(landscape, habitat), 1))


def _longer_corridors(landscape: Landscape, habitat: Habitat) -> Score:
    areas = corridors(landscape, habitat)
    parts = list(_each((area for area in areas if len(area) > 1), 2))
    if singles := frozenset().union(*(area for area in areas if len(area) == 1)):
        reason = say_count(
            "landmark.singles",
            "{count} corridor of one tile",
            "{count} corridors of one tile",
            count=len(singles),
        )
        parts.append(Part(reason, 0, singles))
    return Score.of(parts)


def _each(areas: Iterable[Shape], points: int) -> Iterator[Part]:
    return (Part(corridor_name(area), points, area) for area in areas)


def _few_corridors(landscape: Landscape, habitat: Habitat) -> Score:
    if not (areas := corridors(landscape, habitat)):
        return Score(())
    reason = say_count(
        "landmark.few_corridors",
        "6 points, minus 1 for {count} corridor",
        "6 points, minus 1 for each of {count} corridors",
        count=len(areas),
    )
    return Score.of([Part(reason, max(0, 6 - len(areas)), frozenset().union(*areas))])


def _flat(points: int, reason: Message) -> Callable[[Landscape, Habitat], Score]:
    def score(landscape: Landscape, habitat: Habitat) -> Score:
        piece = frozenset(place for place, tile in landscape.items() if tile.landmark is habitat)
        return Score.of([Part(reason, points, piece)])

    return score


def _cards(habitat: Habitat) -> dict[str, _Card]:
    first, second, third, *last_two = _SPECIES[habitat]
    enlarging = _flat(0, say("landmark.enlarges", "it adds to the corridor’s points instead"))
    return {
        "A": _for_tokens(habitat, first),
        "B": _for_tokens(habitat, second),
        "C": _for_tokens(habitat, third),
        "D": _for_tokens(habitat, *last_two),
        "E": _Card(
            say(
                "landmark.rule",
                "1 point for each species on your largest {habitat} corridor.",
                habitat=habitat,
            ),
            _species_on_the_largest,
        ),
        "F": _Card(
            say(
                "landmark.rule",
                "3 points for every two {habitat} keystones that have an animal.",
                habitat=habitat,
            ),
            _keystone_pairs,
        ),
        "G": _Card(
            say(
                "landmark.rule",
                "1 point for each {habitat} corridor, even a single tile.",
                habitat=habitat,
            ),
            _every_corridor,
        ),
        "H": _Card(
            say(
                "landmark.rule",
                "2 points for each {habitat} corridor of 2 or more tiles.",
                habitat=habitat,
            ),
            _longer_corridors,
        ),
        "I": _Card(
            say(
                "landmark.rule",
                "Your two largest {habitat} corridors count as one.",
                habitat=habitat,
            ),
            enlarging,
        ),
        "J": _Card(
            say(
                "landmark.rule",
                "Your largest {habitat} corridor counts 2 tiles more.",
                habitat=habitat,
            ),
            enlarging,
        ),
        "K": _Card(
            say("landmark.rule", "6 points, minus 1 for each {habitat} corridor.", habitat=habitat),
            _few_corridors,
        ),
        "L": _Card(
            say("landmark.rule", "3 points."), _flat(3, say("landmark.flat", "always worth 3"))
        ),
    }


_CARDS = {habitat: _cards(habitat) for habitat in Habitat}
LANDMARK_LETTERS = "".join(_CARDS[Habitat.FOREST])
