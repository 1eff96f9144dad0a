"""The five wooden landmarks: outlines in tile widths, with x across and y up from the base."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from models.tiles import Habitat
from training.art.paint import Array, Rgb, ink

_PAINTS: dict[Habitat, tuple[Rgb, ...]] = {
    Habitat.MOUNTAIN: ((81, 92, 111), (116, 120, 130), (146, 150, 158)),
    Habitat.FOREST: ((15, 67, 29), (22, 92, 52), (40, 104, 56)),
    Habitat.PRAIRIE: ((231, 195, 18), (248, 208, 40), (236, 182, 36)),
    Habitat.WETLAND: ((147, 195, 17), (132, 190, 56), (168, 206, 60)),
    Habitat.RIVER: ((12, 156, 209), (50, 166, 222), (30, 130, 200)),
}
# Width and height, which are known only to about a sixth.
_SIZES = {
    Habitat.MOUNTAIN: (0.78, 0.65),
    Habitat.FOREST: (0.48, 0.9),
    Habitat.PRAIRIE: (0.72, 0.55),
    Habitat.WETLAND: (0.56, 0.68),
    Habitat.RIVER: (0.78, 0.45),
}

Outline = list[tuple[float, float]]
"""From the base's left end over the top to its right end, in a box of 2 by 1."""


def landmark_paint(rng: Generator, habitat: Habitat) -> Array:
    return ink(rng, *_PAINTS[habitat])


def landmark_outline(rng: Generator, habitat: Habitat) -> Array:
    outline = np.array(_OUTLINES[habitat](rng)) * (0.5, 1)
    return np.asarray(outline * _SIZES[habitat] * rng.uniform(0.85, 1.15, 2))


def _peak(rng: Generator) -> Outline:
    def slope(side: int) -> Outline:
        height = rng.uniform(0.3, 0.65)
        across = 1 - height
        return [(side, 0), (side * (across + 0.1), height), (side * (across - 0.02), height - 0.03)]

    return [*slope(-1), (rng.normal(0, 0.08), 1), *reversed(slope(1))]


def _conifer(rng: Generator) -> Outline:
    trunk, fullness = rng.uniform(0.25, 0.7), rng.uniform(0.55, 0.95)
    right: Outline = [(trunk, 0), (trunk, 0.07)]
    for height in np.linspace(0.08, 0.88, rng.integers(5, 10)):
        reach = (1.06 - height) ** fullness
        right += [(reach, height), (reach * 0.72, height + 0.075)]
    return [*((-x, y) for x, y in right), (0, 1), *reversed(right)]


def _grass(rng: Generator) -> Outline:
    base, gap = rng.uniform(0.4, 0.65), rng.uniform(0.35, 0.6)
    outline: Outline = [(-base, 0)]
    leans = np.linspace(-1, 1, rng.integers(6, 10))
    for lean in leans:
        height = (1 - 0.45 * lean**2) * rng.uniform(0.85, 1)
        between = lean + 1 / len(leans)
        outline += [(lean * 0.8 - 0.08, height * 0.7), (lean, height)]
        outline += [(lean * 0.8 + 0.08, height * 0.68), (between * 0.6, height * gap)]
    return [*outline[:-1], (base, 0)]


def _reeds(rng: Generator) -> Outline:
    outline: Outline = [(-0.62, 0)]
    for lean in np.linspace(-1, 1, rng.integers(3, 6)):
        height = rng.uniform(0.8, 1)
        stalk = [(0.05, 0.3), (0.05, 0.48), (0.14, 0.53), (0.14, 0.84), (0.04, 0.88), (0.04, 1)]
        outline.append((lean * 0.68 - 0.2, 0.42))  # A leaf.
        sides = [*((-x, y) for x, y in stalk), *reversed(stalk)]
        outline += [(lean * (0.55 + 0.32 * y) + x, y * height) for x, y in sides]
    return [*outline, (0.9, 0.42), (0.62, 0)]


def _waves(rng: Generator) -> Outline:
    crest = [(0.05, 0.72), (0.3, 0.93), (0.65, 1), (1, 0.86), (0.78, 0.78), (0.76, 0.62), (1, 0.52)]
    outline: Outline = [(-1, 0), (-1, 0.35)]
    for index, height in enumerate((1, rng.uniform(0.7, 0.85), rng.uniform(0.5, 0.62))):
        outline += [(-0.96 + (index + x) * 0.65, y * height) for x, y in crest]
    return [*outline, (1, 0)]


_OUTLINES: dict[Habitat, Callable[[Generator], Outline]] = {
    Habitat.MOUNTAIN: _peak,
    Habitat.FOREST: _conifer,
    Habitat.PRAIRIE: _grass,
    Habitat.WETLAND: _reeds,
    Habitat.RIVER: _waves,
}
