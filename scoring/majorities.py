"""Bonuses for the largest corridors of one habitat."""

from __future__ import annotations

from collections.abc import Sequence

_SOLO_SIZE = 7


def majority_bonus(size: int, rivals: Sequence[int]) -> tuple[int, str]:
    """The bonus for a corridor of this size against the other players', and the reason."""
    if size == 0:
        return 0, "no corridor"
    if not rivals:
        if size >= _SOLO_SIZE:
            return 2, f"solo corridor of {_SOLO_SIZE} or more"
        return 0, f"a solo corridor needs {_SOLO_SIZE} tiles"
    ahead, level = sum(rival > size for rival in rivals), rivals.count(size)
    head_to_head = len(rivals) == 1
    if not ahead and not level:
        return (2 if head_to_head else 3), "largest corridor"
    if not ahead:
        return (2 if level == 1 and not head_to_head else 1), f"{level + 1} players tie for largest"
    if head_to_head or ahead > 1:
        return 0, f"{size} against the largest corridor's {max(rivals)}"
    return (0, "a tie for second pays nothing") if level else (1, "second largest corridor")
