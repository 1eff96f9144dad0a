"""Cuts training examples for each network out of a render."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import CORNERS, Hex, border
from models.tiles import Tile
from training.art.paint import Array, chance, log_uniform, pick, rotation
from training.render.labels import Labels, LaidLandscape
from training.render.optics import colour_cast
from training.render.overlays import as_another_game, obstructed
from vision.crops import amplified, balancing_gains, exposure_gains, tile_crops
from vision.engine import engine
from vision.finder import ELLIPSE_MAPS, NATURE_MAP, STRIDE, TILE_MAP, ellipse_numbers
from vision.geometry import affine, local_axes, project, resizing, stretches
from vision.labels import FACE_NUMBERS, PIECES
from vision.nature_check import IN_THE_SUPPLY, MOST_IN_A_STACK, STACKED_WITHIN, close_ups

Example = tuple[Array, Array]
"""An image of shape (height, width, 3), and its target."""

WINDOW = 160
UNKNOWN = -1
"""A target that the loss ignores."""

# This many loose tokens, within this many tile widths of a place, are a heap.
_HEAP_TOKENS, _HEAP_REACH = 3, 0.7
# What has more than this share under a hand, a glass or a card is not there to be seen.
_MOST_COVER = 0.6
# The classifier knows a tile by less than the finder does: a strip on either side of a finger.
_MOST_COVER_OF_A_CROP = 0.88
# The covered shares of a tile's middle and of its rim between which a part goes out of sight.
_PIECE_FADES, _HABITATS_FADE = (0.35, 0.7), (0.45, 0.75)
_OBSTRUCTED_SHARE, _OTHER_GAME_SHARE = 0.55, 0.12
# In tile widths: the spots about a place at which its cover is measured, the middle's first.
_COVER_SPOTS = np.concatenate(
    [
        np.array(CORNERS) @ rotation(turn * np.pi / 6) * reach
        for turn, reach in enumerate((0.15, 0.3, 0.42, 0.7, 0.8, 0.78))
    ]
)
_MIDDLE, _RIM = slice(18), slice(18, None)


def finder_examples(rng: Generator, pixels: Array, labels: Labels) -> list[Example]:
    """Windows at random sizes and turns; the targets are `Finder`'s five maps."""
    tiles = [center for laid in labels.landscapes for center in laid.centers.values()]
    pyramid = [pixels]
    for _ in range(2):
        pyramid.append(cv2.resize(pyramid[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    seen = [_in_view(points, labels, len(pixels)) for points in (tiles, labels.nature_tokens)]
    examples = []
    for _ in range(6):
        near = pick(rng, (tiles, tiles, labels.nature_tokens, labels.decoys, []))
        focus = pick(rng, near) + rng.normal(0, 1, 2) if near else rng.normal(0, 2.5, 2)
        if np.abs(project(labels.homography, focus) / len(pixels) - 0.5).max() > 0.5:
            focus = rng.normal(0, 1, 2)
        tile_width = log_uniform(rng, 15, 62) if chance(rng, 0.7) else rng.uniform(30, 42)
        scale = tile_width / stretches(local_axes(labels.homography, focus))[0, 0]
        halvings = int(np.clip(-np.log2(scale) + 0.35, 0, 2))
        small, to_small = pyramid[halvings], resizing(0.5**halvings) @ labels.homography
        axes = rotation(rng.uniform(0, 2 * np.pi)) @ np.diag([1, pick(rng, (1, -1))])
        axes /= scale * 2**halvings
        if chance(rng, 0.25):  # As the second look sees it: straightened.
            axes = local_axes(to_small, focus)[0] @ axes * scale * 2**halvings / tile_width
        view = affine(axes, project(to_small, focus)[0] - axes @ (WINDOW / 2, WINDOW / 2))
        cast = colour_cast(rng, 0.6)
        gains = cast * exposure_gains(amplified(pyramid[2], cast).astype(np.uint8))
        window = amplified(engine().warp(small, view, (WINDOW, WINDOW)), gains)
        to_map = resizing(1 / STRIDE) @ np.linalg.inv(view) @ to_small
        examples.append((window, _maps(to_map, *seen)))
    return examples


def _in_frame(points: list[Array], labels: Labels, size: int) -> list[Array]:
    inside = np.abs(project(labels.homography, points) / size - 0.5).max(axis=1) < 0.5
    return [point for point, seen in zip(points, inside, strict=True) if seen]


def _in_view(points: list[Array], labels: Labels, size: int) -> list[Array]:
    in_frame = _in_frame(points, labels, size)
    return [at for at in in_frame if _cover(at, labels, size).mean() < _MOST_COVER]


def _cover(point: Array, labels: Labels, size: int) -> Array:
    """How far each spot of a tile at this point of the table would be hidden, from 0 to 1."""
    spots = project(labels.homography, point + _COVER_SPOTS) * len(labels.cover) / size
    columns, rows = spots.clip(0, len(labels.cover) - 1).astype(int).T
    in_frame = ((spots > -1) & (spots < len(labels.cover))).all(axis=1)
    return np.asarray(labels.cover[rows, columns] * in_frame / 255)


def _out_of_sight(cover: Array) -> tuple[float, float, float]:
    """The hidden share of a place, and how far its piece and its habitats are unseen."""
    middle, rim = cover[_MIDDLE].mean(), cover[_RIM].mean()
    piece, habitats = (
        np.interp(middle, _PIECE_FADES, (0, 1)),
        np.interp(rim, _HABITATS_FADE, (0, 1)),
    )
    return (middle + 2 * rim) / 3, float(piece), float(habitats)


def _maps(to_map: Array, tiles: list[Array], nature_tokens: list[Array]) -> Array:
    side = WINDOW // STRIDE
    cells = np.stack(np.meshgrid(np.arange(side), np.arange(side)), axis=-1).reshape(-1, 2)
    on_table = project(np.linalg.inv(to_map), cells)
    table_x, table_y = np.ascontiguousarray(on_table.T, np.float32)
    maps = np.zeros((5, len(cells)), np.float32)
    for channel, points, spread in [
        (TILE_MAP, tiles, 0.15),
        (NATURE_MAP, nature_tokens, 0.12),
    ]:
        if points:
            x, y = np.array(points, np.float32).T[..., None]
            nearest = ((table_x - x) ** 2 + (table_y - y) ** 2).min(axis=0)
            maps[channel] = np.exp(-np.minimum(nearest / (2 * spread**2), 20))
    on_tile = maps[TILE_MAP] > 0.05
    maps[ELLIPSE_MAPS, on_tile] = ellipse_numbers(local_axes(to_map, on_table[on_tile]) * STRIDE).T
    return maps.reshape(5, side, side)


def classifier_examples(rng: Generator, pixels: Array, labels: Labels) -> list[Example]:
    """Crops of tiles and other places.

    A target is (tile, face, piece, keystone, heap, cover, unseen piece, unseen habitats, and
    whether it is another game's tile).
    """
    laid_out = [laid for laid in labels.landscapes if len(laid.centers) > 2]
    if not laid_out:
        return []
    if chance(rng, _OTHER_GAME_SHARE):
        return _other_game_examples(rng, pixels, labels, laid_out[0])
    if chance(rng, _OBSTRUCTED_SHARE):
        pixels, labels = obstructed(rng, pixels, labels)
    views, hidden, targets = [], [], []
    for laid in labels.landscapes:
        for place, center in laid.centers.items():
            if not _in_frame([center], labels, len(pixels)):
                continue
            view, tile = _view(rng, laid, center, laid.landscape[place])
            unseen = _out_of_sight(_cover(center, labels, len(pixels)))
            if unseen[0] < _MOST_COVER_OF_A_CROP:
                views.append(view)
                piece = PIECES.index(tile.animal or tile.landmark)
                targets.append(
                    (1, FACE_NUMBERS[tile.edges], piece, tile.is_keystone, 0, *unseen, 0)
                )
            else:
                hidden.append(view)
    tile_count = len(views)
    if tile_count < 3:
        return []
    loose = np.reshape(labels.loose_tokens, (-1, 2))
    for view in hidden + _views_of_no_tile(rng, laid_out[0], labels):
        is_heap = (np.linalg.norm(loose - view[:2, 2], axis=1) < _HEAP_REACH).sum() >= _HEAP_TOKENS
        views.append(view)
        unseen = _out_of_sight(_cover(view[:2, 2], labels, len(pixels)))
        targets.append((0, UNKNOWN, UNKNOWN, False, bool(is_heap), *unseen, 0))
    crops = tile_crops(pixels, [labels.homography @ view for view in views])
    crops = amplified(crops, balancing_gains(crops[:tile_count]))
    return list(zip(crops, np.array(targets, np.float32), strict=True))


def _other_game_examples(
    rng: Generator, pixels: Array, labels: Labels, laid: LaidLandscape
) -> list[Example]:
    centers = _in_frame(list(laid.centers.values()), labels, len(pixels))
    if not centers:
        return []
    pixels = as_another_game(rng, pixels, labels.homography, laid)
    any_tile = next(iter(laid.landscape.values()))
    views = [_view(rng, laid, pick(rng, centers), any_tile)[0] for _ in range(10)]
    crops = tile_crops(pixels, [labels.homography @ view for view in views])
    target = np.array((0, UNKNOWN, UNKNOWN, 0, 0, 0, 0, 0, 1), np.float32)
    return [(crop, target) for crop in amplified(crops, balancing_gains(crops))]


def nature_examples(rng: Generator, pixels: Array, labels: Labels) -> list[Example]:
    """Crops of Nature tokens and of their lookalikes. A target is how many, or `IN_THE_SUPPLY`."""
    tiles = [center for laid in labels.landscapes for center in laid.centers.values()]
    tiles, tokens = (_in_view(each, labels, len(pixels)) for each in (tiles, labels.nature_tokens))
    if len(tiles) < 3:
        return []
    points = np.reshape(labels.nature_tokens, (-1, 2))
    in_supply = {tuple(token) for token in labels.supply_tokens}
    spots: list[Array] = []
    counts: list[int] = []
    for index in rng.permutation(len(tokens)):
        stack = points[np.linalg.norm(points - tokens[index], axis=1) < STACKED_WITHIN]
        is_supply = tuple(tokens[index]) in in_supply
        # A stack comes about once, not once for each of its tokens, and a bowl only a few times.
        if chance(rng, 0.25 if is_supply else 1 / len(stack)):
            # The finder's peak lies between them.
            spots.append(rng.dirichlet(np.ones(len(stack))) @ stack + rng.normal(0, 0.03, 2))
            counts.append(IN_THE_SUPPLY if is_supply else min(len(stack), MOST_IN_A_STACK))
    decoys = _in_frame(labels.decoys, labels, len(pixels)) or tiles
    for near, spread in ((tiles, 0.2), (decoys, 0.05), (decoys, 0.5), (decoys, 0.5), (tiles, 2)):
        spot = pick(rng, near) + rng.normal(0, spread, 2)
        if np.linalg.norm(points - spot, axis=1).min(initial=1) > STACKED_WITHIN:
            spots.append(spot)
            counts.append(0)
    views = [
        labels.homography @ affine(rotation(rng.uniform(0, 2 * np.pi)) * rng.normal(1, 0.06), spot)
        for spot in (*spots, *tiles[:10])
    ]
    crops = tile_crops(pixels, views)
    crops = amplified(close_ups(crops[: len(spots)]), balancing_gains(crops[len(spots) :]))
    return [(crop, np.array(count)) for crop, count in zip(crops, counts, strict=True)]


def _view(rng: Generator, laid: LaidLandscape, center: Array, tile: Tile) -> tuple[Array, Tile]:
    """A slightly misplaced view, turned and flipped at random, and the tile as it shows there."""
    steps, flip = int(rng.integers(6)), chance(rng, 0.5)
    axes = rotation(rng.normal(0, 0.05) - steps * np.pi / 3) @ np.diag([1, -1 if flip else 1])
    axes = axes @ (np.eye(2) * rng.normal(1, 0.03) + rng.normal(0, 0.025, (2, 2)))
    slip = rng.normal(0, pick(rng, (0.02, 0.035, 0.07)), 2)
    tile = tile.turned(steps)
    return affine(laid.pose[:2, :2] @ axes, center + slip), tile.mirrored() if flip else tile


def _views_of_no_tile(rng: Generator, laid: LaidLandscape, labels: Labels) -> list[Array]:
    centers = np.array([center for each in labels.landscapes for center in each.centers.values()])

    def enclosure(place: Hex) -> float:
        """How far tiles surround a place, and some luck. Holes and bays look most like tiles."""
        return sum(near in laid.landscape for near in place.neighbours()) + rng.uniform(0, 5)

    places = sorted(sorted(border(laid.landscape)), key=enclosure)[-6:]
    beside = project(laid.pose, [place.position for place in places])
    things = [*labels.nature_tokens, *labels.decoys]
    spots = [*beside, *(pick(rng, things) for _ in things[:3])]
    spots += [spot + rng.normal(0, 0.2, 2) for spot in labels.loose_tokens[:2]]
    spots.append(pick(rng, list(centers)) + rotation(rng.uniform(0, 7)) @ (0.55, 0))
    any_tile = next(iter(laid.landscape.values()))
    views = [
        _view(rng, laid, spot, any_tile)[0]
        for spot in spots
        if np.hypot(*(centers - spot).T).min() > 0.45
    ]
    # A lattice of the wrong size must not pass either.
    wrong_size = affine(np.eye(2) * pick(rng, (0.35, 0.5, 0.58, 1.75, 2)))
    return [*views, _view(rng, laid, pick(rng, list(centers)), any_tile)[0] @ wrong_size]
