"""What the reader can tell a photographer. The kinds are stored, so their values never change."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum

from models.messages import Message, say


class Advice(StrEnum):
    DARK = "dark"
    BLURRED = "blurred"
    STEEP = "steep"
    SMALL = "small"
    UNSURE = "unsure"
    CUT_OFF = "cut_off"
    TOO_MANY = "too_many"
    COLOURS_OFF = "colours_off"
    GLARE = "glare"
    OVEREXPOSED = "overexposed"
    COVERED = "covered"
    LOOSE_TILE = "loose_tile"
    FAR_LANDSCAPE = "far_landscape"
    OTHER_GAME = "other_game"

    @property
    def message(self) -> Message:
        return _MESSAGES[self]


NO_LANDSCAPE = say(
    "advice.no_landscape",
    "No landscape was found. Photograph it from above, in good light, with all its tiles in view.",
)


def why_no_landscape(advice: Sequence[Advice]) -> list[Message]:
    """What to say of a photo that gave no landscape, given the advice on it."""
    if Advice.OTHER_GAME in advice:
        return [Advice.OTHER_GAME.message]
    return [NO_LANDSCAPE, *(each.message for each in advice)]


_MESSAGES = {
    Advice.DARK: say(
        "advice.dark", "The photo is dark. Turn on more light or move the lamp closer."
    ),
    Advice.BLURRED: say(
        "advice.blurred",
        "The photo is blurred. Hold the phone still, and tap the tiles on its screen to focus.",
    ),
    Advice.STEEP: say(
        "advice.steep", "The photo is taken from a low angle. Hold the phone above the landscape."
    ),
    Advice.SMALL: say(
        "advice.small",
        "The tiles are small in this photo. Move closer, or use the original rather than a copy.",
    ),
    Advice.UNSURE: say(
        "advice.unsure",
        "Much of a landscape is hard to make out. Check every tile, or clear loose pieces away and "
        "photograph it again.",
    ),
    Advice.CUT_OFF: say(
        "advice.cut_off",
        "The frame cuts a landscape off. Step back until there is table all round it.",
    ),
    Advice.TOO_MANY: say(
        "advice.too_many",
        "The photo shows more landscapes than can be read at once. Photograph the rest apart.",
    ),
    Advice.GLARE: say(
        "advice.glare",
        "Glare washes out some tiles. Step to one side until the shine is off them.",
    ),
    Advice.OVEREXPOSED: say(
        "advice.overexposed",
        "Some tiles are too bright to show their colours. Tap them on the camera's screen to "
        "darken the picture, or step to one side.",
    ),
    Advice.COVERED: say(
        "advice.covered",
        "Something may be hiding tiles. Move hands, glasses and cards away, and take the "
        "photo again.",
    ),
    Advice.LOOSE_TILE: say(
        "advice.loose_tile",
        "A tile lies loose beside the landscape, and is not counted. If it belongs there, push it "
        "back and add a photo.",
    ),
    Advice.FAR_LANDSCAPE: say(
        "advice.far_landscape",
        "Another landscape is too far away to read. Photograph it from closer.",
    ),
    Advice.OTHER_GAME: say("advice.other_game", "This does not look like Cascadia."),
    Advice.COLOURS_OFF: say(
        "advice.colours_off",
        "This photo's colours could not be converted and may be off. Check the habitats.",
    ),
}
