"""A landscape as web/board.js receives it. `ui.browser.views` puts these in the script's types."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from models.reading import TilePart
from models.tiles import Animal, Habitat

Pair = tuple[int, int]


class Sent(BaseModel):
    """Whatever Python sends to the script."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class TileView(Sent):
    edges: tuple[Habitat, Habitat, Habitat, Habitat, Habitat, Habitat]
    piece: Animal | Habitat | None
    """An animal, or a habitat's landmark."""
    keystone: bool | None
    """Null where it is as in the base game."""


class PlacedTile(Sent):
    place: Pair
    tile: TileView


class DoubtView(Sent):
    place: Pair
    instead: TileView | None
    note: str
    answer: str | None
    """The label of the button that takes the other reading, if there is one."""
    unseen: list[TilePart]


class Viewpoint(Sent):
    """One way to show a landscape."""

    picture: str | None
    """The route of the picture behind it."""
    size: Pair
    homography: tuple[tuple[float, ...], ...]
    """From a hex's position, in tile widths, to the picture's pixels."""
    centers: list[tuple[int, int, float, float]]
    """q, r, x and y of the tiles that were seen, since real ones lie loosely."""


class StepView(Sent):
    """The step that Undo would take back."""

    id: str
    name: str
    is_anothers: bool
    place: Pair | None
    """The one place that it changed, if that is all it changed."""
    tile: TileView | None
    """What lay there before."""
    nature: int
    """The Nature count before."""


class BoardView(Sent):
    game: str
    holding: str
    sighting: str | None
    """The holding's `grid_id`."""
    tiles: list[PlacedTile]
    doubts: list[DoubtView]
    photo: Viewpoint | None
    """Null too where no one photo has the whole landscape in its frame."""
    straight: Viewpoint | None
    """Only for a photo that was taken at a slant."""
    map: Viewpoint
    looks: list[Viewpoint]
    """The one that shows the landscape best comes first."""
    close_ups: list[tuple[int, int, list[int]]]
    """q, r and the looks to show for that place, where that is not just the first."""
    is_editable: bool
    lit: list[Pair]
    nature: int
    last_step: StepView | None
