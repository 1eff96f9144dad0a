"""Pieces that are sawn from a plank, drawn facet by facet so that they stand up."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from training.art.paint import Array, blur, mix, rotation

_OVERSAMPLING = 3
_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Solid:
    outline: Array
    """Clockwise, with x across and y up from the base."""
    thickness: float
    at: Array
    lift: float
    angle: float
    colour: Array
    ambient: float
    """The brightness of a facet that is turned from the lamp."""
    is_lying: bool = False

    def facets(self) -> list[Array]:
        """The piece's faces, each as corners (x, y, height) in the order that `_normal` needs."""
        across, up = self.outline.T
        faces = []
        for depth in (np.full_like(up, side * self.thickness / 2) for side in (1, -1)):
            if self.is_lying:
                flat, height = [across, up.max() / 2 - up], depth + self.thickness / 2
            else:
                flat, height = [across, depth], up
            on_table = np.column_stack(flat) @ rotation(self.angle).T + self.at
            faces.append(np.column_stack([on_table, height + self.lift]))
        front, back = faces
        sides = np.stack([front, back, np.roll(back, -1, 0), np.roll(front, -1, 0)], axis=1)
        return [*sides, front, back[::-1]]


def draw_solid(
    picture: Array, solid: Solid, projection: Array, light: Array, shadow: float
) -> None:
    """Draw a piece and its shadow into the picture.

    `light` is how far a shadow falls for each unit of height, and `shadow` how dark it is.
    """
    facets = solid.facets()
    eye = -np.linalg.solve(projection[:, :3], projection[:, 3])
    fall = np.append(light, -1)
    shadows = [facet + (facet[:, 2:] - solid.lift) * fall for facet in facets]
    seen = np.vstack(facets + shadows) @ projection[:, :3].T + projection[:, 3]
    if seen[:, 2].min() < 1:
        return
    points = seen[:, :2] / seen[:, 2:]
    left, top = np.clip(points.min(axis=0) - 4, 0, len(picture)).astype(int)
    right, bottom = np.clip(points.max(axis=0) + 4, 0, len(picture)).astype(int)
    if right - left < 3 or bottom - top < 3:
        return
    fine = ((points - (left, top) + 0.5) * _OVERSAMPLING - 0.5) * 2**_SUBPIXEL_BITS
    ends = np.cumsum([len(facet) for facet in facets + shadows])
    polygons = np.split(fine.astype(np.int32), ends[:-1])
    # The layers are the piece's brightness, its mask and its shadow.
    layers = np.zeros((3, (bottom - top) * _OVERSAMPLING, (right - left) * _OVERSAMPLING), np.uint8)
    for polygon in polygons[len(facets) :]:
        cv2.fillPoly(layers[2], [polygon], 255, shift=_SUBPIXEL_BITS)
    # The one broad face that shows hides every side that it overlaps.
    sides = sorted(range(len(facets) - 2), key=lambda at: -np.linalg.norm(facets[at].mean(0) - eye))
    for index in (*sides, len(facets) - 2, len(facets) - 1):
        normal = _normal(facets[index])
        if normal @ (eye - facets[index][0]) > 0:
            lit = max(0, -normal @ fall / np.linalg.norm(fall))
            brightness = solid.ambient + (1.15 - solid.ambient) * lit
            cv2.fillPoly(layers[0], [polygons[index]], int(200 * brightness), shift=_SUBPIXEL_BITS)
            cv2.fillPoly(layers[1], [polygons[index]], 255, shift=_SUBPIXEL_BITS)
    size = (right - left, bottom - top)
    shade, mask, cast = (
        cv2.resize(layer, size, interpolation=cv2.INTER_AREA).astype(np.float32) / full
        for layer, full in zip(layers, (200, 255, 255), strict=True)
    )
    table = picture[top:bottom, left:right] * (1 - shadow * blur(cast, 1.8))[..., None]
    painted = (shade / np.maximum(mask, 1e-3))[..., None] * solid.colour
    picture[top:bottom, left:right] = mix(table, painted.clip(0, 1), mask)


def _normal(facet: Array) -> Array:
    area = np.cross(facet, np.roll(facet, -1, axis=0)).sum(axis=0)
    return np.asarray(area / (np.linalg.norm(area) + 1e-9))
