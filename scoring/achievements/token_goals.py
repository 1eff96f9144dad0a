"""Goals about which tokens lie where. A typed score can sometimes refute one, never prove it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from models.hexes import border, groups
from models.messages import Message, say, say_count
from models.tiles import Animal, Habitat
from scoring.achievements.goal import NOT_SHOWN, Evidence, Goal, Standing, points_against
from scoring.packing import Shape

_BEST_FOX = 7
"""Points on fox B, the card of the one scenario that asks for it."""
_LONGEST_RUN, _LONGEST_RUN_POINTS = 7, 25
"""On salmon A."""
_LARGEST_HERD, _LARGEST_HERD_POINTS = 8, 28
"""On elk C."""


def tokens_of(animal: Animal, least: int) -> Goal:
    text = say("goal.text", "{least} or more {animal:plural}", least=least, animal=animal)
    return _seen(text, lambda standing: _counts(standing, [animal], least))


def tokens_of_every_species(least: int) -> Goal:
    text = say("goal.text", "{least} or more tokens of every species", least=least)
    return _seen(text, lambda standing: _counts(standing, list(Animal), least))


def tokens_of_one_species(least: int) -> Goal:
    def test(standing: Standing) -> Evidence:
        return _counts(standing, [max(Animal, key=lambda each: len(standing.tokens(each)))], least)

    return _seen(say("goal.text", "{least} or more tokens of one species", least=least), test)


def none_of(animal: Animal) -> Goal:
    def test(standing: Standing) -> Evidence:
        if tokens := standing.tokens(animal):
            return Evidence(False, _listed([_token_count(animal, len(tokens))]), tokens)
        if points := standing.sheet.wildlife[animal].points:
            detail = say(
                "goal.scored",
                "The score for {animal:plural} is {points}.",
                animal=animal,
                points=points,
            )
            return Evidence(False, detail)
        return Evidence(True, _NONE) if standing.landscape else NOT_SHOWN

    return Goal(say("goal.text", "No {animal:plural}", animal=animal), test)


def few_species(most: int) -> Goal:
    def test(standing: Standing) -> Evidence:
        scores = standing.sheet.wildlife
        present = [each for each in Animal if standing.tokens(each) or scores[each].points]
        if len(present) <= most and not standing.landscape:
            return NOT_SHOWN
        rarest = sorted(map(standing.tokens, present), key=len, reverse=True)[most:]
        detail = say_count(
            "goal.species", "{count} species.", "{count} species.", count=len(present)
        )
        return Evidence(len(present) <= most, detail, frozenset().union(*rarest))

    return Goal(say("goal.text", "No more than {most} species", most=most), test)


def species_apart(animal: Animal, other: Animal) -> Goal:
    def test(standing: Standing) -> Evidence:
        touching = standing.tokens(animal) & border(standing.tokens(other))
        return _forbidden(touching, standing.tokens(other) & border(touching))

    return _seen(
        say("goal.text", "No {animal} touches any {other}", animal=animal, other=other), test
    )


def each_touches(animal: Animal, other: Animal) -> Goal:
    def test(standing: Standing) -> Evidence:
        if apart := standing.tokens(animal) - border(standing.tokens(other)):
            return _forbidden(apart)
        return Evidence(True, _NO_EXCEPTION, standing.tokens(animal))

    text = say(
        "goal.text", "Every {animal} touches at least one {other}", animal=animal, other=other
    )
    return _seen(text, test)


def off_habitat(animal: Animal, habitat: Habitat) -> Goal:
    def test(standing: Standing) -> Evidence:
        tiles = standing.landscape
        return _forbidden(
            frozenset(at for at in standing.tokens(animal) if habitat in tiles[at].edges)
        )

    text = say("goal.text", "No {animal} on a tile with {habitat}", animal=animal, habitat=habitat)
    return _seen(text, test)


def empty_keystones() -> Goal:
    def test(standing: Standing) -> Evidence:
        tiles = standing.landscape
        if tiles:
            return _forbidden(frozenset(at for at in tiles.animals() if tiles[at].is_keystone))
        if standing.player.nature_tokens:
            return Evidence(
                False,
                say("goal.nature_earned", "A Nature token is left, so a keystone has an animal."),
            )
        return NOT_SHOWN

    return Goal(say("goal.text", "No animal on any keystone"), test)


def best_foxes(count: int) -> Goal:
    def test(standing: Standing) -> Evidence:
        parts = standing.sheet.wildlife[Animal.FOX].parts
        best = [part for part in parts if part.points == _BEST_FOX]
        detail = say_count(
            "goal.foxes", "{count} fox is worth 7.", "{count} foxes are worth 7.", count=len(best)
        )
        return Evidence(len(best) >= count, detail, frozenset().union(*(p.hexes for p in best)))

    text = say_count(
        "goal.text", "{count} fox that scores 7", "{count} foxes that score 7 each", count=count
    )
    return _full_marks(text, Animal.FOX, count * _BEST_FOX, test)


def longest_run() -> Goal:
    def test(standing: Standing) -> Evidence:
        parts = standing.sheet.wildlife[Animal.SALMON].parts
        return _largest([part.hexes for part in parts if part.points], _LONGEST_RUN)

    text = say("goal.text", "A salmon run of 7 or more")
    return _full_marks(text, Animal.SALMON, _LONGEST_RUN_POINTS, test)


def largest_herd() -> Goal:
    def test(standing: Standing) -> Evidence:
        return _largest(groups(standing.tokens(Animal.ELK)), _LARGEST_HERD)

    text = say("goal.text", "An elk herd of 8 or more")
    return _full_marks(text, Animal.ELK, _LARGEST_HERD_POINTS, test)


_NONE = say("goal.none", "There are none.")
_NO_EXCEPTION = say("goal.no_exception", "No token breaks this.")


def _seen(text: Message, test: Callable[[Standing], Evidence]) -> Goal:
    """A goal that only a landscape can show."""
    return Goal(text, lambda standing: test(standing) if standing.landscape else NOT_SHOWN)


def _full_marks(
    text: Message, animal: Animal, least: int, test: Callable[[Standing], Evidence]
) -> Goal:
    """A goal that would earn at least `least` in the species' row."""

    def tested(standing: Standing) -> Evidence:
        score = standing.sheet.wildlife[animal]
        if not score.is_typed and standing.landscape:
            return test(standing)
        return NOT_SHOWN if score.points >= least else points_against(score.points, least)

    return Goal(text, tested)


