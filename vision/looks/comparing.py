"""Whether two sets of looks show one landscape, and how their grids lie on each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from models.alignment import Alignment
from models.hexes import Hex
from models.joined import Look
from vision.looks.joining import join


class Verdict(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True, slots=True)
class Comparison:
    verdict: Verdict
    alignment: Alignment
    """The likeliest way for the second set's shared grid to lie on the first's."""
    evidence: float
    """The log of the odds on one landscape, lying that way."""


def compare(known: Sequence[Look], new: Sequence[Look]) -> Comparison:
    """Each argument holds looks at one landscape. `look.moved(alignment)` brings a new one over."""
    ours, theirs = join(known).reading.landscape, join(new).reading.landscape
    votes = Counter(
        Alignment(way.turn, Hex(at.q - place.q, at.r - place.r), way.mirrored)
        for way in (Alignment(turn, mirrored=flip) for flip in (False, True) for turn in range(6))
        for place, tile in [(way.place(at), way.tile(tile)) for at, tile in theirs.items()]
        for at, own in ours.items()
        if own == tile
    )
    alignment, count = max(votes.items(), key=lambda it: it[1], default=(Alignment(), 0))
    verdict = Verdict.SAME if count > 5 else Verdict.CANNOT_TELL if count > 3 else Verdict.DIFFERENT
    return Comparison(verdict, alignment, count)
