"""Draws over a finished render's tiles: fingers, stickers, glare and the like, or another game.

Like `harsh_light`, it runs each time that a render is used, so no two uses look alike.
"""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from training.art import habitats, obstacles
from training.art.other_games import paint_other_game
from training.art.paint import Array, blur, chance, log_uniform, mix, noise, pick, ramp, rotation
from training.render.labels import Labels, LaidLandscape
from vision.geometry import affine, project

_UNIT_SQUARE = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) / 2
_ROOM_FOR_A_SHADOW = 8  # In pixels.
_KINDS = ("finger",) * 5 + ("sticker",) * 9 + ("coin",) * 2 + ("sleeve", "drink")

Window = tuple[slice, slice]


def obstructed(rng: Generator, pixels: Array, labels: Labels) -> tuple[Array, Labels]:
    """The picture with a few things in the way, and labels whose `cover` includes them."""
    tiles = [center for laid in labels.landscapes for center in laid.centers.values()]
    picture = pixels.astype(np.float32) / 255
    cover = cv2.resize(labels.cover, pixels.shape[1::-1]).astype(np.float32) / 255
    lamp = np.percentile(picture[::8, ::8], 98, axis=(0, 1)).astype(np.float32)
    for _ in range(rng.integers(2, 7)):
        painting, pose = _obstacle(rng, pick(rng, tiles))
        if seen := _projected(painting, labels.homography @ pose, len(picture)):
            _lay(rng, picture, cover, *seen, lamp)
    for _ in range(pick(rng, (0, 0, 1, 1, 2))):
        _burn(rng, picture, cover, labels.homography, pick(rng, tiles))
    return _saved(rng, picture), replace(labels, cover=cv2.convertScaleAbs(cover, alpha=255))


def as_another_game(rng: Generator, pixels: Array, homography: Array, laid: LaidLandscape) -> Array:
    """The picture with an invented game's tiles in place of this landscape's."""
    picture = pixels.astype(np.float32) / 255
    lamp = np.percentile(picture[::8, ::8], 98, axis=(0, 1)) * rng.uniform(0.8, 1.1)
    tiles, softness = paint_other_game(rng, 10), log_uniform(rng, 0.3, 1.3)
    for center in laid.centers.values():
        axes = laid.pose[:2, :2] @ rotation(rng.integers(6) * np.pi / 3) * habitats.SPAN
        if seen := _projected(pick(rng, tiles), homography @ affine(axes, center), len(picture)):
            window, shown = seen[0], blur(seen[1], softness)
            picture[window] = mix(picture[window], shown[..., :3] * lamp, shown[..., 3])
    picture += rng.standard_normal((*picture.shape[:2], 1), np.float32) * rng.uniform(0, 0.025)
    return _saved(rng, picture.clip(0, 1))


def _saved(rng: Generator, picture: Array) -> Array:
    """In 8 bits, and mostly through a JPEG, which wears the old and the new parts alike."""
    pixels = cv2.convertScaleAbs(picture, alpha=255)
    if chance(rng, 0.4):
        return pixels
    _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(70, 98))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def _obstacle(rng: Generator, tile: Array) -> tuple[Array, Array]:
    """A sprite, and the matrix from a unit square to where it lies on the table."""
    at = tile + rng.normal(0, pick(rng, (0.03, 0.08, 0.25)), 2)
    turn = rotation(rng.uniform(0, 2 * np.pi))
    match pick(rng, _KINDS):
        case "finger":
            painting, width = obstacles.paint_finger(rng), rng.uniform(0.42, 0.95)
            length = width * rng.uniform(3, 5)
            at += turn @ (0, length / 2 - rng.uniform(0.2, 0.7))
        case "sleeve":
            painting, width = obstacles.paint_sleeve(rng), rng.uniform(1.2, 2.2)
            length = width * rng.uniform(1, 1.6)
            at += turn @ (0, length / 2) + tile / max(np.hypot(*tile), 1)
        case "drink":
            painting, width = obstacles.paint_drink(rng), rng.uniform(1, 1.9)
            length = width
        case "coin":
            painting, width = obstacles.paint_coin(rng), rng.uniform(0.42, 0.8)
            length = width
        case _:
            painting, width = (
                obstacles.paint_sticker(rng),
                pick(rng, (rng.uniform(0.55, 0.8), log_uniform(rng, 0.45, 1.4))),
            )
            length = width * pick(rng, (1, 1, rng.uniform(0.6, 1.8)))
    return painting, affine(turn @ np.diag([width, length]), at)


