"""Commands that rename, merge and remove regulars. Their games follow."""

from __future__ import annotations

from typing import Literal

from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id, Name, tidy_name
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import regulars
from models.errors import InputError
from models.messages import say


class RenameRegular(QuickCommand, frozen=True):
    type: Literal["rename_regular"] = "rename_regular"
    regular: Id
    name: Name = ""

    def apply(self, visit: Visit) -> Receipt:
        regular = regulars.load_regular(visit.db, visit.group, self.regular)
        if not (name := tidy_name(self.name)):
            raise InputError(say("regular.no_name", "Type a name first."))
        namesake = regulars.find_regular(visit.db, visit.group, name)
        if namesake and namesake.id != regular.id:
            raise InputError(
                say(
                    "regular.name_taken",
                    "There is already a player called {name}. Merge the two if they are one.",
                    name=namesake.name,
                )
            )
        visit.changed(None, *regulars.rename_regular(visit.db, regular.id, name))
        return Receipt()


class MergeRegulars(QuickCommand, frozen=True):
    type: Literal["merge_regulars"] = "merge_regulars"
    regular: Id
    into: Id

    def apply(self, visit: Visit) -> Receipt:
        leaving = regulars.load_regular(visit.db, visit.group, self.regular)
        staying = regulars.load_regular(visit.db, visit.group, self.into)
        if leaving == staying or regulars.have_met(visit.db, leaving.id, staying.id):
            raise InputError(
                say(
                    "regular.have_met",
                    "{first} and {second} played in one game, so they are two people.",
                    first=leaving.name,
                    second=staying.name,
                )
            )
        visit.changed(None, *regulars.merge_regulars(visit.db, leaving.id, staying))
        return Receipt()


class RemoveRegular(QuickCommand, frozen=True):
    """Forgets a regular who sits in no game."""

    type: Literal["remove_regular"] = "remove_regular"
    regular: Id

    def apply(self, visit: Visit) -> Receipt:
        regular = regulars.load_regular(visit.db, visit.group, self.regular)
        if regulars.is_seated(visit.db, regular.id):
            raise InputError(
                say(
                    "regular.is_seated",
                    "{name} is in a game. Remove them from it first.",
                    name=regular.name,
                )
            )
        regulars.remove_regular(visit.db, regular.id)
        visit.changed(None)
        return Receipt(notice=Notice.REMOVED)


Commands = RenameRegular | MergeRegulars | RemoveRegular
