"""Joins what the looks say about one place."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import product

from models.hexes import Hex
from models.reading import DOUBT_BELOW, TilePart, TileReading
from vision.looks.parts import CHOICES, Chances, chances_of, part_of, tile_of
from vision.looks.witness import Witness, clarity

Viewpoints = Mapping[Witness, int]
"""The looks, best first, each with the number of its viewpoint."""

# A read may be wrong in a way that it does not name: this often however sure it is, and as
# often again as it has doubts.
_BLUNDER = 0.005
# Of the looks that read a part alike, all but the surest count for this much, and only from a
# viewpoint of their own: they see the same print under the same lamp.
_SECOND_OPINION = 0.5
# A value that keeps this chance against unsure looks is as sure as its best look found it.
_UNSHAKEN = 0.85
# Where sure looks disagree, the one that is followed gets no more than this chance.
_DISPUTED = 0.6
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
        return seen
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
    unseen = frozenset.intersection(*(read.unseen for read in reads.values()))
    says = {look: look.say(first.place) for look in reads}

    def pooled(part: TilePart) -> list[tuple[Hashable, float]]:
        seeing = {look: read for look, read in reads.items() if part not in read.unseen}
        chances = _pooled_part(part, seeing, says, looks) if seeing else chances_of(first, part)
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


def _pooled_part(
    part: TilePart,
    reads: Mapping[Witness, TileReading],
    says: Mapping[Witness, float],
    looks: Viewpoints,
) -> Chances:
    """The product of the looks' chances, each raised to the power of its say."""
    opinions = {look: chances_of(read, part) for look, read in reads.items()}
    values = {look: part_of(read.tile, part) for look, read in reads.items()}
    voices: dict[Witness, float] = {}
    most = max(says[look] for look in reads)
    for look in sorted(reads, key=lambda it: -opinions[it][values[it]] * says[it]):
        alike = [looks[other] for other in voices if values[other] == values[look]]
        if looks[look] not in alike:
            voices[look] = says[look] / most * (_SECOND_OPINION if alike else 1)
    if len(voices) == 1:
        return max(opinions.values(), key=lambda it: max(it.values()))

    chances = _product([(opinions[look], say) for look, say in voices.items()], CHOICES[part])
    winner = max(chances, key=lambda value: chances[value])
    backers = [look for look in reads if values[look] == winner]
    surest = max(opinion.get(winner, 0) for opinion in opinions.values())
    chance = chances[winner]
    if rivals := {values[it]: 0.0 for it in reads if it not in backers and not reads[it].doubtful}:
        share = (1 - min(chance, _DISPUTED)) / len(rivals)
        return {winner: min(chance, _DISPUTED)} | dict.fromkeys(rivals, share)
    if chance > _UNSHAKEN or len(backers) == len(reads):
        has_support = len({looks[look] for look in backers}) > 1
        chance = max(chance, surest) if has_support else surest
    scale = (1 - chance) / max(1 - chances[winner], 1e-9)
    return {value: each * scale for value, each in chances.items()} | {winner: chance}


def _product(opinions: list[tuple[Chances, float]], choices: int) -> Chances:
    weights = {value: 1.0 for chances, _ in opinions for value in chances}
    unnamed = float(max(choices - len(weights), 0))
    for chances, say in opinions:
        astray = _BLUNDER + 1 - max(chances.values())
        floor = (max(1 - sum(chances.values()), 0) + astray) / choices
        for value in weights:
            weights[value] *= (chances.get(value, 0) + floor) ** say
        unnamed *= floor**say
    total = sum(weights.values()) + unnamed
    return {value: weight / total for value, weight in weights.items()}
