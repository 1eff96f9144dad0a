"""The two cards that score every species alike, by the size of its groups."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from models.game import Variant
from scoring.cards.card import Card, Wildlife
from scoring.points import Part, from_table


def by_group_size(table: tuple[int, ...], wildlife: Wildlife) -> Iterator[Part]:
    for group in wildlife.groups():
        reason = f"group of {len(group)}" if len(group) > 1 else f"a lone {wildlife.species}"
        yield Part(reason, from_table(table, len(group)), group)


VARIANT_CARDS = {
    Variant.FAMILY: Card(
        "Family",
        "Groups of 1, 2, 3+ of any species earn 2, 5, 9.",
        partial(by_group_size, (2, 5, 9)),
    ),
    Variant.INTERMEDIATE: Card(
        "Intermediate",
        "Groups of 2, 3, 4+ of any species earn 5, 8, 12.",
        partial(by_group_size, (0, 5, 8, 12)),
    ),
}
