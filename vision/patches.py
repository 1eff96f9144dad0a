"""Reads one patch of touching tiles closely, starting from a rough lattice."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from models.hexes import Hex, border
from models.landscape import Landscape
from models.reading import TilePart, TileReading
from vision.classifier import Chances, classify
from vision.crops import CROP_TILE_WIDTH, balancing_gains, tile_crops
from vision.extent import (
    JUST_SHORT,
    hidden_places,
    is_plainly_finished,
    landscape_places,
    places_to_look_at,
    present,
    with_buried_tiles,
)
from vision.finder import NaturePeaks, Peaks, Sightings
from vision.geometry import Array, affine, project
from vision.lattice import HALF_A_TILE, MOST_TILES, SAME_TILE, Lattice, grow, snapped
from vision.nature_check import NatureCandidates, check_nature_peaks
from vision.priors import (
    expansion_weights,
    favouring_a_finished_count,
    favouring_a_starter,
    favouring_matching_edges,
    favouring_one_landmark_of_each,
    tiles_when_finished,
)
from vision.pyramid import Pyramid
from vision.spares import is_other_game
from vision.straight_view import find_in_straight_view
from vision.tile_choice import choose_tile
from vision.token_colours import favouring_like_colours
from vision.unseen import doubting_the_unseen

# A lattice that a straight view makes this many times larger has outgrown that view.
_OUTGROWN, _MOST_VIEWS = 1.25, 3
# In tile widths: a peak this near a place is the finder's vote on it.
_VOTE_REACH = 0.3
# Heights of the finder's peak, and the log odds of a tile that each stands for.
_FINDER_LOG_ODDS = ((0, 0.2, 0.8), (-1.5, 0, 3))
# The chance of a tile above which an empty place is shown to the player.
_WORTH_A_LOOK = 0.1
# In tile widths: how far a tile may have slid from its landscape.
_LOOSE_REACH = 3
_CLEAR_PEAK = 0.5
# In tile widths: between the centres of tiles that touch, with room for a lattice's error.
_TOUCHING = 1.3
# In tile widths: loose tiles this near each other lie together, as the market's do.
_TOGETHER = 1.6

# From the classifier's chances to the reader's, in this order.
_WEIGHINGS = (
    favouring_a_finished_count,
    with_buried_tiles,
    favouring_one_landmark_of_each,
    doubting_the_unseen,
    favouring_a_starter,
    favouring_matching_edges,
)


@dataclass(frozen=True, eq=False)
class Patch:
    """Tiles that touch, whether or not they are a player's. In the pyramid's largest pixels."""

    lattice: Lattice
    tiles: tuple[TileReading, ...]
    maybe_missing: tuple[TileReading, ...]
    under_heap: frozenset[Hex]
    """The places around it that loose tokens cover."""
    hidden: tuple[Hex, ...]
    sighted: Array
    """Where the finder saw tiles on it or touching it, those that could not be read included."""
    has_loose_tile: bool
    crops: Array
    nature: NatureCandidates

    @property
    def landscape(self) -> Landscape:
        return Landscape((read.place, read.tile) for read in self.tiles)

    @property
    def in_view(self) -> Landscape:
        """The tiles that can be seen. A guess at what a bag hides does not make it a player's."""
        seen = (read for read in self.tiles if TilePart.HABITATS not in read.unseen)
        return Landscape((read.place, read.tile) for read in seen)


class NoPatch(Enum):
    """Why a rough lattice gave no patch."""

    NO_TILES = auto()
    OTHER_GAME = auto()


def read_patch(pyramid: Pyramid, rough: Lattice) -> Patch | NoPatch:
    """Find and classify every tile that touches a rough lattice's."""
    lattice, seen = _refined(pyramid, rough)
    close_ups = _CloseUps(pyramid, lattice)
    centers, chances = _classify_outwards(pyramid, close_ups, seen)
    if is_other_game([chances[place] for place in lattice.centers]):
        return NoPatch.OTHER_GAME
    for weigh in _WEIGHINGS:
        chances = weigh(chances)
    tiles = landscape_places(chances)
    if not _has_triangle(tiles):
        return NoPatch.NO_TILES
    places = sorted(tiles)
    lattice = Lattice({place: centers[place] for place in places})
    crops = close_ups.crops(lattice.points)
    coloured = favouring_like_colours([chances[place] for place in places], crops, close_ups.gains)
    chances |= zip(places, coloured, strict=True)
    around = border(tiles) & chances.keys()
    weights = expansion_weights(chances)

    def reads(places: list[Hex]) -> tuple[TileReading, ...]:
        return tuple(
            choose_tile(place, tuple(centers[place].tolist()), chances[place], weights[place])
            for place in sorted(places)
        )

    return Patch(
        lattice,
        reads(places),
        reads([place for place in around if chances[place].presence > _WORTH_A_LOOK]),
        frozenset(place for place in around if chances[place].is_heap),
        hidden_places(tiles, chances),
        seen.tiles.points[lattice.distances_to(seen.tiles.points) < _TOUCHING],
        _has_loose_tile(lattice, seen.tiles, missing=tiles_when_finished(chances) - len(tiles)),
        crops,
        close_ups.check_nature(seen.nature),
    )