def _projected(painting: Array, to_pixels: Array, size: int) -> tuple[Window, Array] | None:
    """The part of the picture that a sprite falls in, and the sprite as it shows there."""
    corners = project(to_pixels, _UNIT_SQUARE)
    left, top = np.clip(corners.min(axis=0) - _ROOM_FOR_A_SHADOW, 0, size).astype(int)
    right, bottom = np.clip(corners.max(axis=0) + _ROOM_FOR_A_SHADOW, 0, size).astype(int)
    if min(right - left, bottom - top) <= _ROOM_FOR_A_SHADOW:
        return None
    from_sprite = affine(np.eye(2) / len(painting), np.full(2, 0.5 / len(painting) - 0.5))
    to_window = affine(np.eye(2), (-left, -top)) @ to_pixels @ from_sprite
    shown = cv2.warpPerspective(painting, to_window, (right - left, bottom - top))
    return (slice(top, bottom), slice(left, right)), shown


def _lay(
    rng: Generator, picture: Array, cover: Array, window: Window, shown: Array, lamp: Array
) -> None:
    """Draw a sprite as soft, as grainy and as lit as the picture might be."""
    shown = blur(shown, log_uniform(rng, 0.3, 1.6))
    mask, under = np.ascontiguousarray(shown[..., 3]), picture[window]
    if chance(rng, 0.6):
        shadow = np.roll(blur(mask, rng.uniform(0.8, 2.5)), rng.integers(-3, 4, 2), (0, 1))
        under = under * (1 - rng.uniform(0.1, 0.6) * shadow)[..., None]
    colours = shown[..., :3] * lamp ** rng.uniform(0, 1.2) * rng.uniform(0.75, 1.15)
    colours += rng.standard_normal(colours.shape, np.float32) * pick(rng, (0, 0.008, 0.025))
    picture[window] = mix(under, colours.clip(0, 1), mask)
    cover[window] = np.maximum(cover[window], ramp(mask - 0.6, 0.5))


def _burn(rng: Generator, picture: Array, cover: Array, homography: Array, tile: Array) -> None:
    """Add a lamp's reflection. Where it alone fills the sensor, nothing is left to see."""
    outwards = obstacles.RADIUS * (1 + rng.uniform(0, 0.12) * noise(rng, obstacles.SIZE, 5, 2))
    glow = np.exp(-((2.4 * np.abs(outwards)) ** rng.uniform(1.6, 4))) * log_uniform(rng, 0.5, 4)
    glow *= ramp(0.9 - obstacles.RADIUS, 0.2)
    widths = log_uniform(rng, 1.5, 6.5) * np.array([1, rng.uniform(0.5, 1)])
    pose = affine(rotation(rng.uniform(0, np.pi)) * widths, tile + rng.normal(0, 0.25, 2))
    if seen := _projected(glow.astype(np.float32), homography @ pose, len(picture)):
        window, veil = seen
        tint = np.array([1, 0.85, 0.65], np.float32) ** pick(rng, (0, 0, 0.5, 1, -0.5))
        light = picture[window] ** 2 + veil[..., None] * tint
        light *= 1 + rng.standard_normal(light.shape, np.float32) * pick(rng, (0, 0.015, 0.035))
        picture[window] = np.sqrt(light.clip(0, 1))
        cover[window] = np.maximum(cover[window], ramp(veil * tint.min() - 0.88, 0.2))
