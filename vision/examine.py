"""Reads one landscape closely, starting from a rough lattice."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from models.hexes import Hex, border, groups
from vision.classifier import Chances, classify
from vision.crops import CROP_TILE_WIDTH, balancing_gains, tile_crops
from vision.finder import Peaks
from vision.geometry import Array, affine, project
from vision.lattice import MOST_TILES, Lattice, grow, snapped
from vision.priors import favouring_a_finished_count, favouring_a_starter
from vision.pyramid import Pyramid
from vision.second_look import look_straight_down

_MOST_LOOKS = 3
# Heights of the finder's peak, and the log odds of a tile that each stands for.
_FINDER_LOG_ODDS = ((0, 0.2, 0.8), (-1.5, 0, 3))


@dataclass(frozen=True, eq=False)
class Examined:
    """In the pixels of the pyramid's largest image."""

    lattice: Lattice
    centers: dict[Hex, Array]
    chances: dict[Hex, Chances]
    """For the lattice's tiles, and for the empty places around them."""
    crops: Array
    nature_points: Array


def examine(pyramid: Pyramid, rough: Lattice) -> Examined | None:
    """None if a closer look finds fewer than three tiles that touch."""
    lattice = rough
    for _ in range(_MOST_LOOKS):
        seen, known = look_straight_down(pyramid, lattice), len(lattice.centers)
        lattice = grow(snapped(lattice, seen.tiles), seen.tiles)
        if len(lattice.centers) <= known * 1.25:
            break
    lattice = lattice.upright()
    pixels, to_level = pyramid.level(CROP_TILE_WIDTH / lattice.stretches.mean())

    def views(points: list[Array]) -> list[Array]:
        spots = lattice.flattened(np.array(points))
        return [to_level @ lattice.homography @ affine(np.eye(2), spot) for spot in spots]

    centers = dict(lattice.centers)
    crops = tile_crops(pixels, views(list(centers.values())))
    gains = balancing_gains(crops)
    chances: dict[Hex, Chances] = {}
    present = set(centers)
    # A tile that only the classifier sees has neighbours of its own to look at.
    while len(present) <= MOST_TILES:
        centers |= _in_frame(pyramid, lattice, sorted(border(present) - centers.keys()))
        places = [place for place in centers if place not in chances]
        if not places:
            break
        points = [centers[place] for place in places]
        for place, read in zip(places, classify(pixels, views(points), gains), strict=True):
            chances[place] = _with_finder(read, lattice, centers[place], seen.tiles)
        present = _present(chances)
    chances = favouring_a_starter(favouring_a_finished_count(chances))
    tiles = _main_group(_present(chances))
    if not _has_triangle(tiles):
        return None
    around = {place: chances[place] for place in chances.keys() & (tiles | border(tiles))}
    found = Lattice({place: centers[place] for place in sorted(tiles)})
    return Examined(found, centers, around, crops, seen.nature_points)


def _present(chances: dict[Hex, Chances]) -> set[Hex]:
    return {place for place, read in chances.items() if read.presence > 0.5}


def _in_frame(pyramid: Pyramid, lattice: Lattice, places: list[Hex]) -> dict[Hex, Array]:
    if not places:
        return {}
    points = project(lattice.homography, lattice.expected(places))
    inside = pyramid.holds(points)
    return {place: point for place, point, seen in zip(places, points, inside, strict=True) if seen}


def _with_finder(chances: Chances, lattice: Lattice, center: Array, peaks: Peaks) -> Chances:
    """Both networks vote on whether a tile is there."""
    near = np.linalg.norm(lattice.flattened(peaks.points) - lattice.flattened(center), axis=1) < 0.3
    strength = peaks.strengths[near].max(initial=0)
    return chances.with_presence_odds(float(np.exp(np.interp(strength, *_FINDER_LOG_ODDS))))


def _main_group(present: set[Hex]) -> frozenset[Hex]:
    """The largest patch, and any other of several tiles that one missed tile would join to it."""
    patches = groups(present)
    largest = max(patches, key=len, default=frozenset())
    return largest.union(
        *(patch for patch in patches if len(patch) > 1 and border(patch) & border(largest))
    )


def _has_triangle(tiles: frozenset[Hex]) -> bool:
    """Every landscape holds a starter; the market is a row."""
    return any(
        place.neighbour(edge) in tiles and place.neighbour(edge + 1) in tiles
        for place in tiles
        for edge in (0, 1)
    )
