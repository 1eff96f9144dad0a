"""Prints a panel in the inks of one printing."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from models.silhouettes import SILHOUETTES
from training.art.paint import Array, Rgb, chance, ink, rotation
from training.cards.panels import HABITAT_FILLS, Cell, Panel, Segment
from training.cards.sheet import Sheet, words
from vision.cards.layout import ANIMALS

# The artwork's colour first, then what printings and cameras make of it.
_INKS: dict[str, tuple[Rgb, ...]] = {
    "paper": ((243, 233, 218), (238, 236, 232), (232, 230, 236), (240, 236, 226)),
    "band": ((89, 52, 19), (70, 42, 34), (100, 52, 50), (48, 32, 26), (96, 70, 56)),
    "title": ((240, 228, 210), (214, 176, 136), (190, 160, 140)),
    "seal": ((31, 125, 99), (24, 84, 60), (52, 110, 92), (30, 64, 52)),
    "line": ((205, 176, 141), (196, 176, 160), (214, 200, 186)),
    "count": ((111, 99, 86), (70, 62, 58), (120, 112, 112)),
    "cross": ((232, 130, 111), (200, 120, 110)),
    "bear": ((88, 59, 43), (44, 32, 30), (70, 44, 44)),
    "elk": ((184, 159, 97), (164, 136, 70), (186, 152, 66), (150, 132, 88)),
    "salmon": ((221, 54, 100), (206, 44, 70), (180, 36, 76), (228, 72, 112)),
    "hawk": ((123, 191, 224), (104, 160, 218), (84, 160, 214), (140, 176, 222)),
    "fox": ((230, 125, 41), (214, 104, 44), (224, 134, 72)),
    "forest": ((44, 104, 56), (70, 150, 80)),
    "prairie": ((236, 196, 60), (226, 170, 50)),
    "wetland": ((140, 176, 70), (110, 160, 100)),
    "river": ((50, 130, 200), (60, 160, 220)),
    "mountain": ((130, 134, 150), (170, 176, 190)),
}
_ANGLES = np.radians(np.arange(30, 390, 60))
_HEXAGON = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) / np.sqrt(3)
_OUTLINES = {animal.value: np.array(SILHOUETTES[animal]) / 100 for animal in ANIMALS}
_MEASURING_ERROR_MM = 0.45


class Printer:
    def __init__(self, rng: Generator, width: int, height: int) -> None:
        self._rng = rng
        self.inks = {name: ink(rng, *colours, spread=0.018) for name, colours in _INKS.items()}
        self.inks["paper"] = ink(rng, *_INKS["paper"], spread=0.008)
        self.sheet = Sheet(width, height, self.inks["paper"])
        self._white = np.minimum(self.inks["paper"] + 0.04, 1)
        # Pale inks are the first to change with the printing, and to vanish in a photo.
        self._cross_tint = rng.uniform(0.03, 0.42 if chance(rng, 0.3) else 0.3)
        self._cross_mark = rng.uniform(0.1, 0.9)
        self._fading = rng.uniform(0.65, 1.4)
        self._hex_size = rng.uniform(0.88, 0.98)
        self._animal_size = rng.uniform(0.24, 0.36)

    def panel(self, panel: Panel, crossed_ink: str) -> None:
        rng, sheet = self._rng, self.sheet
        table_shift, diagram_shift = rng.normal(0, _MEASURING_ERROR_MM, (2, 2))
        weight = rng.uniform(0.25, 0.6)
        for line in panel.lines:
            sheet.line(np.reshape(line, (2, 2)) + table_shift, weight, self.inks["line"])
        seal_size, digit_height = rng.uniform(0.93, 1.07), rng.uniform(3.2, 4.2)
        for x, y, diameter, points in panel.seals:
            self.seal(x + table_shift[0], y + table_shift[1], diameter * seal_size, points)
        for x, y, count in panel.counts:
            x, y = table_shift + np.array([x, y])
            sheet.text(count, x, y, 1.9 * len(count), digit_height, self.inks["count"])
        for x, y, width in panel.words:
            self._translated(x, y, width)
        for cell in panel.hexes:
            self.cell(cell, diagram_shift, crossed_ink)
        for arrow in panel.arrows:
            self._arrow(arrow, diagram_shift)

    def seal(self, x: float, y: float, diameter: float, points: str) -> None:
        green = self.inks["seal"]
        self.sheet.circle(x, y, diameter, green * 0.8 + self.inks["paper"] * 0.2)
        self.sheet.circle(x, y, diameter * 0.8, green)
        width = diameter * self._rng.uniform(0.2, 0.28) * len(points)
        self.sheet.text(points, x, y, width, diameter * 0.5, self._white)

    def cell(self, cell: Cell, shift: Array, crossed_ink: str) -> None:
        sheet, center = self.sheet, shift + cell[:2]
        corners = center + _HEXAGON * cell.pitch * self._hex_size
        if cell.fill == "cross":
            tint = self.inks[crossed_ink] * 0.85 + self.inks["cross"] * 0.15
            sheet.polygon(corners, tint, self._cross_tint)
            if crossed_ink in _OUTLINES:
                self._animal(crossed_ink, center, cell.pitch, self._cross_tint * 1.5)
            for ends in ((0, 3), (2, 5)):
                sheet.line(corners[ends, :], 0.25, self.inks["cross"], self._cross_mark)
        elif cell.fill == "any":
            for index, animal in enumerate(_OUTLINES):
                wedge = [center, corners[index], corners[index + 1], corners[(index + 2) % 6]]
                sheet.polygon(wedge, self.inks[animal])
            sheet.text("?", center[0], center[1], cell.pitch * 0.3, cell.pitch * 0.5, self._white)
        else:
            sheet.polygon(corners, self.inks[cell.fill], cell.opacity**self._fading)
            if cell.fill not in HABITAT_FILLS:
                self._animal(cell.fill, center, cell.pitch, 1)
            elif crossed_ink in _OUTLINES and chance(self._rng, 0.4):
                sheet.circle(center[0], center[1], cell.pitch * 0.65, self.inks[crossed_ink])
                self._animal(crossed_ink, center, cell.pitch * 0.8, 1)

    def _animal(self, name: str, center: Array, pitch: float, opacity: float) -> None:
        outline = center + _OUTLINES[name] * pitch * self._animal_size * 1.15
        self.sheet.polygon(outline, self._white, opacity)

    def _translated(self, x: float, y: float, width: float) -> None:
        """Print words as another language might: longer, shorter, or on two lines."""
        rng = self._rng
        colour = self.inks["seal" if width > 18 and y > 100 else "count"]
        for row in (-1.3, 1.3) if width < 13 and chance(rng, 0.3) else (0,):
            length = width * rng.uniform(0.65, 1.3)
            self.sheet.text(
                words(rng, length / 1.3), x, y + row, length, rng.uniform(1.6, 2.5), colour
            )

    def _arrow(self, arrow: Segment, shift: Array) -> None:
        ends = np.reshape(arrow, (2, 2)) + shift
        self.sheet.line(ends, self._rng.uniform(0.3, 0.7), self.inks["seal"])
        for tip, tail in (ends, ends[::-1]):
            back = (tail - tip) / np.linalg.norm(tail - tip) * 2
            head = [tip, tip + rotation(0.45) @ back, tip + rotation(-0.45) @ back]
            self.sheet.polygon(head, self.inks["seal"])
