"""In one photo a species' tokens share a colour, whatever the printing and the lamp."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.reading import TilePart
from models.tiles import Animal
from vision.classifier import Chances
from vision.crops import CROP_X, CROP_Y, amplified
from vision.geometry import Array
from vision.image_measures import cielab
from vision.unseen import unseen_parts

# In tile widths from the middle: outside most of the animal, and inside most of the disc.
_DISC = np.abs(np.hypot(CROP_X, CROP_Y) - 0.21) < 0.04
# A token that is this likely to be of its species shows what that species' colour is.
_EXAMPLE = 0.9
# In CIELAB units: a species is e times less likely for each such step to its nearest example.
_COLOUR_STEP = 3
# Shadows change lightness more than hue, so it counts for less.
_LAB_WEIGHTS = (0.5, 1, 1)
# As with the box's priors, colour may tip a close call but not overrule a clear one.
_MOST_ODDS = 6

_SPECIES = slice(len(Animal))


def favouring_like_colours(chances: Sequence[Chances], crops: Array, gains: Array) -> list[Chances]:
    """Lean each token towards the species whose other tokens are nearest to it in colour."""
    discs = amplified(np.median(crops[:, _DISC], axis=1)[None], gains).clip(0, 1)
    colours = cielab(discs[0]) * _LAB_WEIGHTS
    gaps = np.linalg.norm(colours[:, None] - colours, axis=2)
    np.fill_diagonal(gaps, np.inf)
    is_example = np.array([read.pieces[_SPECIES] > _EXAMPLE for read in chances])
    nearest = np.where(is_example, gaps[..., None], np.inf).min(axis=1)
    return [_leaning(read, to_each) for read, to_each in zip(chances, nearest, strict=True)]


def _leaning(read: Chances, to_each_species: Array) -> Chances:
    known = np.flatnonzero(np.isfinite(to_each_species))
    if not len(known) or TilePart.PIECE in unseen_parts(read):
        return read
    further = to_each_species[known] - to_each_species[known].min()
    leaning = read.pieces[known] * np.maximum(np.exp(-further / _COLOUR_STEP), 1 / _MOST_ODDS)
    # The species that have an example share out what they had; the others keep theirs.
    pieces = read.pieces.copy()
    pieces[known] = leaning * pieces[known].sum() / (leaning.sum() + 1e-12)
    return replace(read, pieces=pieces)
