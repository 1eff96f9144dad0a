"""From a decoded photo to the scoring cards in it."""

from __future__ import annotations

from models.hexes import Point
from models.reading import CardReading
from vision.cards.aligner import align
from vision.cards.classifier import Chances, classify
from vision.cards.finder import find
from vision.cards.layout import CENTER, KNOWN_CARDS, SPECIES
from vision.cards.poses import apparent_width, covered, gap_mm
from vision.geometry import Array, project, resizing
from vision.photo import Photo
from vision.pyramid import Pyramid

SURE_FROM = 0.9
"""The confidence that a letter needs."""

# The presence that a sighting needs in each round of aligning; a rough pose is judged leniently.
_LEAST_PRESENCES = (0.05, 0.2, 0.4, 0.5)
_CERTAINLY_A_CARD = 0.9
# Poses this close have been pulled onto the same card.
_SAME_POSE_MM = 5
# A card with more of its panel under another is that one seen twice, or too hidden to read.
_MOST_OVERLAP = 0.4
# What lies on a card and is this much narrower is a part of its print.
_DETAIL_SHARE = 0.5


def read_cards(photo: Photo) -> tuple[CardReading, ...]:
    """Every face-up scoring card, from left to right."""
    pyramid = Pyramid(photo.pixels)
    judged = [(classify(pyramid, pose), pose) for pose in locate(pyramid)]
    judged.sort(key=lambda each: -each[0].presence)
    cards: list[CardReading] = []
    poses: list[Array] = []
    for chances, pose in judged:
        if chances.presence > _CERTAINLY_A_CARD and not any(_is_on(pose, each) for each in poses):
            x, y = project(resizing(photo.reduction) @ pose, CENTER)[0].tolist()
            cards.append(card_reading(chances, (x, y)))
            poses.append(pose)
    return tuple(sorted(cards, key=lambda card: card.center))


def locate(pyramid: Pyramid) -> list[Array]:
    """Exact poses of all that may be a card."""
    poses = find(pyramid)
    for least in _LEAST_PRESENCES:
        aligned = sorted(align(pyramid, poses), key=lambda each: -each[0])
        poses = _distinct([pose for presence, pose in aligned if presence > least])
    return poses


def card_reading(chances: Chances, center: Point) -> CardReading:
    """A letter is given only if the panel says so and the disc shows that card's species."""
    species = SPECIES[chances.species.argmax()]
    own = chances.cards[:-1] * [card.species == species for card in KNOWN_CARDS]
    confidence = float(own.max())
    letter = KNOWN_CARDS[own.argmax()].letter if confidence >= SURE_FROM else None
    return CardReading(species, letter, confidence, center)


def _distinct(poses: list[Array]) -> list[Array]:
    kept: list[Array] = []
    for pose in poses:
        if all(gap_mm(other, pose) > _SAME_POSE_MM for other in kept):
            kept.append(pose)
    return kept


def _is_on(pose: Array, card: Array) -> bool:
    """A real card may cover another's painting, but not its panel."""
    one_way, other_way = covered(pose, by=card).mean(), covered(card, by=pose).mean()
    if apparent_width(pose) < _DETAIL_SHARE * apparent_width(card):
        return bool(one_way > _MOST_OVERLAP)
    return bool(min(one_way, other_way) > _MOST_OVERLAP)
