"""The two cards that score every species alike, by the size of its groups."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from models.game import Variant
from models.messages import say
from scoring.cards.card import Card, Wildlife, by_size
from scoring.points import Part, from_table

_FAMILY = (2, 5, 9)
_INTERMEDIATE = (0, 5, 8, 12)


def by_group_size(table: tuple[int, ...], wildlife: Wildlife) -> Iterator[Part]:
    for group in wildlife.groups():
        if len(group) > 1:
            reason = say("group.size", "group of {size}", size=len(group))
        else:
            reason = say("group.lone", "a lone {animal}", animal=wildlife.species)
        yield Part(reason, from_table(table, len(group)), group)


VARIANT_CARDS = {
    Variant.FAMILY: Card(
        say("card.name", "Family"),
        say("card.rule", "For every species, groups of 1, 2 or 3 and more score 2, 5 or 9."),
        partial(by_group_size, _FAMILY),
        awards=by_size(_FAMILY),
    ),
    Variant.INTERMEDIATE: Card(
        say("card.name", "Intermediate"),
        say("card.rule", "For every species, groups of 2, 3 or 4 and more score 5, 8 or 12."),
        partial(by_group_size, _INTERMEDIATE),
        awards=by_size(_INTERMEDIATE),
    ),
}
