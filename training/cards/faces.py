"""Whole cards, and other printed things that must not pass for one. Lengths are in millimetres."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import Hex
from models.tiles import Animal
from training.art.paint import Array, any_colour, chance, fill, ink, mix, noise, pick, ramp
from training.art.supply import Supply
from training.cards.panels import HABITAT_FILLS, Cell, invented_panel, measured_panel, twin_panel
from training.cards.printing import Printer
from training.cards.sheet import words
from vision.cards.layout import ANIMALS, HEIGHT, KNOWN_CARDS, WIDTH, Card

LANDMARK_CARD_SIZE = (66, 44)
LEAFLET_SIZE = (90, 120)

_UNKNOWN_SHARE = 0.3
_PROTOTYPE_SHARE = 0.15  # Of the unknown cards.
_TWIN_SHARE = 0.2  # Of the rest.
_VARIANT_DISCS = ((14.9, 15.1), (35.1, 15.1), (45.2, 33.8), (55.1, 15.1), (25.1, 33.8))
_POSTER_SIZE = 320
_OUTDOORS = (
    (24, 28, 20), (50, 76, 36), (130, 156, 60), (96, 150, 214), (214, 224, 236),
    (176, 140, 92), (96, 58, 36), (70, 130, 116), (200, 110, 50), (110, 110, 150),
)  # fmt: skip


def any_card(rng: Generator) -> Card:
    return Card(pick(rng, ANIMALS), None) if chance(rng, _UNKNOWN_SHARE) else pick(rng, KNOWN_CARDS)


def paint_card(rng: Generator, supply: Supply, card: Card) -> Array:
    printer = Printer(rng, WIDTH, HEIGHT)
    printer.sheet.picture(supply.take("painting", _paint_outdoors, fresh=0.3), 0, 0, WIDTH, 60)
    if card.species is None:
        _title(rng, printer, 48, 54.6, WIDTH / 2)
        for animal, (x, y) in zip(ANIMALS, _VARIANT_DISCS, strict=True):
            _disc(rng, printer, supply, animal, x, y)
        printer.panel(measured_panel(card), "line")
    elif card.letter:
        _heading(rng, printer, supply, card.species)
        printer.panel(measured_panel(card), card.species.value)
    elif chance(rng, _PROTOTYPE_SHARE):
        _title(rng, printer, rng.uniform(57, 59.5), 65, 26)
        _disc(rng, printer, supply, card.species, 60.5, rng.uniform(52, 55))
        printer.panel(measured_panel(Card(card.species, pick(rng, "ABCD"))), card.species.value)
    else:
        _heading(rng, printer, supply, card.species)
        # The expansion's mark alone must be enough, but so must a strange diagram without it.
        is_twin = chance(rng, _TWIN_SHARE)
        panel = (twin_panel if is_twin else invented_panel)(rng, card.species)
        printer.panel(panel, card.species.value)
        if is_twin or chance(rng, 0.4):
            _mountain_mark(rng, printer, rng.uniform(62, 65.5), rng.uniform(69, 71))
    _footer(rng, printer)
    return printer.sheet.sprite()


def paint_landmark_card(rng: Generator, supply: Supply) -> Array:
    """The expansion's small card, which has a scoring card's colours, band and seal."""
    width, height = LANDMARK_CARD_SIZE
    printer = Printer(rng, width, height)
    sheet, inks = printer.sheet, printer.inks
    sheet.box(0, 0, width, 9, inks["band"])
    sheet.picture(supply.take("painting", _paint_outdoors), 0, 0, 17, height)
    for y, colour in ((4.5, "title"), (13, "count"), (17, "count")):
        sheet.text(words(rng, 15), 42, y, rng.uniform(18, 42), 3, inks[colour])
    printer.seal(30, 30, 14, str(rng.integers(1, 6)))
    sheet.line((41, 22, 41, 39), 0.4, inks["line"])
    sheet.box(59, 36, width, height, inks["line"])
    if chance(rng, 0.4):
        for x, y in pick(rng, ([(52, 30)], [(48, 25), (56, 33)])):
            _disc(rng, printer, supply, pick(rng, ANIMALS), x, y)
    else:
        fills = pick(
            rng, (HABITAT_FILLS, [pick(rng, HABITAT_FILLS)], [each.value for each in ANIMALS])
        )
        for place in [Hex(0, 0), *Hex(0, 0).neighbours()][: rng.integers(1, 8)]:
            x, y = np.multiply(place.position, 6)
            printer.cell(Cell(x, y, 6, pick(rng, fills), 1), np.array([52, 30]), "line")
    return sheet.sprite()


def paint_leaflet(rng: Generator, supply: Supply) -> Array:
    """A score sheet, a page of rules or a book's cover: bars, rules, words and little discs."""
    width, height = LEAFLET_SIZE
    printer = Printer(rng, width, height)
    sheet, inks = printer.sheet, printer.inks
    if chance(rng, 0.4):
        sheet.picture(_paint_outdoors(rng), 0, 0, width, rng.uniform(20, height))
    bar = inks["band"] if chance(rng, 0.6) else any_colour(rng)
    ruled, discs, worded = rng.random(3) < (0.6, 0.4, 0.5)
    for y in np.arange(8, height, rng.uniform(6, 12)):
        if chance(rng, 0.15):
            sheet.box(0, y - 4, width, y + rng.uniform(0, 10), bar)
        if ruled:
            sheet.line((0, y, width, y), 0.5, inks["count"])
            sheet.line((y, 0, y, height), 0.4, inks["count"])
        if worded:
            sheet.text(words(rng, 24), width / 2, y - 3, rng.uniform(30, 80), 3.5, inks["count"])
        if discs:
            sheet.picture(supply.disc(pick(rng, ANIMALS), printed=True), 6, y, 7, 7)
    if chance(rng, 0.5):
        sheet.line((2, 2, width - 2, 2, width - 2, height - 2, 2, height - 2, 2, 2), 5, bar)
    return sheet.sprite()


