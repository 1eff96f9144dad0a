"""From a decoded photo to the landscapes in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.advice import NO_LANDSCAPE as NO_LANDSCAPE
from models.hexes import Point
from models.reading import LandscapeReading, PhotoReading
from vision import advice
from vision.cards import read_cards
from vision.examine import Examined, examine
from vision.geometry import Array, project, resizing
from vision.lattice import Lattice, find_lattices
from vision.nature import own_nature_tokens
from vision.photo import Photo
from vision.pyramid import Pyramid
from vision.repair import lattice_from_taps
from vision.survey import survey
from vision.verdict import verdict

_MOST_LATTICES = 10
_WORTH_A_LOOK = 0.1
# Beside a landscape, a patch this much smaller is a spare starter or a few discards.
_SMALLEST_SHARE = 0.35
_LEAST_CONFIDENCE = 0.5


def read_photo(photo: Photo) -> PhotoReading:
    pyramid = Pyramid(photo.pixels)
    found: list[Examined] = []
    for rough in find_lattices(survey(pyramid))[:_MOST_LATTICES]:
        examined = examine(pyramid, rough) if _is_new(rough, found) else None
        if examined and _is_believable(examined) and _is_new(examined.lattice, found):
            found.append(examined)
    found.sort(key=lambda examined: -len(examined.lattice.centers))
    reading = _report(photo, pyramid, [each for each in found if _is_large(each, found[0])])
    return replace(reading, cards=read_cards(photo))


def read_from_taps(photo: Photo, taps: Sequence[Point]) -> PhotoReading:
    """Read the landscape in which three tiles that touch each other were tapped."""
    pyramid = Pyramid(photo.pixels)
    rough = lattice_from_taps(pyramid, project(resizing(1 / photo.reduction), taps))
    examined = examine(pyramid, rough) if rough else None
    return _report(photo, pyramid, [examined] if examined else [])


def _is_new(lattice: Lattice, found: list[Examined]) -> bool:
    return all((each.lattice.distances_to(lattice.points) < 0.6).mean() < 0.3 for each in found)


def _is_large(examined: Examined, largest: Examined) -> bool:
    return len(examined.lattice.centers) >= _SMALLEST_SHARE * len(largest.lattice.centers)


def _is_believable(examined: Examined) -> bool:
    chances = [examined.chances[place] for place in examined.lattice.centers]
    confidence = np.mean([each.presence * each.faces.max() for each in chances])
    return bool(confidence > _LEAST_CONFIDENCE)


def _report(photo: Photo, pyramid: Pyramid, found: list[Examined]) -> PhotoReading:
    landscapes = []
    for each in found:
        read = _landscape(pyramid, each, found, resizing(photo.reduction))
        given = advice.advice_on_landscape(each, photo.reduction) + advice.advice_on_reading(read)
        landscapes.append(replace(read, advice=tuple(given)))
    on_photo = [] if found else advice.advice_without_landscape(photo.pixels)
    return PhotoReading.of(photo.size, tuple(landscapes), advice=(*on_photo, *photo.advice))


def _landscape(
    pyramid: Pyramid, examined: Examined, found: list[Examined], to_full: Array
) -> LandscapeReading:
    def full_size(points: Array) -> list[Point]:
        return [(x, y) for x, y in project(to_full, points).tolist()]

    lattice = examined.lattice
    reads = [
        verdict(place, full_size(examined.centers[place])[0], chances)
        for place, chances in sorted(examined.chances.items())
        if chances.presence > _WORTH_A_LOOK
    ]
    others = [each.lattice for each in found if each is not examined]
    return LandscapeReading(
        tiles=tuple(read for read in reads if read.place in lattice.centers),
        homography=tuple(map(tuple, (to_full @ lattice.homography).tolist())),
        maybe_missing=tuple(read for read in reads if read.place not in lattice.centers),
        nature_points=tuple(full_size(own_nature_tokens(examined.nature_points, lattice, others))),
        cut_off=advice.is_cut_off(pyramid, lattice),
    )
