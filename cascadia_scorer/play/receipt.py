"""What a command led to. It is stored as the receipt, so a repeat gets the same answer."""

from __future__ import annotations

from enum import StrEnum

from pydantic import BaseModel

from cascadia_scorer.play.additions import Addition, summary
from models.messages import Message, say


class Notice(StrEnum):
    TYPED_REPLACED = "typed_replaced"
    NUMBER_REPLACED = "number_replaced"
    REPAIRED = "repaired"
    SAME_PHOTO = "same_photo"
    NEW_LANDSCAPE = "new_landscape"
    ONE_LANDSCAPE = "one_landscape"
    GAME_OVER = "game_over"
    CARDS_READ = "cards_read"
    NO_NEW_CARDS = "no_new_cards"
    CARDS_CONTESTED = "cards_contested"
    NO_CARDS = "no_cards"
    SCENARIO_CARDS = "scenario_cards"
    SWAPPED = "swapped"
    STILL_AWAITED = "still_awaited"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOTHING_TO_REDO = "nothing_to_redo"
    JOINED = "joined"
    REMATCH_BEGUN = "rematch_begun"
    NAME_TAKEN = "name_taken"
    REMOVED = "removed"
    DELETED = "deleted"
    SAME_FILE = "same_file"
    DAY_UNREAD = "day_unread"
    GAME_ADDED = "game_added"
    GAME_UPDATED = "game_updated"
    GAME_BACK = "game_back"

    @property
    def message(self) -> Message:
        return _MESSAGES[self]


class Receipt(BaseModel, frozen=True):
    game: str | None = None
    seat: str | None = None
    photo: str | None = None
    """Set when the phone has to be asked about it."""
    notice: Notice | None = None
    added: tuple[Addition, ...] | None = None
    """What a photo did for the landscapes that were there already."""

    @property
    def message(self) -> Message | None:
        if self.notice:
            return self.notice.message
        return summary(self.added) if self.added else None


_MESSAGES = {
    Notice.TYPED_REPLACED: say(
        "notice.typed_replaced", "This replaces the typed scores. Undo brings them back."
    ),
    Notice.NUMBER_REPLACED: say(
        "notice.number_replaced",
        "This replaces a number that was typed before. Undo brings it back.",
    ),
    Notice.REPAIRED: say("notice.repaired", "The photo was read again from your three tiles."),
    Notice.SAME_PHOTO: say("notice.same_photo", "That photo is already here."),
    Notice.ONE_LANDSCAPE: say("notice.one_landscape", "The two are one landscape now."),
    Notice.NEW_LANDSCAPE: say(
        "notice.new_landscape", "This photo shows a different landscape. Say whose it is."
    ),
    Notice.GAME_OVER: say(
        "notice.game_over",
        "That game was finished or deleted before the photo came. The photo is kept.",
    ),
    Notice.CARDS_READ: say("notice.cards_read", "The cards in the photo are filled in."),
    Notice.NO_NEW_CARDS: say("notice.no_new_cards", "That photo changed none of the cards."),
    Notice.CARDS_CONTESTED: say(
        "notice.cards_contested", "Several cards of one animal are in view. Tap the one you played."
    ),
    Notice.NO_CARDS: say(
        "notice.no_cards",
        "No card could be read. Move closer, or tap the letters.",
    ),
    Notice.SCENARIO_CARDS: say("notice.scenario_cards", "A scenario keeps its own cards."),
    Notice.SWAPPED: say("notice.swapped", "The two landscapes are swapped."),
    Notice.STILL_AWAITED: say(
        "notice.still_awaited",
        "The player who had this landscape now needs a photo. Remove them if they did not play.",
    ),
    Notice.NOTHING_TO_UNDO: say("notice.nothing_to_undo", "There was nothing to undo."),
    Notice.NOTHING_TO_REDO: say("notice.nothing_to_redo", "There was nothing to redo."),
    Notice.JOINED: say("notice.joined", "You are all in one game now."),
    Notice.REMATCH_BEGUN: say(
        "notice.rematch_begun",
        "The others have already begun the next game. You can change its scenario under Cards.",
    ),
    Notice.NAME_TAKEN: say(
        "notice.name_taken",
        "That name is now in the game twice. Tap the name to say whose landscape this is.",
    ),
    Notice.REMOVED: say("notice.removed", "The player is removed."),
    Notice.DELETED: say("notice.deleted", "The game is deleted."),
    Notice.SAME_FILE: say("notice.same_file", "That game is already here."),
    Notice.DAY_UNREAD: say(
        "notice.day_unread",
        "The day in that file could not be read, so the game has today’s. "
        "You can change it under More.",
    ),
    Notice.GAME_ADDED: say("notice.game_added", "The game is added to yours."),
    Notice.GAME_UPDATED: say(
        "notice.game_updated", "That game was here already, and has gained what it lacked."
    ),
    Notice.GAME_BACK: say("notice.game_back", "That game had been deleted here. It is back."),
}