def _refined(pyramid: Pyramid, lattice: Lattice) -> tuple[Lattice, Sightings]:
    for _ in range(_MOST_VIEWS):
        seen, known = find_in_straight_view(pyramid, lattice), len(lattice.centers)
        lattice = grow(snapped(lattice, seen.tiles), seen.tiles)
        if len(lattice.centers) <= known * _OUTGROWN:
            break
    return lattice.upright(), seen


class _CloseUps:
    """Cuts crops from around one lattice, balanced on its own whites."""

    def __init__(self, pyramid: Pyramid, lattice: Lattice) -> None:
        self.lattice = lattice
        self._pixels, self._to_level = pyramid.level(CROP_TILE_WIDTH / lattice.stretches.mean())
        self.gains = balancing_gains(self.crops(lattice.points))

    def crops(self, points: Array) -> Array:
        return tile_crops(self._pixels, self._views(points))

    def classify(self, points: Array) -> list[Chances]:
        return classify(self._pixels, self._views(points), self.gains)

    def check_nature(self, peaks: NaturePeaks) -> NatureCandidates:
        if not len(peaks.points):
            return NatureCandidates(peaks.points, np.empty(0), np.empty(0), np.empty(0))
        return check_nature_peaks(peaks, self.crops(peaks.points), self.gains)

    def _views(self, points: Array) -> list[Array]:
        to_pixels = self._to_level @ self.lattice.homography
        return [to_pixels @ affine(np.eye(2), spot) for spot in self.lattice.flattened(points)]


def _classify_outwards(
    pyramid: Pyramid, close_ups: _CloseUps, seen: Sightings
) -> tuple[dict[Hex, Array], dict[Hex, Chances]]:
    """The centres and chances of the lattice's tiles and of the places around them."""
    lattice = close_ups.lattice
    centers: dict[Hex, Array] = {}
    chances: dict[Hex, Chances] = {}
    unread = dict(lattice.centers)
    # A tile that only the classifier sees has neighbours of its own to look at.
    while unread and len(present(chances)) <= MOST_TILES:
        points = np.array(list(unread.values()))
        votes = _finder_votes(lattice, points, seen.tiles)
        for place, read, vote in zip(unread, close_ups.classify(points), votes, strict=True):
            # The finder does not see a covered tile, so there its silence says nothing.
            chances[place] = read.with_presence_odds(max(vote, vote ** (1 - read.cover)))
        centers |= unread
        unread = _in_frame(pyramid, lattice, places_to_look_at(chances))
        if is_plainly_finished(chances):  # The bare table is half of the classifier's work.
            unread = _with_a_trace(lattice, unread, seen.traces)
    return centers, chances


def _with_a_trace(lattice: Lattice, points: dict[Hex, Array], traces: Array) -> dict[Hex, Array]:
    flat = lattice.flattened(traces)
    return {
        place: point
        for place, point in points.items()
        if (np.linalg.norm(flat - lattice.flattened(point), axis=1) < HALF_A_TILE).any()
    }


def _in_frame(pyramid: Pyramid, lattice: Lattice, places: list[Hex]) -> dict[Hex, Array]:
    if not places:
        return {}
    points = project(lattice.homography, lattice.expected(places))
    inside = pyramid.holds(points)
    return {place: point for place, point, seen in zip(places, points, inside, strict=True) if seen}


def _finder_votes(lattice: Lattice, points: Array, peaks: Peaks) -> list[float]:
    """How many times likelier the finder makes a tile at each point."""
    offsets = lattice.flattened(points)[:, None] - lattice.flattened(peaks.points)
    near = np.linalg.norm(offsets, axis=2) < _VOTE_REACH
    strengths = (near * peaks.strengths).max(axis=1, initial=0)
    return list(np.exp(np.interp(strengths, *_FINDER_LOG_ODDS)).tolist())


def _has_loose_tile(lattice: Lattice, peaks: Peaks, missing: int) -> bool:
    """Whether a landscape that is just short has that few tiles lying beside it, off its grid."""
    peaks = peaks.only(peaks.strengths > _CLEAR_PEAK)
    apart = peaks.only(lattice.distances_to(peaks.points) > SAME_TILE)
    is_near = lattice.distances_to(apart.points) < _LOOSE_REACH
    company = (apart.distances() < _TOGETHER).sum(axis=1)
    return missing <= JUST_SHORT and bool((is_near & (company <= missing)).any())


def _has_triangle(tiles: frozenset[Hex]) -> bool:
    """Whether three tiles touch, as a starter's do. The market is a row."""
    return any(
        place.neighbour(edge) in tiles and place.neighbour(edge + 1) in tiles
        for place in tiles
        for edge in (0, 1)
    )
