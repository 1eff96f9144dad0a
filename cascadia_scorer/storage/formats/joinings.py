"""How a sighting was joined from its looks, as it is stored."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import or_damaged
from models.alignment import Alignment
from models.hexes import Hex
from models.joined import Joined
from models.photos import Joining, SavedLook
from models.reading import LandscapeReading


class _Joining(BaseModel):
    """A look is named by its position."""

    grid: str
    alignments: list[tuple[int, int, int, bool]]
    """Turn, q and r of the shift, and whether it is mirrored."""
    main: int
    nature: int
    best: list[tuple[int, int, int]]
    """q, r, look."""
    disputed: list[tuple[int, int, tuple[int, int]]]


def dump_joining(joining: Joining) -> str:
    joined, alignments = joining.joined, (look.alignment for look in joining.looks)
    return _Joining(
        grid=joining.grid_id,
        alignments=[(it.turn, *it.shift, it.mirrored) for it in alignments],
        main=joined.main,
        nature=joined.nature_look,
        best=[(*place, look) for place, look in joined.best_look.items()],
        disputed=[(*place, looks) for place, looks in joined.disputed.items()],
    ).model_dump_json()


def parse_joining(text: str, reading: LandscapeReading, looks: Sequence[SavedLook]) -> Joining:
    """How stored looks were joined into `reading`. Each look is still on its own grid."""
    with or_damaged():
        stored = _Joining.model_validate_json(text)
        aligned = tuple(
            look.moved(Alignment(turn, Hex(q, r), mirrored))
            for look, (turn, q, r, mirrored) in zip(looks, stored.alignments, strict=True)
        )
        best = {Hex(q, r): look for q, r, look in stored.best}
        disputed = {Hex(q, r): pair for q, r, pair in stored.disputed}
        named = {stored.main, stored.nature, *best.values()}.union(*disputed.values())
        if not named <= {*range(len(looks))}:
            raise ValueError("no such look")
        joined = Joined(reading, stored.main, best, disputed, stored.nature)
        return Joining(stored.grid, aligned, joined)
