"""Bears score in groups, mostly of an exact size."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from models.hexes import border
from models.messages import Message, say, say_count
from models.tiles import Animal, Habitat
from scoring.cards.card import Card, Wildlife, by_size, each, once
from scoring.packing import Shape
from scoring.points import Part, Score, from_table

_PAIRS = (4, 11, 19, 27)
_MOTHERS = (0, 0, 10)
_FAMILIES, _ALL_THREE_SIZES = (2, 5, 8), 3
_BIG_GROUPS = (0, 5, 8, 13)
_LONER = 3
_IN_COMPANY = 12
_FOREST_PAIRS = (5, 12, 20, 29)


def mating_pairs(bears: Wildlife) -> Iterator[Part]:
    groups = bears.groups()
    if pairs := [group for group in groups if len(group) == 2]:
        reason = say_count("bear.pairs", "{count} pair", "{count} pairs", count=len(pairs))
        yield Part(reason, from_table(_PAIRS, len(pairs)), frozenset().union(*pairs))
    yield from (_wrong_size(group, 2) for group in groups if len(group) != 2)


def mother_and_cubs(bears: Wildlife) -> Iterator[Part]:
    return _by_size(bears, _MOTHERS, 3)


def families(bears: Wildlife) -> Iterator[Part]:
    yield from _by_size(bears, _FAMILIES, _between(1, 3))
    example_of_size = {len(group): group for group in bears.groups() if len(group) <= 3}
    if len(example_of_size) == 3:
        examples = frozenset().union(*example_of_size.values())
        yield Part(say("bear.all_sizes", "all three sizes"), _ALL_THREE_SIZES, helpers=examples)


def big_groups(bears: Wildlife) -> Iterator[Part]:
    return _by_size(bears, _BIG_GROUPS, _between(2, 4))


def on_the_edge(bears: Wildlife) -> Iterator[Part]:
    for group in bears.groups():
        if len(group) > 1:
            yield _wrong_size(group, 1)
        elif all(place in bears.tiles for place in border(group)):
            yield Part(say("bear.enclosed", "a lone bear with tiles on all six sides"), 0, group)
        else:
            yield Part(say("bear.on_the_edge", "lone bear on the edge"), _LONER, group)


def in_company(bears: Wildlife) -> Iterator[Part]:
    for group in bears.groups():
        beside = bears.around(group)
        missing = tuple(other for other in Animal if other not in (Animal.BEAR, *beside.values()))
        if len(group) < 3:
            yield _wrong_size(group, say("bear.three_or_more", "3 or more"))
        elif missing:
            reason = say(
                "bear.company_missing",
                "a group of {size} that touches no {missing:or}",
                size=len(group),
                missing=missing,
            )
            yield Part(reason, 0, group)
        else:
            reason = say("bear.company", "group of {size} beside every species", size=len(group))
            yield Part(reason, _IN_COMPANY, group, frozenset(beside))


def forest_pairs(bears: Wildlife) -> Iterator[Part]:
    pairs = []
    for group in bears.groups():
        if len(group) != 2:
            yield _wrong_size(group, 2)
        elif bears.on(Habitat.FOREST, group):
            pairs.append(group)
        else:
            yield Part(say("bear.off_forest", "a pair with neither bear on forest"), 0, group)
    if pairs:
        reason = say_count(
            "bear.forest_pairs",
            "{count} pair on forest",
            "{count} pairs on forest",
            count=len(pairs),
        )
        yield Part(reason, from_table(_FOREST_PAIRS, len(pairs)), frozenset().union(*pairs))


def _doubt_about_four_pairs(score: Score) -> str:
    if score.points != _FOREST_PAIRS[-1]:
        return ""
    return say(
        "doubt.bear_g",
        "Uncertain rule: four pairs may earn 28 instead of 29. "
        "Check your card, and type over this score if so.",
    )


def _by_size(bears: Wildlife, table: Sequence[int], sizes: int | Message) -> Iterator[Part]:
    for group in bears.groups():
        if len(group) <= len(table) and (points := table[len(group) - 1]):
            yield Part(say("group.size", "group of {size}", size=len(group)), points, group)
        else:
            yield _wrong_size(group, sizes)


def _between(least: int, most: int) -> Message:
    return say("bear.range", "{least} to {most}", least=least, most=most)


def _wrong_size(group: Shape, sizes: int | Message) -> Part:
    if len(group) == 1:
        reason = say("bear.lone", "a lone bear, but a group must have {sizes}", sizes=sizes)
    else:
        reason = say(
            "bear.wrong_size",
            "{size} bears together, but a group must have {sizes}",
            size=len(group),
            sizes=sizes,
        )
    return Part(reason, 0, group)


CARDS = {
    "A": Card(
        say("card.name", "Mating Pairs"),
        say(
            "card.rule",
            "Count the groups of exactly two bears. 1, 2, 3 or 4 pairs score 4, 11, 19 or 27.",
        ),
        mating_pairs,
        awards=once(_PAIRS),
    ),
    "B": Card(
        say("card.name", "Mother and Cubs"),
        say("card.rule", "Each group of exactly three bears scores 10."),
        mother_and_cubs,
        awards=by_size(_MOTHERS),
    ),
    "C": Card(
        say("card.name", "Families"),
        say(
            "card.rule", "Groups of 1, 2 or 3 bears score 2, 5 or 8. Having all three sizes adds 3."
        ),
        families,
        awards=(*by_size(_FAMILIES), (1 + 2 + 3, sum(_FAMILIES) + _ALL_THREE_SIZES)),
    ),
    "D": Card(
        say("card.name", "Big Groups"),
        say("card.rule", "Groups of 2, 3 or 4 bears score 5, 8 or 13."),
        big_groups,
        awards=by_size(_BIG_GROUPS),
    ),
    "E": Card(
        say("card.name", "On the Edge"),
        say("card.rule", "Each lone bear scores 3, unless it has tiles on all six sides."),
        on_the_edge,
        awards=each(1, [_LONER]),
    ),
    "F": Card(
        say("card.name", "In Company"),
        say(
            "card.rule",
            "Each group of 3 or more bears that touches all four other species scores 12.",
        ),
        in_company,
        awards=each(3, [_IN_COMPANY]),
    ),
    "G": Card(
        say("card.name", "Forest Pairs"),
        say(
            "card.rule",
            "Count the pairs with a bear on forest. 1, 2, 3 or 4 pairs score 5, 12, 20 or 29.",
        ),
        forest_pairs,
        doubt=_doubt_about_four_pairs,
        awards=once(_FOREST_PAIRS),
    ),
}
