"""All that passes between Python and the JavaScript, typed on both sides.

`python -m ui.views` prints the JSON Schema from which `npm run check` makes the script's types.
"""

from __future__ import annotations

import json
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from models.tiles import Animal, Habitat
from play.commands import AnyCommand
from play.groups import RenameGroup
from play.seating import Id
from ui.location import View

Pair = tuple[int, int]


class _View(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class TileView(_View):
    edges: tuple[Habitat, Habitat, Habitat, Habitat, Habitat, Habitat]
    piece: Animal | Habitat | None
    """An animal, or a habitat's landmark."""
    keystone: bool | None
    """Null where it is as in the base game."""


class PlacedTile(_View):
    place: Pair
    tile: TileView


class DoubtView(_View):
    place: Pair
    instead: TileView | None
    note: str


class Viewpoint(_View):
    """One way to show a landscape."""

    picture: str | None
    """The route of the picture behind it."""
    size: Pair
    homography: tuple[tuple[float, ...], ...]
    """From a hex's position, in tile widths, to the picture's pixels."""
    centers: list[tuple[int, int, float, float]]
    """q, r, x and y of the tiles that were seen, since real ones lie loosely."""


class BoardView(_View):
    game: str
    holding: str
    sighting: str | None
    tiles: list[PlacedTile]
    doubts: list[DoubtView]
    photo: Viewpoint | None
    straight: Viewpoint | None
    """Only for a photo that was taken at a slant."""
    map: Viewpoint
    is_editable: bool
    lit: list[Pair]


class Labels(_View):
    """The few texts that the script shows by itself, in the phone's language."""

    preparing: str
    sending: str
    reading: str
    out_of_reach: str
    kept: str
    not_kept: str
    too_large: str
    unreadable: str
    camera_lost: str
    needs_server: str
    photo_kept: str
    too_late: str
    correct_game: str
    discard: str
    add_tile: str
    tile: str
    names: dict[str, str]
    """Of the animals and habitats."""


class Page(_View):
    html: str
    title: str
    language: str
    labels: Labels
    game: str
    """The game to watch for changes; empty for the group's lists."""
    revision: int | None
    """Null when there is nothing to watch."""


class Envelope(BaseModel):
    id: Id
    command: Annotated[AnyCommand | RenameGroup, Field(discriminator="type")]
    then: View | None = None
    """The screen to show for the outcome's game and player."""


class Reply(_View):
    """The command is done, or refused for good. Either way it leaves the outbox."""

    notice: str | None = None
    is_refusal: bool = False
    is_too_late: bool = False
    """Refused only because its game has been finished, so the phone keeps it and asks."""
    go: str | None = None
    replaces: bool = False
    """The screen that was left should not come back on Back."""
    page: Page | None = None
    """That of `go`, or else of the place where the phone is."""


class Trouble(_View):
    """Sent with an error status. What the phone holds stays in its outbox."""

    message: str
    retry_seconds: int
    """How long the phone should wait before it sends the same again."""


class NewKey(_View):
    group: str
    key: str


def schema() -> str:
    sent: list[tuple[type[BaseModel], JsonSchemaMode]] = [
        (BoardView, "serialization"),
        (Reply, "serialization"),
        (Trouble, "serialization"),
        (NewKey, "serialization"),
        (Envelope, "validation"),
    ]
    # The converter knows tuples only by their older keyword.
    return json.dumps(models_json_schema(sent, title="Views")[1]).replace("prefixItems", "items")


if __name__ == "__main__":
    print(schema())
