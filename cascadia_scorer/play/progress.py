"""How far the scan of one landscape has come."""

from __future__ import annotations

from dataclasses import dataclass

from models.hexes import Hex
from models.holding import Holding
from vision.looks import is_finished

_RIM = 3
"""The most tiles that touch a place on a landscape's rim."""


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
    unsure = {read.place for read in reading.tiles if read.doubtful}
    gaps = {*(read.place for read in reading.maybe_missing), *reading.hidden} - holding.settled
    if is_finished(reading.tiles):  # Glare leaves hints of more, which no look may ever clear.
        gaps = set()
    # While tiles are missing, much of the rim is suspect. A gap among tiles is likelier by far.
    inner = {at for at in gaps if sum(it in holding.landscape for it in at.neighbours()) > _RIM}
    wanted = frozenset(unsure - holding.settled | (inner or gaps))
    return Progress(wanted, reading.cut_off, reading.nature_sure or holding.nature_given)