def paint_poster(rng: Generator) -> Array:
    """A box lid or a shelf of books: paintings, pale and dark bars, and large lettering."""
    picture = _paint_outdoors(rng, _POSTER_SIZE)
    dots = cv2.convertScaleAbs(picture, alpha=255)
    for _ in range(rng.integers(0, 14)):
        x, y = rng.integers(0, _POSTER_SIZE, 2).tolist()
        width, height = rng.integers((20, 8), (200, 50)).tolist()
        paper, letters = rng.permutation([rng.uniform(190, 255), rng.uniform(0, 90)]).tolist()
        if chance(rng, 0.7):
            cv2.rectangle(dots, (x, y - height), (x + width, y + 4), (paper,) * 3, -1)
        size = height * rng.uniform(0.01, 0.035)
        cv2.putText(dots, words(rng, 9), (x, y), cv2.FONT_HERSHEY_SIMPLEX, size, (letters,) * 3, 2)
    return np.asarray(dots, np.float32) / np.float32(255)


def _paint_outdoors(rng: Generator, size: int = 64) -> Array:
    """Patches of outdoor colours, which say nothing about the card."""
    picture = fill(size, ink(rng, *_OUTDOORS[:7], spread=0.04))
    for _ in range(rng.integers(2, 6)):
        patches = noise(
            rng, size, rng.uniform(2, 9) * (size / 64) ** 0.5, 5, stretch=pick(rng, (1, 1, 3))
        )
        patches = patches.T if chance(rng, 0.5) else patches
        colour = ink(rng, pick(rng, _OUTDOORS), spread=0.04)
        picture = mix(picture, colour, ramp(patches - rng.uniform(0.3, 1.1), rng.uniform(0.1, 2)))
    middle, axes = (rng.uniform((0.3, 0.3, 0.4, 0.12), (0.7, 0.7, 0.85, 0.5)) * size).reshape(2, 2)
    body = (middle.tolist(), axes.tolist(), rng.normal(0, 30))
    cv2.ellipse(picture, body, ink(rng, *_OUTDOORS, spread=0.04).tolist(), -1)
    grain = 1 + rng.uniform(0.03, 0.25) * noise(rng, size, size / 5, 3)
    return np.clip(picture * grain[..., None] * pick(rng, (1, 1, 0.7, 0.45)), 0, 1)


def _heading(rng: Generator, printer: Printer, supply: Supply, animal: Animal) -> None:
    _title(rng, printer, rng.normal(54, 0.3), rng.normal(65, 0.3), 26)
    _disc(rng, printer, supply, animal, rng.normal(59.9, 0.4), rng.normal(59.4, 0.3))


def _title(rng: Generator, printer: Printer, top: float, bottom: float, x: float) -> None:
    sheet, inks = printer.sheet, printer.inks
    sheet.box(0, top, WIDTH, 61, inks["paper"])
    sheet.box(0, top, WIDTH, bottom, inks["band"])
    colour = inks["band"] + (inks["title"] - inks["band"]) * rng.uniform(0.4, 1)
    width = rng.uniform(12, 44)
    sheet.text(words(rng, width / 2.6), x, top + 3.4, width, rng.uniform(2.4, 3.4), colour)
    if bottom - top > 9:
        width = rng.uniform(7, 26)
        for side in (-1, 1):
            sheet.line((x + side * (width / 2 + 2), top + 8, x + side * 21, top + 8), 0.25, colour)
        sheet.text(words(rng, width / 1.4), x, top + 8, width, 2.4, colour)


def _disc(
    rng: Generator, printer: Printer, supply: Supply, animal: Animal, x: float, y: float
) -> None:
    size = rng.uniform(14.6, 15.8)
    printer.sheet.picture(supply.disc(animal, printed=True), x - size / 2, y - size / 2, size, size)


def _mountain_mark(rng: Generator, printer: Printer, x: float, y: float) -> None:
    peaks = np.array([(-1, 0.5), (-0.25, -0.55), (0.2, 0), (0.45, -0.25), (1, 0.5)])
    printer.sheet.polygon(peaks * rng.uniform(1.6, 2.4) + (x, y), printer.inks["count"])


def _footer(rng: Generator, printer: Printer) -> None:
    """Print the bottom band, with any letter: it is too small to rely on, and not always Latin."""
    sheet, inks = printer.sheet, printer.inks
    sheet.box(0, rng.normal(111, 0.4), WIDTH, HEIGHT, inks["band"])
    colour = inks["band"] + (inks["title"] - inks["band"]) * rng.uniform(0.25, 0.9)
    for y in pick(rng, ((115.5,), (114, 117.2), (114, 117.2))):
        width = rng.uniform(28, 58)
        sheet.text(words(rng, width / 1.3), 34, y, width, 2.3, colour)
    sheet.text(pick(rng, "ABCDEFG"), 66, 115.8, 1.8, 3, inks["title"])
