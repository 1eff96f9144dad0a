"""From a decoded photo to the scoring cards in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from models.hexes import Point
from models.reading import CardReading
from vision.cards.aligner import settle
from vision.cards.classifier import Chances, classify
from vision.cards.finder import find
from vision.cards.layout import CENTER, KNOWN_CARDS, SPECIES
from vision.cards.poses import apparent_width, covered
from vision.geometry import Array, affine, project, resizing
from vision.lattice import Lattice
from vision.photo import Photo
from vision.pyramid import Pyramid

SURE_FROM = 0.95
"""The confidence that a letter needs."""

# In pixels. On a narrower card, the 4 mm mark that tells cards E to G apart would not show.
_NARROWEST_LETTERED = 50
_LIKELY_A_CARD = 0.5
# A card with more of its panel under another is that one seen twice, or too hidden to read.
_MOST_OVERLAP = 0.4
# What lies on a card and is this much narrower is a part of its print.
_DETAIL_SHARE = 0.5
# From a card to the next in its row, touching or a finger apart.
_ROW_STEPS_MM = (-88, -72, 72, 88)
# A set in play is five cards, so any one of them leads to all.
_LONGEST_ROW = 5
_TILES_ACROSS_A_CARD = 1.5
# How squashed the tiles look, and how much smaller things may then look across the table.
_SHARE_AT_THE_FAR_SIDE = ((0.7, 0.95), (0.35, 0.7))


class FoundCard(NamedTuple):
    pose: Array
    chances: Chances


def read_cards(photo: Photo) -> tuple[CardReading, ...]:
    """Every face-up scoring card, from left to right."""
    return card_readings(find_cards(Pyramid(photo.pixels)), photo.reduction)


def find_cards(pyramid: Pyramid, beside: Sequence[Lattice] = ()) -> list[FoundCard]:
    """The pose and the chances of every face-up scoring card.

    Landscapes on the same table make it quicker: they tell how small a card could look.
    """
    return _search(pyramid, min(map(_narrowest_card, beside), default=0))


def card_readings(found: Sequence[FoundCard], reduction: float) -> tuple[CardReading, ...]:
    cards = []
    for pose, chances in found:
        x, y = project(resizing(reduction) @ pose, CENTER)[0].tolist()
        card = card_reading(chances, (x, y))
        is_legible = apparent_width(pose) >= _NARROWEST_LETTERED
        cards.append(card if is_legible else replace(card, letter=None))
    return tuple(sorted(cards, key=lambda card: card.center))


def card_reading(chances: Chances, center: Point) -> CardReading:
    """A card's species, and its letter if the panel is plainly one of that species' cards."""
    species = SPECIES[chances.species.argmax()]
    own = chances.cards[:-1] * [card.species == species for card in KNOWN_CARDS]
    confidence = chances.presence * float(own.max())
    letter = KNOWN_CARDS[own.argmax()].letter if confidence >= SURE_FROM else None
    return CardReading(species, letter, confidence, center)


def _narrowest_card(landscape: Lattice) -> float:
    """The least `apparent_width` that a card could have on this landscape's table."""
    longest, shortest = landscape.stretches
    share = np.interp(shortest / longest, *_SHARE_AT_THE_FAR_SIDE)
    return float(np.sqrt(longest * shortest) * _TILES_ACROSS_A_CARD * share)


def _search(pyramid: Pyramid, narrowest: float) -> list[FoundCard]:
    """Start where the finder points, then follow each row to cards too faint for it."""
    found: list[FoundCard] = []
    guesses = find(pyramid, narrowest)
    for _ in range(_LONGEST_ROW):
        known = len(found)
        tried = [FoundCard(pose, classify(pyramid, pose)) for pose in settle(pyramid, guesses)]
        for each in sorted(tried, key=lambda each: -each.chances.presence):
            if each.chances.presence > _LIKELY_A_CARD and _is_new(each.pose, found):
                found.append(each)
        beside = (
            each.pose @ affine(np.eye(2), (step, 0))
            for each in found[known:]
            for step in _ROW_STEPS_MM
        )
        guesses = [pose for pose in beside if _is_new(pose, found)]
    return found


def _is_new(pose: Array, found: list[FoundCard]) -> bool:
    return not any(_is_on(pose, each.pose) for each in found)


def _is_on(pose: Array, card: Array) -> bool:
    """Whether a find lies on a card's panel. A real card may cover only another's painting."""
    if covered(pose, by=card).mean() < _MOST_OVERLAP:
        return False
    is_detail = apparent_width(pose) < _DETAIL_SHARE * apparent_width(card)
    return is_detail or bool(covered(card, by=pose).mean() > _MOST_OVERLAP)
