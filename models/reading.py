"""What the reader saw in a photo, where, and how sure it is.

Every point is (x, y) in pixels of the upright photo at its full size.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from models.advice import Advice
from models.hexes import CORNERS, Hex, Point
from models.homography import Homography as Homography
from models.homography import project_xy
from models.landscape import Landscape
from models.tiles import Animal, Tile

TILES_AT_THE_START = 4
"""A starter, and the keystone that Landmarks adds to it."""
DOUBT_BELOW = 0.9


class TilePart(StrEnum):
    """A part of a tile that a finger or glare can hide. Stored, so the values never change."""

    PIECE = "piece"
    """The token or landmark on it, or the lack of one."""
    HABITATS = "habitats"
    KEYSTONE = "keystone"


@dataclass(frozen=True, slots=True)
class TileReading:
    place: Hex
    tile: Tile
    center: Point
    presence_confidence: float
    face_confidence: float
    animal_confidence: float
    runner_up: Tile | None
    """The second likeliest reading; None means that there is no tile here."""
    alternatives: tuple[tuple[Tile, float], ...] = ()
    """Other tiles that it may be, likeliest first, each with its chance.

    The chance of no tile is `1 - presence_confidence`. The rest is spread over unlikely tiles.
    """
    unseen: frozenset[TilePart] = frozenset()
    """Parts that could not be seen. `tile` has a guess for them, but anything may be there."""

    @property
    def confidence(self) -> float:
        """The chance that this tile needs no correction."""
        return self.presence_confidence * self.face_confidence * self.animal_confidence

    @property
    def doubtful(self) -> bool:
        return self.confidence < DOUBT_BELOW or bool(self.unseen)


@dataclass(frozen=True, slots=True)
class LandscapeReading:
    tiles: tuple[TileReading, ...]
    homography: Homography
    """3×3, from `Hex.position` to pixels."""
    maybe_missing: tuple[TileReading, ...] = ()
    """Places read as empty that may hold a tile, each with the tile that it would be."""
    nature_points: tuple[Point, ...] = ()
    """The Nature tokens that lie beside this landscape."""
    cut_off: bool = False
    """The frame cuts through this landscape, so tiles are probably out of sight."""
    nature_sure: bool = False
    """The Nature count needs no second look from the player."""
    advice: tuple[Advice, ...] = ()
    """About this landscape alone."""
    hidden: tuple[Hex, ...] = ()
    """Places read as empty where a hand, a glass or a card may hide tiles. More may lie beyond."""

    @property
    def is_bare_starter(self) -> bool:
        """Nothing has been played on it, as beside the cards before a game."""
        return len(self.tiles) <= TILES_AT_THE_START and not self.landscape.animals()

    @property
    def landscape(self) -> Landscape:
        return Landscape((read.place, read.tile) for read in self.tiles)

    @property
    def nature_tokens(self) -> int:
        return len(self.nature_points)

    def center(self, place: Hex) -> Point:
        """Where a place lies in the photo, whether or not a tile was read there."""
        for read in self.tiles:
            if read.place == place:
                return read.center
        return project_xy(self.homography, *place.position)

    def outline(self, place: Hex) -> list[Point]:
        """A place's six corners in the photo. Edge i runs from corner i to corner i + 1."""
        x, y = place.position
        # Real tiles lie loosely, so the outline follows the tile's own centre.
        (own_x, own_y), (grid_x, grid_y) = self.center(place), project_xy(self.homography, x, y)
        corners = (project_xy(self.homography, x + dx, y + dy) for dx, dy in CORNERS)
        return [(u + own_x - grid_x, v + own_y - grid_y) for u, v in corners]


@dataclass(frozen=True, slots=True)
class CardReading:
    """A face-up scoring card."""

    species: Animal | None
    """None for the two variants' cards."""
    letter: str | None
    """From "A" to "D", "family" or "intermediate"; None when the reader is not sure."""
    confidence: float
    center: Point


@dataclass(frozen=True, slots=True)
class PhotoReading:
    size: tuple[int, int]
    """Width and height of the upright photo."""
    landscapes: tuple[LandscapeReading, ...]
    """Largest first; empty when the photo shows none."""
    warnings: tuple[str, ...] = ()
    """All advice for the photographer, the landscapes' included, in whole sentences."""
    cards: tuple[CardReading, ...] = ()
    advice: tuple[Advice, ...] = ()
    """About the photo as a whole."""

    @classmethod
    def of(
        cls,
        size: tuple[int, int],
        landscapes: tuple[LandscapeReading, ...],
        cards: tuple[CardReading, ...] = (),
        advice: tuple[Advice, ...] = (),
    ) -> PhotoReading:
        """A reading whose warnings are worked out from its advice."""
        given = [*(each for landscape in landscapes for each in landscape.advice), *advice]
        warnings = tuple(each.message for each in dict.fromkeys(given))
        return cls(size, landscapes, warnings, cards, advice)

    @property
    def players(self) -> tuple[LandscapeReading, ...]:
        """The landscapes to score unless told otherwise: not a neighbour's that is cut off."""
        return tuple(read for read in self.landscapes if not read.cut_off) or self.landscapes[:1]
