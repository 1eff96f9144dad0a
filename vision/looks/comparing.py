"""Whether two sets of looks show one landscape, and how their grids lie on each other."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from models.alignment import Alignment
from models.joined import Look
from vision.looks.fitting import Pattern, best_fits
from vision.looks.joining import join
from vision.looks.witness import Witness, witnesses

# In log odds. A tile that two looks read alike gives about 5, and one that differs takes 6 away.
_SURELY_SAME, _POSSIBLY_SAME = 14, 7
# The best fit must beat the next by this much, or the looks might be joined the wrong way round.
_CLEAR_LEAD = 4
# A tile where the other look sees bare table keeps these odds: it may have been laid since.
_LEAST_ODDS = 0.08
# With more than this share of their sure tiles changed, looks are not joined unasked.
_MOST_CHANGED = 0.4
# Bare table is weighed for this many fits, and none that is this far behind the best.
_FITS_WEIGHED, _OUT_OF_REACH = 3, 40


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
    """The log of how much better one landscape, lying that way, explains the tiles than two."""


def compare(known: Sequence[Look], new: Sequence[Look]) -> Comparison:
    """Each argument holds looks at one landscape. `look.moved(alignment)` brings a new one over."""
    return LookSet(known).compare(LookSet(new))


class LookSet:
    """Looks at one landscape, made ready for any number of comparisons."""

    def __init__(self, looks: Sequence[Look]) -> None:
        self._looks, self._reading = looks, join(looks).reading
        self._tiles = {read.place: read for read in self._reading.tiles}

    def compare(self, new: LookSet) -> Comparison:
        if not (self._tiles and new._tiles):
            return Comparison(Verdict.DIFFERENT, Alignment(), -math.inf)
        fits = best_fits(self._pattern, new._pattern, _FITS_WEIGHED)
        weighed = [
            (evidence - self._against(new, way) - new._against(self, way.inverse()), way)
            for evidence, way in fits
            if evidence >= max(_POSSIBLY_SAME, fits[0][0] - _OUT_OF_REACH)
        ]
        (evidence, way), *others = sorted(weighed, reverse=True) or fits
        if evidence < _POSSIBLY_SAME and not self._is_twin(new, way):
            return Comparison(Verdict.DIFFERENT, way, evidence)
        is_plain = all(evidence - other >= _CLEAR_LEAD for other, _ in others)
        is_same = evidence >= _SURELY_SAME and is_plain and not self._has_changed(new, way)
        return Comparison(Verdict.SAME if is_same else Verdict.CANNOT_TELL, way, evidence)

    def _against(self, new: LookSet, way: Alignment) -> float:
        """The evidence of the new tiles that would lie where these looks see bare table."""
        beyond = {way.place(place): read for place, read in new._tiles.items()}
        odds = (
            (min(look.odds_of_a_tile(place) for look in self._witnesses), read.confidence)
            for place, read in beyond.items()
            if place not in self._tiles
        )
        return sum(-math.log(max(each, _LEAST_ODDS)) * trust for each, trust in odds if each < 1)

    def _is_twin(self, new: LookSet, way: Alignment) -> bool:
        """Whether all tiles agree. A bare starter has too few of them to give much evidence."""
        return len(self._tiles) == len(new._tiles) and all(
            (own := self._tiles.get(way.place(place))) and own.tile == way.tile(read.tile)
            for place, read in new._tiles.items()
        )

    def _has_changed(self, new: LookSet, way: Alignment) -> bool:
        changed = [
            own.tile != way.tile(read.tile)
            for place, read in new._tiles.items()
            if (own := self._tiles.get(way.place(place))) and not (own.doubtful or read.doubtful)
        ]
        return sum(changed) > max(_MOST_CHANGED * len(changed), 1)

    @cached_property
    def _pattern(self) -> Pattern:
        return Pattern.of(self._reading)

    @cached_property
    def _witnesses(self) -> list[Witness]:
        return witnesses(self._looks)
