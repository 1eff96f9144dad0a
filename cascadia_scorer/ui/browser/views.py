"""All that passes between Python and the JavaScript, typed on both sides.

Run as a module, it prints the JSON Schema from which `npm run check` makes the script's types.
"""

from __future__ import annotations

import json

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from cascadia_scorer.play.commands import AnyCommand
from cascadia_scorer.play.seating import Id
from cascadia_scorer.ui.browser.board_views import BoardView, Sent
from cascadia_scorer.ui.location import View


class Labels(Sent):
    """The few texts that the script shows by itself, in the phone's language."""

    preparing: str
    sending: str
    reading: str
    opening: str
    out_of_reach: str
    kept: str
    not_kept: str
    too_large: str
    unreadable: str
    camera_lost: str
    needs_server: str
    opens_later: str
    photo_kept: str
    too_late: str
    correct_game: str
    discard_changes: str
    try_again: str
    save: str
    discard: str
    file_kept: str
    making_file: str
    file_ready: str
    add_tile: str
    tile: str
    names: dict[str, str]
    """Of the animals and habitats."""


class Page(Sent):
    html: str
    title: str
    language: str
    labels: Labels
    game: str
    """The game to watch for changes; empty for the group's lists."""
    revision: int | None
    """Null when there is nothing to watch."""
    run: str
    """Revisions can be compared only within one run of the host."""


class Envelope(BaseModel):
    id: Id
    command: AnyCommand
    then: View | None = None
    """The screen to show for the outcome's game and player."""


class Reply(Sent):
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


class Mark(Sent):
    """A tile's outline over the live picture."""

    points: str
    is_sure: bool


class FrameReply(Reply):
    """What a frame of the viewfinder showed. It has a page only if the game has changed."""

    advice: str
    subject: str
    """The seat whose landscape is in view, or another word for one that has none."""
    is_done: bool
    is_just_done: bool
    size: tuple[int, int]
    marks: list[Mark]


class Trouble(Sent):
    """Sent with an error status. What the phone holds stays in its outbox."""

    message: str
    retry_seconds: int
    """How long the phone should wait before it sends the same again."""
    may_overtake: list[str]
    """Types of command that need not wait behind this one, because they make room."""


class NewKey(Sent):
    group: str
    key: str


def schema() -> str:
    sent: list[tuple[type[BaseModel], JsonSchemaMode]] = [
        (BoardView, "serialization"),
        (Reply, "serialization"),
        (FrameReply, "serialization"),
        (Trouble, "serialization"),
        (NewKey, "serialization"),
        (Envelope, "validation"),
    ]
    # The converter knows tuples only by their older keyword.
    return json.dumps(models_json_schema(sent, title="Views")[1]).replace("prefixItems", "items")


if __name__ == "__main__":
    print(schema())
