"""Which looks at a landscape are worth their room."""

from __future__ import annotations

from collections.abc import Sequence

from models.joined import Look
from models.reading import LandscapeReading, TileReading
from vision.looks.joining import join

MOST_LOOKS = 4
# Between two frames of a steady film, the chance of a doubtful tile wavers by about this much.
_NOISE = 0.25


def worth_keeping(looks: Sequence[Look]) -> list[int]:
    """The indexes of at most four looks that show what all do. `looks` is oldest first.

    The newest adds nothing if it is not among them.
    """
    whole, kept = join(looks).reading, list(range(len(looks)))
    while len(kept) > 1:
        least = (float("inf"), kept)
        for left_out in reversed(kept):
            others = [number for number in kept if number != left_out]
            loss = _loss(whole, join([looks[number] for number in others]).reading)
            least = min(least, (loss, others), key=lambda it: it[0])
            if not loss:
                break
        if least[0] and len(kept) <= MOST_LOOKS:
            break
        kept = least[1]
    return kept


def _loss(whole: LandscapeReading, part: LandscapeReading) -> float:
    """About how many tiles' worth less `part` shows."""
    ours, theirs = ({read.place: read for read in it.tiles} for it in (whole, part))
    open_places = {*part.hidden, *(read.place for read in part.maybe_missing)} - ours.keys()
    settled = open_places - {*whole.hidden, *(read.place for read in whole.maybe_missing)}
    return (
        sum(_loss_at(ours[place], theirs[place]) for place in ours.keys() & theirs.keys())
        + 2 * len(ours.keys() ^ theirs.keys())
        + len(settled) / 2
        + (part.cut_off and not whole.cut_off)
        + (part.nature_tokens != whole.nature_tokens)
        + (part.nature_sure != whole.nature_sure)
    )


def _loss_at(whole: TileReading, part: TileReading) -> float:
    """A doubt that goes missing is a loss too: a look that disagrees must be kept."""
    chances = {**dict(part.alternatives), part.tile: part.confidence}
    gap = abs(whole.confidence - chances.get(whole.tile, 0))
    if whole.doubtful != part.doubtful or whole.unseen != part.unseen:
        return gap + 0.5
    return gap if gap > _NOISE else 0
