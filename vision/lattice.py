"""Fits a hexagonal lattice to tile centres, growing it from three that touch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.hexes import Hex, border
from vision.finder import Peaks
from vision.geometry import Array, fit_homography, local_axes, project, stretches

MOST_TILES = 80
"""A bound on time: three finished landscapes pushed together have fewer."""

# These distances are in tile widths.
HALF_A_TILE = 0.5
SAME_TILE = 0.6
"""Centres nearer than this are one tile's."""
_SLACK = 0.33  # How far a tile may lie from where its neighbours put it.
_PITCH = 1.04  # From centre to centre, with the gap that players leave.
_DRIFT_REACH = 0.5  # A tile's pull on a place falls by a factor of e over this distance.

_SEED = (Hex(0, 0), Hex(1, 0), Hex(0, 1))
# The logarithm of the most by which the sides of a first triangle may differ from the pitch.
_MOST_MISFIT = 0.24
# The widths, as shares of the lattice's, that a peak may have and still be one of its tiles.
_NARROWEST, _WIDEST = 0.65, 1.45
# The grid's own pull, beside the 0.14 of a neighbour: far from any tile, nothing drifts.
_GRID_PULL = 0.05
# How many tile widths of miss are forgiven for each known neighbour, and for a peak of full height.
_NEIGHBOUR_CREDIT, _GROWING_PEAK_CREDIT, _SNAPPING_PEAK_CREDIT = 0.06, 0.2, 0.3
# A cost below this takes a strong peak, close to its place, with two neighbours or so.
_BEYOND_DOUBT = -0.17
# A few tiles say little about perspective, so a flat view has one tile's worth of say.
_PERSPECTIVE_RESTRAINT = 1.0


@dataclass(frozen=True, eq=False)
class Lattice:
    centers: dict[Hex, Array]
    """Each tile's own centre, in pixels."""

    @classmethod
    def from_triangle(cls, points: Array) -> Lattice:
        """The lattice of three tiles that touch, given their centres in any order."""
        clockwise = np.linalg.det(points[1:] - points[0]) > 0
        return cls(dict(zip(_SEED, points[[0, 1, 2] if clockwise else [0, 2, 1]], strict=True)))

    @cached_property
    def positions(self) -> Array:
        return np.array([place.position for place in self.centers])

    @cached_property
    def points(self) -> Array:
        return np.array(list(self.centers.values()))

    @cached_property
    def homography(self) -> Array:
        """The matrix from `Hex.position` to pixels."""
        return fit_homography(self.positions, self.points, _PERSPECTIVE_RESTRAINT)

    @cached_property
    def stretches(self) -> Array:
        """A typical tile's longest and shortest width, in pixels."""
        return np.asarray(np.median(stretches(local_axes(self.homography, self.positions)), axis=0))

    def flattened(self, points: Array) -> Array:
        """Pixels as points of the flat map."""
        return project(np.linalg.inv(self.homography), points)

    def distances_to(self, points: Array) -> Array:
        """How many tile widths each pixel lies from the nearest tile's centre."""
        offsets = self.flattened(points)[:, None] - self.flattened(self.points)
        return np.asarray(np.linalg.norm(offsets, axis=2).min(axis=1))

    def expected(self, places: Sequence[Hex]) -> Array:
        """Where places lie on the flat map, drifting as the tiles around them do."""
        positions = np.array([place.position for place in places])
        drift = self.flattened(self.points) - self.positions
        nearness = np.exp(
            -np.linalg.norm(positions[:, None] - self.positions, axis=2) / _DRIFT_REACH
        )
        pull = nearness.sum(axis=1, keepdims=True) + _GRID_PULL
        return np.asarray(positions + nearness @ drift / pull)

    def upright(self) -> Lattice:
        """The lattice renumbered so that its east points as nearly to the right as it can."""
        axes = local_axes(self.homography, self.positions.mean(axis=0))[0]
        angle = np.arctan2(axes[1, 0] - axes[0, 1], axes[0, 0] + axes[1, 1])
        steps = round(float(angle) / (np.pi / 3))
        return Lattice({place.turned(steps): point for place, point in self.centers.items()})


