"""Pools what several looks say about one part of one tile."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from models.reading import TilePart, TileReading
from vision.looks.parts import Chances, chances_of, part_of

# About how many values each part could be mistaken for.
_CHOICES = {TilePart.HABITATS: 30, TilePart.KEYSTONE: 2, TilePart.PIECE: 7}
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


@dataclass(frozen=True, slots=True)
class Opinion:
    value: Hashable
    chances: Chances
    is_sure: bool
    say: float
    viewpoint: int

    @classmethod
    def of(cls, read: TileReading, part: TilePart, say: float, viewpoint: int) -> Opinion:
        value, chances = part_of(read.tile, part), chances_of(read, part)
        return cls(value, chances, not read.doubtful, say, viewpoint)


def pool(opinions: Sequence[Opinion], part: TilePart) -> Chances:
    """The product of the opinions' chances, each raised to the power of its say."""
    voices = _voices(opinions)
    if len(voices) == 1:
        return max(opinions, key=lambda it: it.chances[it.value]).chances
    chances = _product(voices, _CHOICES[part])
    winner = max(chances, key=lambda value: chances[value])
    chance = chances[winner]
    if rivals := dict.fromkeys(it.value for it in opinions if it.is_sure and it.value != winner):
        chance = min(chance, _DISPUTED)
        return {winner: chance} | dict.fromkeys(rivals, (1 - chance) / len(rivals))
    backers = [it for it in opinions if it.value == winner]
    if chance > _UNSHAKEN or len(backers) == len(opinions):
        surest = max(it.chances.get(winner, 0) for it in opinions)
        chance = max(chance, surest) if len({it.viewpoint for it in backers}) > 1 else surest
    scale = (1 - chance) / max(1 - chances[winner], 1e-9)
    return {value: each * scale for value, each in chances.items()} | {winner: chance}


def _voices(opinions: Sequence[Opinion]) -> list[Opinion]:
    """Without those that only echo a surer one, and with the greatest say made 1."""
    most = max(it.say for it in opinions)
    voices: list[Opinion] = []
    for each in sorted(opinions, key=lambda it: -it.chances[it.value] * it.say):
        alike = [it.viewpoint for it in voices if it.value == each.value]
        if each.viewpoint not in alike:
            voices.append(replace(each, say=each.say / most * (_SECOND_OPINION if alike else 1)))
    return voices


def _product(voices: Sequence[Opinion], choices: int) -> Chances:
    weights = {value: 1.0 for it in voices for value in it.chances}
    unnamed = float(max(choices - len(weights), 0))
    for voice in voices:
        astray = _BLUNDER + 1 - max(voice.chances.values())
        floor = (max(1 - sum(voice.chances.values()), 0) + astray) / choices
        for value in weights:
            weights[value] *= (voice.chances.get(value, 0) + floor) ** voice.say
        unnamed *= floor**voice.say
    total = sum(weights.values()) + unnamed
    return {value: weight / total for value, weight in weights.items()}
