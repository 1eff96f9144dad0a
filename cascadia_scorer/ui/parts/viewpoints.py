"""The ways to show a landscape: on its photo, on the photo straightened, or as a clean map."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cascadia_scorer.reports.shapes import MAP_TILE_WIDTH
from cascadia_scorer.ui.browser.board_views import Viewpoint
from models.hexes import Hex
from models.photos import Sighting
from models.reading import LandscapeReading
from vision.engine import engine
from vision.geometry import project, resizing

Matrix = NDArray[np.float64]

# Below this ratio of a tile's short to its long side, a tilt of about 20°, straightening shows.
_SLANTED = 0.94
_STRAIGHT_TILE_PIXELS = 140
_STRAIGHT_QUALITY = 85
_STRAIGHT_MARGIN = 1.6
"""In tile widths, beyond the outermost centres: room for the places where a tile may be added."""


@lru_cache(maxsize=512)
def viewpoints(
    sighting: Sighting | None, straight_route: str
) -> tuple[Viewpoint | None, Viewpoint | None, Viewpoint]:
    """The ways to show a landscape: on its photo, straightened, and as a map."""
    if not sighting:
        return None, None, _map_viewpoint(0)
    angle, slant = _angle_and_slant(sighting)
    step = math.pi / 6
    flat = _map_viewpoint(round(angle / step) * step)
    if sighting.joining and not all(
        sighting.main_look.frames(read.place.position) for read in sighting.reading.tiles
    ):
        return None, None, flat
    photo = _viewpoint(
        sighting.reading, f"photos/{sighting.photo_id}", sighting.photo_size, np.eye(3)
    )
    straight = None
    if slant < _SLANTED:
        straightening, size = _straightening(sighting)
        straight = _viewpoint(sighting.reading, straight_route, size, straightening)
    return photo, straight, flat


@lru_cache(maxsize=512)
def close_ups(sighting: Sighting) -> tuple[list[Viewpoint], list[tuple[int, int, list[int]]]]:
    """The looks, and each place's close-up. Where two looks differ, both are shown."""
    order = [*range(len(sighting.looks))]
    shown: dict[Hex, Sequence[int]] = {}
    if sighting.joining:
        joined = sighting.joining.joined
        order.sort(key=lambda index: index != joined.main)
        shown = {place: [it] for place, it in joined.best_look.items() if it != joined.main}
        shown |= joined.disputed
    looks = (sighting.looks[index] for index in order)
    return (
        [_viewpoint(it.aligned, f"photos/{it.photo_id}", it.photo_size, np.eye(3)) for it in looks],
        [(*place, [order.index(it) for it in indexes]) for place, indexes in shown.items()],
    )


def straightened(sighting: Sighting, jpeg: bytes) -> bytes:
    """The picture behind the straightened viewpoint."""
    pixels = engine().decode(jpeg).pixels
    straightening, size = _straightening(sighting)
    back = resizing(pixels.shape[1] / sighting.photo_size[0]) @ np.linalg.inv(straightening)
    return engine().encode_jpeg(engine().warp(pixels, back, size), _STRAIGHT_QUALITY)


def _map_viewpoint(angle: float) -> Viewpoint:
    homography = _turning(angle, MAP_TILE_WIDTH).round(3)
    return Viewpoint(picture=None, size=(0, 0), homography=homography.tolist(), centers=[])


def _viewpoint(
    reading: LandscapeReading, picture: str, size: tuple[int, int], warp: Matrix
) -> Viewpoint:
    tiles = reading.tiles
    centers = project(warp, np.array([read.center for read in tiles])).round(1).tolist()
    return Viewpoint(
        picture=picture,
        size=size,
        homography=(warp @ reading.homography).tolist(),
        centers=[(*read.place, x, y) for read, (x, y) in zip(tiles, centers, strict=True)],
    )


def _angle_and_slant(sighting: Sighting) -> tuple[float, float]:
    """How the grid is turned in the photo, and how squashed, at the landscape's middle."""
    middle = np.mean([read.place.position for read in sighting.reading.tiles], axis=0)
    homography = np.array(sighting.reading.homography)
    origin, *ends = project(homography, middle + np.array([(0, 0), (1, 0), (0, 1)]))
    left, (longest, shortest), right = np.linalg.svd(np.transpose(ends - origin))
    turn = left @ right
    return math.atan2(turn[1, 0], turn[0, 0]), float(shortest / longest)


def _straightening(sighting: Sighting) -> tuple[Matrix, tuple[int, int]]:
    """From the photo's pixels to those of a view from above, and that view's size."""
    flat = _turning(_angle_and_slant(sighting)[0], _STRAIGHT_TILE_PIXELS)
    spots = project(flat, np.array([read.place.position for read in sighting.reading.tiles]))
    margin = _STRAIGHT_MARGIN * _STRAIGHT_TILE_PIXELS
    flat[:2, 2] = margin - spots.min(axis=0)
    width, height = np.ptp(spots, axis=0) + 2 * margin
    return flat @ np.linalg.inv(sighting.reading.homography), (round(width), round(height))


def _turning(angle: float, scale: float) -> Matrix:
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