def find_lattices(peaks: Peaks) -> list[Lattice]:
    """Every patch of touching tiles, largest first."""
    found = []
    free = np.ones(len(peaks), bool)
    for triangle in _triangles(peaks):
        if free[triangle].all():
            lattice = grow(Lattice.from_triangle(peaks.points[triangle]), peaks.only(free))
            free &= lattice.distances_to(peaks.points) > HALF_A_TILE
            found.append(lattice)
    return sorted(found, key=lambda lattice: -len(lattice.centers))


def _triangles(peaks: Peaks) -> Iterator[list[int]]:
    """Threes of peaks that lie a tile's width apart, most convincing first."""
    one_way = peaks.distances()
    misfit = np.abs(np.log(np.maximum(one_way, 1e-6) / _PITCH))
    misfit = np.maximum(misfit, misfit.T)
    touch = np.triu(misfit < _MOST_MISFIT)
    merits = {
        (a, b, c): peaks.strengths[[a, b, c]].min() - misfit[a, b] - misfit[b, c] - misfit[a, c]
        for a, b in np.argwhere(touch).tolist()
        for c in np.flatnonzero(touch[a] & touch[b]).tolist()
    }
    return map(list, sorted(merits, key=lambda corners: -merits[corners]))


def grow(lattice: Lattice, peaks: Peaks) -> Lattice:
    """Add the best-fitting neighbour and any that are beyond doubt, refit, and repeat."""
    peaks = peaks.only(lattice.distances_to(peaks.points) > SAME_TILE)
    while len(peaks) and len(lattice.centers) < MOST_TILES:
        places = sorted(border(lattice.centers))
        misses = _misses(lattice, places, peaks)
        support = [sum(near in lattice.centers for near in place.neighbours()) for place in places]
        cost = misses - _NEIGHBOUR_CREDIT * np.array(support)[:, None]
        cost -= _GROWING_PEAK_CREDIT * peaks.strengths
        cost[misses > _SLACK] = np.inf
        place, peak = np.unravel_index(np.argmin(cost), cost.shape)
        if np.isinf(cost[place, peak]):
            break
        added = {int(at): int(each) for at, each in np.argwhere(cost < _BEYOND_DOUBT)}
        added[int(place)] = int(peak)
        centers = {places[at]: peaks.points[each] for at, each in added.items()}
        lattice = Lattice(lattice.centers | centers)
        peaks = peaks.only(~np.isin(np.arange(len(peaks)), list(added.values())))
    return lattice


def snapped(lattice: Lattice, peaks: Peaks, slack: float = _SLACK) -> Lattice:
    """Each centre moved to the peak beside it, if there is one."""
    if not len(peaks):
        return lattice
    offsets = lattice.flattened(lattice.points)[:, None] - lattice.flattened(peaks.points)
    misses = np.linalg.norm(offsets, axis=2)
    best = np.argmin(misses - _SNAPPING_PEAK_CREDIT * peaks.strengths, axis=1)
    close = misses[np.arange(len(best)), best] < slack
    points = np.where(close[:, None], peaks.points[best], lattice.points)
    return Lattice(dict(zip(lattice.centers, points, strict=True)))


def _misses(lattice: Lattice, places: list[Hex], peaks: Peaks) -> Array:
    """How far each peak (column) lies from each place. A peak of the wrong size is out of reach."""
    flat = peaks.mapped(np.linalg.inv(lattice.homography))
    misses = np.linalg.norm(lattice.expected(places)[:, None] - flat.points, axis=2)
    widths = np.sqrt(np.abs(np.linalg.det(flat.ellipses)))
    return np.where((widths > _NARROWEST) & (widths < _WIDEST), misses, np.inf)
