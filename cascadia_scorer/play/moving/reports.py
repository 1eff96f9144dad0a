"""What came of saving a backup or of opening something. All that was left out is named in it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import StrEnum, auto

from pydantic import BaseModel, ValidationError

from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backups
from models.game import is_default_name
from models.table import Table

_MOST_MENTIONS = 50
_LONGEST_TEXT = 200


class Topic(StrEnum):
    SAVED = auto()
    OPENED = auto()


class Outcome(StrEnum):
    SAVED = auto()
    ADDED = auto()
    UPDATED = auto()
    """It was here, and has gained what it lacked."""
    KNOWN = auto()
    BROUGHT_BACK = auto()
    DIFFERS = auto()
    """A player has to choose between two versions."""
    DECLINED = auto()
    """It differs in a way on which a player has chosen already."""
    DELETED_HERE = auto()
    DELETED_THERE = auto()
    RENAMED_THERE = auto()
    MERGED_THERE = auto()
    PHOTO_ADDED = auto()
    """One that belongs to no game."""
    DAMAGED = auto()
    NOT_SAVED = auto()
    """It was damaged already when the backup was saved."""
    NO_ROOM = auto()
    PHOTO_DAMAGED = auto()
    PHOTO_PUT_OFF = auto()
    """There were too many for one opening. The next takes more."""
    READING_DAMAGED = auto()
    """The picture is kept, and no longer shows under the tiles."""
    FILE_LOST = auto()


_ONLY_COUNTED = {
    Outcome.SAVED,
    Outcome.ADDED,
    Outcome.UPDATED,
    Outcome.KNOWN,
    Outcome.BROUGHT_BACK,
    Outcome.DIFFERS,
}
"""No screen names these games, and their players' names must not outlast them in a report."""


class Mention(BaseModel, frozen=True):
    """A game, a person or a file."""

    text: str = ""
    """The players' names, or the person's or the file's."""
    day: date | None = None
    id: str = ""
    """That of the game or the regular here. For a game that was left out, its id in the file."""

    @classmethod
    def of(cls, table: Table, game_id: str | None = None) -> Mention:
        return cls.of_players((it.name for it in table.seats), table.day, game_id or table.id)

    @classmethod
    def of_players(cls, names: Iterable[str], day: date | None, game_id: str = "") -> Mention:
        text = ", ".join(name for name in names if not is_default_name(name))
        return cls(text=text, day=day, id=game_id)


class Report(BaseModel):
    counts: dict[Outcome, int] = {}
    mentions: dict[Outcome, list[Mention]] = {}
    """The first few of each."""

    def add(self, outcome: Outcome, mention: Mention, count: int = 1) -> None:
        if outcome in _ONLY_COUNTED:
            mention = Mention(id=mention.id)
        self.counts[outcome] = self.counts.get(outcome, 0) + count
        if len(named := self.mentions.setdefault(outcome, [])) < _MOST_MENTIONS:
            named.append(mention.model_copy(update={"text": mention.text[:_LONGEST_TEXT]}))


def save_report(visit: Visit, topic: Topic, report: Report) -> None:
    backups.save_report(visit.db, visit.group, topic, report.model_dump_json(exclude_defaults=True))


def last_report(visit: Visit, topic: Topic) -> Report | None:
    with suppress(ValidationError):
        return Report.model_validate_json(backups.load_report(visit.db, visit.group, topic) or "")
    return None
