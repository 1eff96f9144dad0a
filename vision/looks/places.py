"""Joins what the looks say about one place."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import product

from models.hexes import Hex
from models.reading import DOUBT_BELOW, TilePart, TileReading
from vision.looks.parts import chances_of, tile_of
from vision.looks.pooling import Opinion, pool
from vision.looks.witness import Witness, clarity

Viewpoints = Mapping[Witness, int]
"""The looks, best first, each with the number of its viewpoint."""

# What one look cannot see stays unseen until another reads it with this chance.
_MADE_OUT = 0.5
# A faint tile with no clear face, which another look lacks, is only a place that may hold one.
_UNBACKED = 0.45
_MOST_ALTERNATIVES, _LEAST_ALTERNATIVE = 5, 0.005


@dataclass(frozen=True, slots=True)
class JoinedPlace:
    read: TileReading
    best: Witness
    rival: Witness | None = None
    """A sure look that disagrees with `best`, which is sure too."""


def join_place(place: Hex, looks: Viewpoints) -> JoinedPlace:
    """At least one of the looks has read the place."""
    reads = {look: look.reads[place] for look in looks if place in look.reads}
    clearest = sorted(reads, key=lambda look: -clarity(reads[look]))
    reads = {look: reads[look] for look in clearest}
    best, read = clearest[0], reads[clearest[0]]
    is_agreed = all(it.tile == read.tile for it in reads.values())
    if len(reads) > 1 and (read.doubtful or not is_agreed):
        read = _pooled(reads, looks)
        best = next((look for look in reads if reads[look].tile == read.tile), best)
    sure = [look for look in reads if not reads[look].doubtful]
    rival = next((look for look in sure if reads[look].tile != read.tile), None)
    read = _with_presence(read, _presence(place, looks))
    return JoinedPlace(read, best, rival if best in sure else None)


def _presence(place: Hex, looks: Viewpoints) -> float:
    seen = max(look.reads[place].presence_confidence for look in looks if place in look.reads)
    if all(place in look.tiles for look in looks):
        return seen
    # Each viewpoint has one voice for a tile, and one against.
    pro, contra = dict.fromkeys(looks.values(), 1.0), dict.fromkeys(looks.values(), 1.0)
    for look, view in looks.items():
        odds = look.odds_of_a_tile(place)
        if place in look.tiles:
            pro[view] = max(pro[view], odds)
        else:
            contra[view] = min(contra[view], odds)
    if min(contra.values()) == 1:
        return seen if max(pro.values()) > 1 else min(seen, _UNBACKED)
    odds = math.prod(pro.values()) * math.prod(contra.values())
    chance = odds / (1 + odds)
    return seen if chance > DOUBT_BELOW else min(chance, seen)


def _with_presence(read: TileReading, presence: float) -> TileReading:
    if presence == read.presence_confidence:
        return read
    scale = presence / max(read.presence_confidence, 1e-9)
    others = tuple((tile, chance * scale) for tile, chance in read.alternatives)
    absence_comes_second = 1 - presence > (others[0][1] if others else 0)
    return replace(
        read,
        presence_confidence=presence,
        runner_up=None if absence_comes_second else others[0][0] if others else read.runner_up,
        alternatives=others,
    )


def _pooled(reads: Mapping[Witness, TileReading], looks: Viewpoints) -> TileReading:
    """The likeliest tile, given that there is one. `reads` has the clearest first."""
    first = next(iter(reads.values()))
    unseen = frozenset(part for part in TilePart if _is_unseen(part, reads.values()))
    says = {look: look.say(first.place) for look in reads}

    def pooled(part: TilePart) -> list[tuple[Hashable, float]]:
        opinions = [
            Opinion.of(read, part, says[look], looks[look])
            for look, read in reads.items()
            if part not in read.unseen or part in unseen  # Guesses count for want of better.
        ]
        chances = pool(opinions, part)
        return sorted(chances.items(), key=lambda it: -it[1])[:_MOST_ALTERNATIVES]

    edges, marks, pieces = map(pooled, (TilePart.HABITATS, TilePart.KEYSTONE, TilePart.PIECE))
    options = [((e, m, p), x * y * z) for (e, x), (m, y), (p, z) in product(edges, marks, pieces)]
    likeliest, *others = sorted(options, key=lambda it: -it[1])[: _MOST_ALTERNATIVES + 1]
    tile = tile_of(*likeliest[0])
    alternatives = tuple(
        (other, chance)
        for parts, chance in others
        if chance >= _LEAST_ALTERNATIVE and (other := tile_of(*parts)) != tile
    )
    return replace(
        first,
        tile=tile,
        presence_confidence=1.0,
        face_confidence=edges[0][1] * marks[0][1],
        animal_confidence=pieces[0][1],
        runner_up=alternatives[0][0] if alternatives else None,
        alternatives=alternatives,
        unseen=unseen,
    )


def _is_unseen(part: TilePart, reads: Collection[TileReading]) -> bool:
    return any(part in read.unseen for read in reads) and not any(
        read.presence_confidence * max(chances_of(read, part).values()) > _MADE_OUT
        for read in reads
        if part not in read.unseen
    )
