"""A pose is the homography from a card's millimetres to a picture's pixels."""

from __future__ import annotations

import numpy as np

from vision.cards.layout import CENTER, LOWER_CORNERS, PANEL_CENTER, PANEL_SPOTS, WIDTH
from vision.geometry import Array, fit_homography, local_axes, project


def apparent_width(pose: Array) -> float:
    """The width in pixels of a card, seen from above, whose panel would cover the same area."""
    return float(WIDTH * np.sqrt(abs(np.linalg.det(local_axes(pose, PANEL_CENTER)[0]))))


def moved(pose: Array, shifts: Array) -> Array:
    """The pose with each of `LOWER_CORNERS` shifted by some millimetres: shape (4, 2)."""
    return np.asarray(pose @ fit_homography(LOWER_CORNERS.astype(float), LOWER_CORNERS + shifts))


def shifts_between(rough: Array, exact: Array) -> Array:
    """What `moved` needs to turn one pose into the other."""
    return np.asarray(project(np.linalg.inv(rough) @ exact, LOWER_CORNERS) - LOWER_CORNERS)


def gap_mm(one: Array, other: Array) -> float:
    """How far apart two poses put the corner on which they differ most."""
    return float(np.abs(shifts_between(one, other)).max())


def covered(pose: Array, by: Array) -> Array:
    """Which of one card's `PANEL_SPOTS` lie within another card's outline."""
    return within_outline(project(pose, PANEL_SPOTS), by)


def within_outline(points: Array, card: Array) -> Array:
    """Which of the picture's points lie on a card with this pose."""
    spots = project(np.linalg.inv(card), points)
    return np.asarray((np.abs(spots - CENTER) <= CENTER).all(axis=1))
