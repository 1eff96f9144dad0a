"""Joins looks at one landscape into one reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from models.advice import Advice
from models.box import TILES_IN_A_LANDSCAPE
from models.hexes import Hex, border
from models.homography import project_xy
from models.joined import Joined, Look
from models.reading import TileReading
from vision.looks.nature import join_nature
from vision.looks.places import join_place
from vision.looks.viewpoints import viewpoints
from vision.looks.witness import Witness, is_finished, witnesses

# The chance of a tile above which an empty place is shown to the player.
_WORTH_A_LOOK = 0.1
# Every look may have these, and each in another place.
_PATCHY = {Advice.GLARE, Advice.OVEREXPOSED}


def join(looks: Sequence[Look]) -> Joined:
    """What looks on one shared grid show together. One look alone is left as it is."""
    ranked = witnesses(looks)
    main = ranked[0]
    if len(ranked) == 1:
        return Joined(main.reading, 0, dict.fromkeys(main.reads, 0), {}, 0)
    views = viewpoints(ranked)
    places = [join_place(at, views) for at in sorted({at for it in ranked for at in it.reads})]
    reads = [_in_photo(main, it.read) for it in places]
    tiles = tuple(
        read
        for read in reads
        if read.presence_confidence > 0.5 and any(read.place in look.tiles for look in ranked)
    )
    taken = {read.place for read in tiles}
    around = border(taken)
    maybe_missing = tuple(
        it
        for it in reads
        if it.place in around
        and it.presence_confidence > _WORTH_A_LOOK
        and not _is_bare(it.place, ranked)
    )
    hidden = () if is_finished(tiles) else _still_hidden(ranked, around)
    cut_off = _is_still_cut_off(ranked, taken)
    nature = join_nature(ranked)
    reading = replace(
        main.reading,
        tiles=tiles,
        maybe_missing=maybe_missing,
        nature_points=tuple(project_xy(main.reading.homography, *spot) for spot in nature.spots),
        nature_sure=nature.is_sure,
        cut_off=cut_off,
        hidden=hidden,
        advice=_advice(ranked, tiles, is_covered=bool(hidden), cut_off=cut_off),
    )
    shown = taken | {read.place for read in maybe_missing}
    return Joined(
        reading,
        main.number,
        {it.read.place: it.best.number for it in places if it.read.place in shown},
        {
            it.read.place: (it.best.number, it.rival.number)
            for it in places
            if it.rival and it.read.place in taken
        },
        nature.best.number,
    )


def _in_photo(look: Witness, read: TileReading) -> TileReading:
    own = look.reads.get(read.place)
    if own is read:
        return read
    return replace(read, center=own.center if own else look.reading.center(read.place))


def _still_hidden(looks: Sequence[Witness], around: set[Hex]) -> tuple[Hex, ...]:
    covered = around & {place for look in looks for place in look.reading.hidden}
    return tuple(sorted(at for at in covered if not any(it.sees_bare_table(at) for it in looks)))


def _is_bare(place: Hex, looks: Sequence[Witness]) -> bool:
    """Whether one look sees the table there, and the others only wondered."""
    is_found = any(place in look.tiles for look in looks)
    return not is_found and any(look.sees_bare_table(place) for look in looks)


def _is_still_cut_off(looks: Sequence[Witness], tiles: set[Hex]) -> bool:
    """Whether tiles are missing, and some that no whole look saw lie at the edge of all in view."""
    whole = [look for look in looks if not look.reading.cut_off]
    if len(tiles) >= TILES_IN_A_LANDSCAPE or len(whole) == len(looks):
        return False
    beyond = border(tiles.difference(*(look.tiles for look in whole))) - tiles
    return any(not any(look.frames(place) for look in looks) for place in beyond)


def _advice(
    looks: Sequence[Witness], tiles: Sequence[TileReading], *, is_covered: bool, cut_off: bool
) -> tuple[Advice, ...]:
    """What is still worth saying: a fault that every look has, or that leaves a tile in doubt."""
    doubts = [read.place for read in tiles if read.doubtful]
    faults = set(Advice).intersection(*(look.reading.advice for look in looks))
    if not (is_covered or len(tiles) < TILES_IN_A_LANDSCAPE):
        faults -= _PATCHY
    for place in doubts:
        faults |= set(Advice).intersection(
            *(it.reading.advice for it in looks if place in it.reads)
        )
    applies = {advice: advice in faults for advice in Advice} | {
        Advice.COVERED: is_covered,
        Advice.CUT_OFF: cut_off,
        Advice.LOOSE_TILE: len(tiles) < TILES_IN_A_LANDSCAPE,
        Advice.UNSURE: 2 * len(doubts) > len(tiles),
    }
    given = dict.fromkeys(advice for look in looks for advice in look.reading.advice)
    return tuple(advice for advice in given if applies[advice])
