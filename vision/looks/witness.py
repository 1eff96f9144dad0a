"""What one look has to say about each place, and how far to believe it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from models import box, landmarks_box
from models.advice import Advice
from models.hexes import Hex, border
from models.joined import Look
from models.reading import TilePart, TileReading

# How many times likelier a place is bare, for being read so: beside a finished landscape, in a
# clear picture, and where a hand or glare may have swallowed a tile without a trace.
_BARE_BESIDE_FINISHED, _BARE_IF_CLEAR, _BARE_IF_TROUBLED = 1000, 30, 3
_TROUBLES = {Advice.COVERED, Advice.DARK, Advice.GLARE, Advice.OVEREXPOSED, Advice.UNSURE}
# The reader's odds on a tile are believed up to here. It imagines some, with no clear face.
_MOST_ODDS, _IMAGINED = 3000, 2
_PLAINLY_THERE = 0.97
# In tile widths: a place must be in the picture this far round its centre to be seen as bare.
_IN_VIEW = 0.3
# The say of a read whose surroundings are all in doubt. Among sure tiles it is about 1.
_LEAST_SAY = 0.05
# Say grows with this power of a picture's clarity: one with a few doubts has sure mistakes too.
_CLEAN_PICTURE = 8
# What is left of it in a picture whose colours are off all over.
_OFF_COLOUR, _SPOILS_COLOURS = 0.5, {Advice.DARK, Advice.OVEREXPOSED, Advice.COLOURS_OFF}


class Witness:
    """One look, on the shared grid."""

    def __init__(self, look: Look, number: int) -> None:
        self.look, self.number, self.reading = look, number, look.aligned
        self.tiles = {read.place: read for read in self.reading.tiles}
        self.reads = {read.place: read for read in self.reading.maybe_missing} | self.tiles
        self.clarity = {place: clarity(read) for place, read in self.tiles.items()}
        self.worth = sum(sorted(self.clarity.values()))
        self.is_troubled = not _TROUBLES.isdisjoint(self.reading.advice)

    def say(self, place: Hex) -> float:
        """How much its read of a place counts. Mistakes come in patches, as glare and hands do."""
        near = [self.clarity[it] for it in place.neighbours() if it in self.clarity]
        near += [0 for it in place.neighbours() if it in self.reading.hidden]
        around = sum(near) / len(near) if near else 0
        overall = self.worth / max(len(self.tiles), 1)
        say = _LEAST_SAY + self.clarity.get(place, 0) * around * overall**_CLEAN_PICTURE
        return say if _SPOILS_COLOURS.isdisjoint(self.reading.advice) else say * _OFF_COLOUR

    def odds_of_a_tile(self, place: Hex) -> float:
        """1 where it cannot see."""
        if place in self.tiles:
            read = self.tiles[place]
            odds = read.presence_confidence / max(1 - read.presence_confidence, 1e-9)
            return min(odds, _MOST_ODDS) * read.face_confidence / _IMAGINED
        if place in self.reading.hidden or not self.frames(place):
            return 1
        if place in self.reads:  # It may hold one.
            return 1 if self.is_troubled else min(2 * self.reads[place].presence_confidence, 1)
        if self._is_finished:
            return 1 / _BARE_BESIDE_FINISHED
        if place not in self._border:  # The reader looks no further.
            return 1
        return 1 / (_BARE_IF_TROUBLED if self.is_troubled else _BARE_IF_CLEAR)

    def sees_bare_table(self, place: Hex) -> bool:
        """Whether the place is plainly empty, though a hand or glare may lie elsewhere."""
        is_troubled_here = self.is_troubled and any(
            at in self.reading.hidden or (at in self.reads and self.reads[at].doubtful)
            for at in place.neighbours()
        )
        return place not in self.reads and self.odds_of_a_tile(place) < 1 and not is_troubled_here

    def frames(self, place: Hex) -> bool:
        x, y = place.position
        reaches = (-_IN_VIEW, _IN_VIEW)
        return all(self.look.frames((x + dx, y + dy)) for dx in reaches for dy in reaches)

    @cached_property
    def _border(self) -> set[Hex]:
        return border(self.tiles)

    @cached_property
    def _is_finished(self) -> bool:
        is_plain = all(
            read.presence_confidence > _PLAINLY_THERE and TilePart.HABITATS not in read.unseen
            for read in self.reading.tiles
        )
        return is_finished(self.reading.tiles) and is_plain and not self.reading.maybe_missing


def witnesses(looks: Sequence[Look]) -> list[Witness]:
    """The best first, in an order that ignores the one given."""
    return sorted(
        (Witness(look, number) for number, look in enumerate(looks)),
        key=lambda it: (-it.worth, it.look.reading.homography),
    )


def clarity(read: TileReading) -> float:
    """From 0 to 1: how well a tile was seen."""
    return read.confidence / (1 + len(read.unseen))


def is_finished(tiles: Sequence[TileReading]) -> bool:
    """Whether these are just as many tiles as a game ends with."""
    if any(read.tile.landmark for read in tiles):
        return len(tiles) == landmarks_box.TILES_IN_A_LANDSCAPE
    return len(tiles) == box.TILES_IN_A_LANDSCAPE
