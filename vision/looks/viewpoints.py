"""Tells a new viewpoint from a copy, a crop or the next frame of a film."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from vision.looks.witness import Witness

# In tile widths: two pictures that lie on each other this closely have the same perspective.
_SAME_PERSPECTIVE = 0.12


def viewpoints(looks: Sequence[Witness]) -> dict[Witness, int]:
    """A number for each look, which those from one viewpoint share."""
    found: dict[Witness, int] = {}
    for look in looks:
        alike = (found[other] for other in found if _is_same_view(look, other))
        found[look] = next(alike, len(found))
    return found


def _is_same_view(first: Witness, second: Witness) -> bool:
    """Whether turning, scaling, shifting or flipping one picture lays its tiles on the other's."""
    shared = [place for place in first.tiles if place in second.tiles]
    if len(shared) < 3:
        return False
    points = np.array(
        [
            [complex(*first.tiles[place].center) for place in shared],
            [complex(*second.tiles[place].center) for place in shared],
            [complex(*place.position) for place in shared],
        ]
    )
    points -= points.mean(axis=1, keepdims=True)
    ours, theirs, flat = points
    likeness = max(abs(np.vdot(ours, theirs)), abs(np.dot(ours, theirs))) ** 2
    sizes = float(np.vdot(ours, ours).real * np.vdot(theirs, theirs).real)
    # What the best fit leaves over, as a share of the tiles' spread, and then in tile widths.
    misfit = (sizes - likeness) * np.vdot(flat, flat).real / len(shared)
    return bool(misfit <= _SAME_PERSPECTIVE**2 * sizes)
