"""What a command led to. It is stored as the receipt, so a repeat gets the same answer."""

from __future__ import annotations

from enum import StrEnum

from pydantic import BaseModel

from models.messages import Message, say


class Notice(StrEnum):
    RETAKEN = "retaken"
    REPAIRED = "repaired"
    SAME_PHOTO = "same_photo"
    PLACE_TAKEN = "place_taken"
    GAME_OVER = "game_over"
    CARDS_READ = "cards_read"
    NO_CARDS = "no_cards"
    SCENARIO_CARDS = "scenario_cards"
    SWAPPED = "swapped"
    STILL_AWAITED = "still_awaited"
    REMOVED = "removed"
    DELETED = "deleted"
    SAME_FILE = "same_file"
    OLDER_FILE = "older_file"

    @property
    def message(self) -> Message:
        return _MESSAGES[self]


class Receipt(BaseModel, frozen=True):
    game: str | None = None
    seat: str | None = None
    photo: str | None = None
    """Set when the phone has to be asked about it."""
    notice: Notice | None = None


_MESSAGES = {
    Notice.RETAKEN: say("notice.retaken", "The new photo is in. Undo brings the old one back."),
    Notice.REPAIRED: say("notice.repaired", "The photo was read again from your three tiles."),
    Notice.SAME_PHOTO: say("notice.same_photo", "That photo is already here."),
    Notice.PLACE_TAKEN: say(
        "notice.place_taken",
        "That player’s place changed while the photo was on its way. Say whose it is.",
    ),
    Notice.GAME_OVER: say(
        "notice.game_over",
        "That game was finished or deleted before the photo came. The photo is kept.",
    ),
    Notice.CARDS_READ: say("notice.cards_read", "The cards in the photo are filled in."),
    Notice.NO_CARDS: say(
        "notice.no_cards",
        "No card could be read. Move closer, or tap the letters.",
    ),
    Notice.SCENARIO_CARDS: say("notice.scenario_cards", "A scenario keeps its own cards."),
    Notice.SWAPPED: say("notice.swapped", "The two landscapes are swapped."),
    Notice.STILL_AWAITED: say(
        "notice.still_awaited",
        "The player who had this landscape is now awaited. Remove them if they did not play.",
    ),
    Notice.REMOVED: say("notice.removed", "The player is removed."),
    Notice.DELETED: say("notice.deleted", "The game is deleted."),
    Notice.SAME_FILE: say("notice.same_file", "That game is already here."),
    Notice.OLDER_FILE: say(
        "notice.older_file",
        "That game is already here, and was corrected after the file was saved.",
    ),
}
