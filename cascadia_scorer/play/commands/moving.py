"""Commands that open games from elsewhere, choose between two versions, and confirm a backup."""

from __future__ import annotations

from typing import IO, Literal

from pydantic import SkipValidation

from cascadia_scorer.play.commands.base import Change, Command, Overtaken, QuickCommand
from cascadia_scorer.play.moving import choosing
from cascadia_scorer.play.moving.merging import Aspect
from cascadia_scorer.play.moving.opening import Opened, open_anything
from cascadia_scorer.play.moving.reports import Outcome, Topic, save_report
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backups, other_versions
from models.errors import InputError
from models.messages import say

_NOTICES = {
    Outcome.ADDED: Notice.GAME_ADDED,
    Outcome.UPDATED: Notice.GAME_UPDATED,
    Outcome.KNOWN: Notice.SAME_FILE,
    Outcome.BROUGHT_BACK: Notice.GAME_BACK,
    Outcome.DIFFERS: None,
}


class Open(Command, frozen=True, arbitrary_types_allowed=True):
    """Opens a backup, a game file or a link. It comes as a file, by a route of its own.

    The receipt names the game of a file or link that has only one. With no notice, it conflicts.
    """

    file: SkipValidation[IO[bytes]]
    room: int | None = None
    """How many bytes the group may grow by. None where there is no limit."""
    insist: tuple[str, ...] = ()
    """As for `open_anything`."""

    def prepare(self, visit: Visit) -> Change:
        opened = open_anything(visit, self.file, self.room, self.insist)

        def change() -> Receipt:
            save_report(visit, Topic.OPENED, opened.report)
            visit.changed(None)
            return _receipt(opened)

        return change


def _receipt(opened: Opened) -> Receipt:
    for outcome, notice in _NOTICES.items():
        if opened.only_game and outcome in opened.report.mentions:
            is_undated = outcome is Outcome.ADDED and opened.only_game.marks.has_unread_day
            game = opened.report.mentions[outcome][0].id
            return Receipt(game=game, notice=Notice.DAY_UNREAD if is_undated else notice)
    return Receipt()


class ChooseVersion(Command, frozen=True):
    """Settles one difference between a game and another version of it."""

    type: Literal["choose_version"] = "choose_version"
    version: Id
    aspect: Aspect | None = None
    """None where no difference is left, and the game only gains what it lacks."""
    keep: Literal["here", "there"] = "here"
    shown: Id = ""
    """The digest of the difference that the player saw."""

    def prepare(self, visit: Visit) -> Change:
        if not (version := other_versions.load_version(visit.db, visit.group, self.version)):
            return Receipt  # Somebody has chosen already.
        choice = choosing.choice_of(visit, version)
        shown = {it: choice.versions.difference(it) for it in choice.aspects}
        if shown.get(self.aspect) != self.shown if self.aspect else shown:
            raise InputError(say("version.overtaken", "That game has just changed. Look again."))
        takes_theirs = self.keep == "there"
        settle = choosing.prepare_choice(visit, choice, self.aspect, takes_theirs=takes_theirs)

        def change() -> Receipt:
            _require_unchanged(visit, choice)
            settle()
            return Receipt(game=version.game_id)

        return change


class KeepBoth(Command, frozen=True):
    """Says that what looked like another version of a game is a different game."""

    type: Literal["keep_both"] = "keep_both"
    version: Id

    def prepare(self, visit: Visit) -> Change:
        if not (version := other_versions.load_version(visit.db, visit.group, self.version)):
            return Receipt
        choice = choosing.choice_of(visit, version)
        part = choosing.prepare_parting(visit, choice)

        def change() -> Receipt:
            _require_unchanged(visit, choice)
            return Receipt(game=part(), notice=Notice.GAME_ADDED)

        return change


def _require_unchanged(visit: Visit, choice: choosing.Choice) -> None:
    if visit.revision(choice.versions.here.id) != choice.versions.here.revision:
        raise Overtaken


class ConfirmBackup(QuickCommand, frozen=True):
    """The browser has handed over the backup that was packed last."""

    type: Literal["confirm_backup"] = "confirm_backup"

    def apply(self, visit: Visit) -> Receipt:
        backups.note_delivered(visit.db, visit.group)
        visit.changed(None)
        return Receipt()


Commands = ChooseVersion | KeepBoth | ConfirmBackup