def _largest(shapes: Sequence[Shape], least: int) -> Evidence:
    if not shapes:
        return Evidence(False, _NONE)
    largest = max(shapes, key=len)
    detail = say("goal.largest", "The largest has {size}.", size=len(largest))
    return Evidence(len(largest) >= least, detail, largest)


def _counts(standing: Standing, species: Sequence[Animal], least: int) -> Evidence:
    """A miss names only the species that fall short."""
    short = [animal for animal in species if len(standing.tokens(animal)) < least]
    tokens = {animal: standing.tokens(animal) for animal in short or species}
    detail = _listed([_token_count(animal, len(places)) for animal, places in tokens.items()])
    return Evidence(not short, detail, frozenset().union(*tokens.values()))


def _token_count(animal: Animal, count: int) -> Message:
    return say_count(
        "goal.tokens", "{count} {animal}", "{count} {animal:plural}", count=count, animal=animal
    )


def _listed(counts: Sequence[Message]) -> Message:
    return say("goal.token_counts", "The landscape has {tokens}.", tokens=tuple(counts))


def _forbidden(tokens: Shape, others_to_light: Shape = frozenset()) -> Evidence:
    if not tokens:
        return Evidence(True, _NO_EXCEPTION)
    detail = say_count(
        "goal.exceptions",
        "{count} token breaks this.",
        "{count} tokens break this.",
        count=len(tokens),
    )
    return Evidence(False, detail, tokens | others_to_light)
