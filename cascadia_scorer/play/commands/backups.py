"""Commands that open a backup file, and that choose between two copies of one game."""

from __future__ import annotations

from dataclasses import replace
from typing import IO, Literal

from pydantic import SkipValidation

from cascadia_scorer.play.backups.opening import open_backup
from cascadia_scorer.play.commands.base import Change, Command, Overtaken
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.scores import keep_results, work_out_results
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backed_up, games
from cascadia_scorer.storage.fingerprints import origin_fingerprint


class OpenBackup(Command, frozen=True, arbitrary_types_allowed=True):
    """It comes as a file, by a route of its own."""

    file: SkipValidation[IO[bytes]]
    room: int | None = None
    """How many bytes the group may grow by. None where there is no limit."""

    def prepare(self, visit: Visit) -> Change:
        report = open_backup(visit, self.file, self.room)

        def change() -> Receipt:
            backed_up.save_report(visit.db, visit.group, report.model_dump_json())
            visit.changed(None)
            return Receipt()

        return change


class ChooseCopy(Command, frozen=True):
    """Says which to keep of a game that came from a file and the one here that it resembles."""

    type: Literal["choose_copy"] = "choose_copy"
    game: Id
    """The one from the file."""
    keep: Literal["here", "file", "both"]

    def prepare(self, visit: Visit) -> Change:
        db, copy = visit.db, visit.table(self.game)
        if not copy.twin_id:  # Somebody has answered already.
            return lambda: Receipt(game=copy.id)
        twin_id = copy.twin_id
        is_over = self.keep != "here" and backed_up.is_finished_in_backup(db, copy.id)
        worked_out = work_out_results(copy.game, copy.caveat, copy.seats) if is_over else None

        def change() -> Receipt:
            if visit.revision(copy.id) != copy.revision or visit.table(copy.id).twin_id != twin_id:
                raise Overtaken
            kept, dropped = (twin_id, copy.id) if self.keep == "here" else (copy.id, twin_id)
            backed_up.forget_twin(db, copy.id)
            if worked_out:
                games.mark_finished(db, copy.id, visit.zone)
                keep_results(db, replace(copy, twin_id=None), worked_out)
            if self.keep == "both":
                backed_up.forget_origins(db, copy.id)
            else:  # So that neither file brings the dropped one back.
                known_as = {*backed_up.fingerprints_of(db, dropped), origin_fingerprint(dropped)}
                backed_up.save_fingerprints(db, kept, known_as)
                games.delete_game(db, visit.group, dropped)
            visit.changed(None, copy.id, twin_id)
            return Receipt(game=kept)

        return change
