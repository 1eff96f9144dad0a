"""Which looks at a landscape are worth their room."""

from __future__ import annotations

from collections.abc import Sequence

from models.joined import Look
from vision.looks.joining import join

MOST_LOOKS = 4


def worth_keeping(looks: Sequence[Look]) -> list[int]:
    """The indexes of at most four looks that show as much as all do. `looks` is oldest first.

    The newest adds nothing if it is not among them.
    """

    def sure_tiles(numbers: list[int]) -> int:
        return sum(not read.doubtful for read in join([looks[n] for n in numbers]).reading.tiles)

    kept = list(range(len(looks)))
    while len(kept) > 1:
        fewer = max(([n for n in kept if n != out] for out in reversed(kept)), key=sure_tiles)
        if len(kept) <= MOST_LOOKS and sure_tiles(fewer) < sure_tiles(kept):
            break
        kept = fewer
    return kept
