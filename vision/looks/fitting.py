"""Tries every way for one reading to lie on another, and weighs each by the tiles that meet."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models import box, landmarks_box
from models.alignment import Alignment
from models.hexes import Hex
from models.reading import LandscapeReading, TilePart, TileReading
from models.tiles import Animal, Edges, Habitat, Tile

_WAYS = [Alignment(turn, mirrored=flip) for flip in (False, True) for turn in range(6)]
_PIECES = {piece: number for number, piece in enumerate((None, *Animal, *Habitat))}
# A place as one number, so that a shift is a difference. No landscape is half this wide.
_ROW = 4096
_AXES = np.array(
    [[_ROW * q + r for q, r in map(way.place, (Hex(1, 0), Hex(0, 1)))] for way in _WAYS]
)

# The chance that an unrelated tile shows the same: a plain face, any other, and a piece.
_PLAIN_BY_CHANCE, _MIXED_BY_CHANCE, _PIECE_BY_CHANCE = 0.07, 0.018, 0.2
# Two players may have equal starters, and then three faces agree at once.
_STARTER_BY_CHANCE = 0.2
# The chance that a part which two looks are sure of differs all the same.
_BLUNDER = 0.04
# In log odds: few pictures are mirrored.
_MIRRORED = -3


@dataclass(frozen=True, eq=False)
class Pattern:
    """A reading's tiles as arrays. Those with two axes have a row for each way to turn and flip."""

    places: NDArray[Any]
    faces: NDArray[Any]
    pieces: NDArray[Any]
    face_trust: NDArray[Any]
    """The chance that each face is read right. For an unseen one it is 0."""
    piece_trust: NDArray[Any]
    face_by_chance: NDArray[Any]
    piece_by_chance: NDArray[Any]

    @classmethod
    def of(cls, reading: LandscapeReading) -> Pattern:
        reads = reading.tiles
        faces = np.array([_face_numbers(read.tile.edges) for read in reads]).T
        pieces = np.array([_PIECES[read.tile.animal or read.tile.landmark] for read in reads])
        starter = _starter_places(reads)
        usual = [_by_chance(read.tile, in_starter=read.place in starter) for read in reads]
        return cls(
            _AXES @ np.array([read.place for read in reads]).T,
            faces,
            pieces,
            np.array([_trust(it, TilePart.HABITATS, it.face_confidence) for it in reads]),
            np.array([_trust(it, TilePart.PIECE, it.animal_confidence) for it in reads]),
            # What a landscape is full of says less.
            np.maximum(usual, _shares(faces[0])),
            np.maximum(_PIECE_BY_CHANCE, _shares(pieces)),
        )


def best_fits(ours: Pattern, theirs: Pattern, count: int) -> list[tuple[float, Alignment]]:
    """The likeliest ways for theirs to lie on ours, each with the log of its likelihood ratio."""
    faces = _evidence(
        ours.faces[0][:, None] == theirs.faces[:, None],
        ours.face_trust[:, None] * theirs.face_trust,
        np.maximum(ours.face_by_chance[:, None], theirs.face_by_chance),
    )
    pieces = _evidence(
        ours.pieces[:, None] == theirs.pieces,
        ours.piece_trust[:, None] * theirs.piece_trust,
        np.maximum(ours.piece_by_chance[:, None], theirs.piece_by_chance),
    )
    shifts = ours.places[0][:, None] - theirs.places[:, None]
    keys = shifts * len(_WAYS) + np.arange(len(_WAYS))[:, None, None]
    fits, numbers = np.unique(keys.ravel(), return_inverse=True)
    sums = np.bincount(numbers, (faces + pieces).ravel()) + _MIRRORED * (fits % len(_WAYS) >= 6)
    return [(float(sums[at]), _alignment(int(fits[at]))) for at in np.argsort(-sums)[:count]]


def _evidence(agree: NDArray[Any], trust: NDArray[Any], by_chance: NDArray[Any]) -> NDArray[Any]:
    """In one landscape two reads agree if both are right, and otherwise only by chance."""
    right = trust * (1 - _BLUNDER)
    return np.asarray(np.where(agree, np.log(right / by_chance + 1 - right), np.log(1 - right)))


def _alignment(key: int) -> Alignment:
    shift, way = divmod(key, len(_WAYS))
    q = round(shift / _ROW)
    return Alignment(_WAYS[way].turn, Hex(q, shift - q * _ROW), _WAYS[way].mirrored)


def _trust(read: TileReading, part: TilePart, confidence: float) -> float:
    return 0 if part in read.unseen else read.presence_confidence * confidence


def _by_chance(tile: Tile, *, in_starter: bool) -> float:
    if in_starter:
        return _STARTER_BY_CHANCE
    return _PLAIN_BY_CHANCE if len(tile.habitats) == 1 else _MIXED_BY_CHANCE


def _shares(values: NDArray[Any]) -> NDArray[Any]:
    """For each value, the share of the others that equal it."""
    return np.asarray(((values[:, None] == values).sum(axis=1) - 1) / len(values))


@cache
def _face_numbers(edges: Edges) -> tuple[int, ...]:
    turned = (way.tile(Tile(edges)).edges for way in _WAYS)
    return tuple(int("".join(str(_PIECES[it] - 6) for it in each), 5) for each in turned)


def _starter_places(reads: tuple[TileReading, ...]) -> set[Hex]:
    faces = {read.place: read.tile.edges for read in reads}
    triangles = (
        (place, place.neighbour(edge), place.neighbour(edge + 1))
        for place, face in faces.items()
        if len(set(face)) == 1
        for edge in range(6)
    )
    return {at for it in triangles if tuple(map(faces.get, it)) in _starter_faces() for at in it}


@cache
def _starter_faces() -> set[tuple[Edges, ...]]:
    """Each starter in every turn and flip: its keystone's face, then the other two clockwise."""
    layouts = (*box.STARTER_LAYOUTS, *landmarks_box.STARTER_LAYOUTS)
    origin = Hex(0, 0)
    triangles = [(origin, origin.neighbour(edge), origin.neighbour(edge + 1)) for edge in range(6)]
    return {
        tuple(starter[at].edges for at in triangle)
        for starter in (*layouts, *(layout.mirrored() for layout in layouts))
        for triangle in triangles
        if all(at in starter for at in triangle)
    }
