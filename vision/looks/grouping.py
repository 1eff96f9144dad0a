"""Sorts looks by the landscape that they show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from models.joined import Look
from vision.looks.comparing import Comparison, LookSet, Verdict
from vision.looks.witness import witnesses


@dataclass(frozen=True)
class Group:
    """The looks at one landscape."""

    looks: Mapping[int, Look]
    """By their indexes in what was sorted, and all on the grid of the first."""
    may_repeat: tuple[int, ...] = ()
    """The earlier groups that cannot be told from this one."""


class _Pile(LookSet):
    def __init__(self, looks: dict[int, Look]) -> None:
        super().__init__(list(looks.values()))
        self.looks = looks


def group_looks(looks: Sequence[Look]) -> list[Group]:
    """One group for each landscape, in the order in which they first appear."""
    compared = cache(LookSet.compare)
    piles: list[_Pile] = []

    def best_match(new: _Pile) -> tuple[_Pile, Comparison] | None:
        found = ((pile, compared(pile, new)) for pile in piles)
        same = (it for it in found if it[1].verdict is Verdict.SAME)
        return max(same, key=lambda it: it[1].evidence, default=None)

    # The best come first, so that the order given decides nothing.
    for each in witnesses(looks):
        new = _Pile({each.number: each.look})
        while match := best_match(new):  # A look may bridge two halves.
            pile, found = match
            piles.remove(pile)
            new = _Pile(pile.looks | {n: it.moved(found.alignment) for n, it in new.looks.items()})
        piles.append(new)

    def cannot_tell(*pair: _Pile) -> bool:
        return compared(*sorted(pair, key=piles.index)).verdict is not Verdict.DIFFERENT

    seated = sorted(piles, key=lambda pile: min(pile.looks))
    return [
        Group(
            _on_the_first_grid(pile.looks, looks[min(pile.looks)]),
            tuple(seat for seat in range(at) if cannot_tell(seated[seat], pile)),
        )
        for at, pile in enumerate(seated)
    ]


def _on_the_first_grid(looks: dict[int, Look], first: Look) -> dict[int, Look]:
    back = looks[min(looks)].alignment.inverse().then(first.alignment)
    return {number: looks[number].moved(back) for number in sorted(looks)}
