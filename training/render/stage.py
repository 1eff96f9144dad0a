"""A pinhole camera over a table, and the drawing of flat pieces with sides and shadows.

Table coordinates are in tile widths.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array, blur, chance, log_uniform, mix, rotation
from training.render.solids import Solid, draw_solid


@dataclass(frozen=True)
class Camera:
    projection: Array
    """3×4, from (x, y, height, 1) to pixels."""
    size: int

    @classmethod
    def looking_at(
        cls, rng: Generator, target: Array, size: int, tile_pixels: float, tilt: float
    ) -> Camera:
        distance = size / tile_pixels * log_uniform(rng, 0.85, 2.2)
        around, tip = np.eye(3), np.eye(3)
        around[:2, :2], tip[1:, 1:] = rotation(rng.uniform(0, 2 * np.pi)), rotation(-tilt)
        turn = tip @ around @ np.diag([1, 1, -1])
        shift = np.array([0, 0, distance]) - turn[:, :2] @ target
        lens = np.eye(3)
        squeeze = np.diag([1, rng.uniform(0.82, 1.2) if chance(rng, 0.1) else 1])
        lens[:2, :2] = rotation(rng.normal(0, 0.1)) @ squeeze * tile_pixels * distance
        lens[:2, 2] = size / 2
        return cls(lens @ np.column_stack([turn, shift]), size)

    def plane(self, height: float) -> Array:
        """The homography from a level plane to pixels."""
        x, y, up, origin = self.projection.T
        return np.column_stack([x, y, origin + up * height])

    def pixel(self, at: Array, height: float) -> Array:
        point: Array = self.projection @ (*at, height, 1)
        return point[:2] / max(float(point[2]), 1e-3)


@dataclass(frozen=True)
class Piece:
    sprite: Array
    at: Array
    width: float
    """Of the whole sprite."""
    angle: float
    thickness: float = 0.0
    lift: float = 0.0
    """The height of its underside."""
    side: Array | None = None
    bevel: float = 0.0
    """How much its rim catches the light."""
    gloss: float = 0.7
    hides: bool = False
    """It is no part of a landscape, and tiles could lie under it."""

    def pose(self) -> Array:
        """The matrix from the piece's own coordinates to the table's."""
        return np.vstack([np.column_stack([rotation(self.angle), self.at]), (0, 0, 1)])


class Stage:
    def __init__(self, rng: Generator, camera: Camera, table: Array) -> None:
        self.camera = camera
        self._light = rotation(rng.uniform(0, 2 * np.pi)) @ (rng.uniform(0, 1.3), 0)
        self._shadow = rng.uniform(0.15, 0.75)
        self._softness = rng.uniform(0.012, 0.05)
        spread = np.eye(3)
        spread[:2, :2] = rotation(rng.uniform(0, np.pi)) * log_uniform(rng, 9, 22) / len(table)
        spread[:2, 2] = rng.uniform(-9, 0, 2)
        self.picture: Array = cv2.warpPerspective(
            table, camera.plane(0) @ spread, (camera.size,) * 2, borderMode=cv2.BORDER_REFLECT
        )
        self.gloss = np.full(self.picture.shape[:2], rng.uniform(0, 0.8), np.float32)
        self.cover = np.zeros_like(self.gloss)

    def lay(self, pieces: Iterable[Piece]) -> None:
        """Draw pieces that lie side by side: no shadow or side falls on another's top."""
        tops = [(piece, *seen) for piece in pieces if (seen := self._project(piece))]
        for piece, window, top in tops:
            self._draw_underneath(piece, window, top[..., 3])
        for piece, window, top in tops:
            colours, mask = top[..., :3], top[..., 3]
            if piece.bevel:
                soft = blur(mask, 0.9)
                rim = _moved(soft, -self._light * 1.2) - soft
                colours = colours + (rim - 0.25 * (1 - soft))[..., None] * piece.bevel
            self.picture[window] = mix(self.picture[window], colours, mask)
            self.gloss[window] += (piece.gloss - self.gloss[window]) * mask
            self.cover[window] += (piece.hides - self.cover[window]) * mask

    def stand(self, solids: Iterable[Solid]) -> None:
        """Draw upright pieces, the furthest first."""
        projection = self.camera.projection
        for solid in sorted(solids, key=lambda solid: -projection[2, :2] @ solid.at):
            draw_solid(self.picture, solid, projection, self._light, self._shadow * 0.7)

    def _project(self, piece: Piece) -> tuple[tuple[slice, slice], Array] | None:
        """The piece's top as the camera sees it, in a window with room for its shadow."""
        to_pixels = self.camera.plane(piece.lift + piece.thickness) @ piece.pose()
        reach = piece.width / 2 + piece.thickness * 1.3 + 0.05
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * reach
        seen = np.column_stack([corners, np.ones(4)]) @ to_pixels.T
        if seen[:, 2].min() < 1:
            return None
        seen = seen[:, :2] / seen[:, 2:]
        left, top = np.clip(seen.min(axis=0), 0, self.camera.size).astype(int)
        right, bottom = np.clip(seen.max(axis=0), 0, self.camera.size).astype(int)
        if right - left < 3 or bottom - top < 3:
            return None
        sprite = piece.sprite
        pixels = int(np.linalg.norm(seen[0] - seen[2]) / 2.83 / reach * piece.width * 1.3) + 2
        if pixels < len(sprite) * 0.8:
            sprite = cv2.resize(sprite, (pixels, pixels), interpolation=cv2.INTER_AREA)
        step, start = piece.width / len(sprite), -piece.width / 2 * (1 - 1 / len(sprite))
        from_sprite = np.array([[step, 0, start], [0, step, start], [0, 0, 1]])
        to_window = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ to_pixels @ from_sprite
        warped = cv2.warpPerspective(sprite, to_window, (right - left, bottom - top))
        return (slice(top, bottom), slice(left, right)), warped

    def _draw_underneath(self, piece: Piece, window: tuple[slice, slice], mask: Array) -> None:
        foot = self.camera.pixel(piece.at, piece.lift)
        down = foot - self.camera.pixel(piece.at, piece.lift + piece.thickness)
        scale = float(np.linalg.norm(self.camera.pixel(piece.at + 0.707, piece.lift) - foot))
        body = np.max([_moved(mask, down * part) for part in (0.25, 0.5, 0.75, 1)], axis=0)
        cast = _moved(body, self._light * piece.thickness * scale)
        shadow = blur(cast, min(self._softness * scale + 0.3, 8)) * self._shadow
        self.picture[window] *= (1 - shadow)[..., None]
        if piece.side is not None:
            self.picture[window] = mix(self.picture[window], piece.side, body)
            self.cover[window] += (piece.hides - self.cover[window]) * body


def _moved(mask: Array, by: Array) -> Array:
    return cv2.warpAffine(mask, np.column_stack([np.eye(2), by]), mask.shape[::-1])
