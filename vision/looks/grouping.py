"""Sorts looks by the landscape that they show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from models.joined import Look
from vision.looks.comparing import Verdict, compare


@dataclass(frozen=True)
class Group:
    """The looks at one landscape."""

    looks: Mapping[int, Look]
    """By their indexes in what was sorted, and all on the grid of the first."""
    may_repeat: tuple[int, ...] = ()
    """The earlier groups that cannot be told from this one."""


def group_looks(looks: Sequence[Look]) -> list[Group]:
    """One group for each landscape, in the order in which they first appear."""
    groups: list[dict[int, Look]] = []
    for number, look in enumerate(looks):
        for group in groups:
            found = compare(list(group.values()), [look])
            if found.verdict is Verdict.SAME:
                group[number] = look.moved(found.alignment)
                break
        else:
            groups.append({number: look})
    lists = [list(group.values()) for group in groups]
    return [
        Group(
            group,
            tuple(
                n for n in range(at) if compare(lists[n], lists[at]).verdict != Verdict.DIFFERENT
            ),
        )
        for at, group in enumerate(groups)
    ]
