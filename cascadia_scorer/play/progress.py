"""How far the scan of one landscape has come."""

from __future__ import annotations

from dataclasses import dataclass

from models.hexes import Hex
from models.holding import Holding


@dataclass(frozen=True, slots=True)
class Progress:
    wanted: frozenset[Hex] = frozenset()
    """The places that want another look."""
    is_cut_off: bool = False
    is_nature_sure: bool = True

    @property
    def is_done(self) -> bool:
        """Every tile is read. The Nature count may never be, as in a stack, and takes one tap."""
        return not (self.wanted or self.is_cut_off)


def progress_of(holding: Holding) -> Progress:
    if not holding.sighting:
        return Progress()
    reading = holding.sighting.reading
    unsure = (*(read for read in reading.tiles if read.doubtful), *reading.maybe_missing)
    wanted = frozenset((*(read.place for read in unsure), *reading.hidden)) - holding.settled
    return Progress(wanted, reading.cut_off, reading.nature_sure or holding.nature_given)
