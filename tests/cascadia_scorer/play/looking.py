"""Looks at the sample's landscapes, as a reader would give them."""

from dataclasses import replace

from models.alignment import Alignment
from models.hexes import Hex
from models.landscape import Landscape
from models.reading import TilePart
from models.tiles import Animal
from tests.builders import sample_game
from tests.cascadia_scorer.play.tables import reading_of
from vision.looks import Verdict

NORTH, EAST, SOUTH, WEST = (player.landscape for player in sample_game().players)
TOKENS = sorted(NORTH.animals())
"""The places of North's tokens."""
TURNED = Alignment(2, Hex(3, -1))


def other_animal(tile):
    return replace(tile, animal=Animal.FOX if tile.animal is Animal.ELK else Animal.ELK)


def look(landscape=NORTH, *, misread=(), covered=(), only=None, pose=None, **details):
    """Tokens at `misread` are read wrongly and doubted; those at `covered` are not seen at all."""
    pose = pose or Alignment()
    shown = {at: it for at, it in landscape.items() if only is None or at in only}
    moved = Landscape((pose.place(at), pose.tile(it)) for at, it in shown.items())
    sure = reading_of(moved, **details)

    def as_read(read):
        place = pose.inverse().place(read.place)
        if place not in (*misread, *covered):
            return read
        return replace(
            read,
            tile=other_animal(read.tile),
            animal_confidence=0.5,
            runner_up=read.tile,
            alternatives=((read.tile, 0.4),),
            unseen=frozenset({TilePart.PIECE} if place in covered else ()),
        )

    return replace(sure, tiles=tuple(map(as_read, sure.tiles)))


def cannot_tell(phone, monkeypatch):
    """The reader is never sure that two looks show one landscape."""
    compare = phone.reader.compare

    def unsure(known, new):
        found = compare(known, new)
        is_same = found.verdict is Verdict.SAME
        return replace(found, verdict=Verdict.CANNOT_TELL) if is_same else found

    monkeypatch.setattr(phone.reader, "compare", unsure)
