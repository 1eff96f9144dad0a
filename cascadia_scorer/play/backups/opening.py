"""Adds a backup's games to a group. Each is saved by itself, so an opening can be repeated."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import IO

from pydantic import BaseModel

from cascadia_scorer.play.backups.folders import Folder
from cascadia_scorer.play.backups.matching import Incoming
from cascadia_scorer.play.importing import prepare_addition
from cascadia_scorer.play.seating import tidy_name
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import (
    backed_up,
    fingerprints,
    games,
    groups,
    holdings,
    photos,
    regulars,
)
from cascadia_scorer.storage.backup_file import BackupFile
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.storage.formats.details import Details, PhotoDetails
from models.errors import InputError
from models.game import MAX_NAME_LENGTH
from models.messages import say
from models.reading import PhotoReading
from models.table import Table, folded

_MOST_PHOTOS_TO_READ = 30
"""Of those that belong to no game and have no reading. Opening the file again takes the next."""
_MOST_REGULARS_WITHOUT_GAMES = 500
_MOST_NAMED_FAILURES = 10
_BYTES_FOR_A_GAME = 20_000
_UNREAD = PhotoDetails(PhotoReading((0, 0), ()))


class Report(BaseModel):
    added: int = 0
    known: int = 0
    differing: int = 0
    failed: int = 0
    failed_folders: list[str] = []
    photos_left_out: int = 0


class NoRoom(InputError):
    """The group's space is used up, so no later game would fit either."""


def open_backup(visit: Visit, file: IO[bytes], room: int | None) -> Report:
    """`room` is how many bytes the group may grow by."""
    return _Opening(visit, BackupFile(file), math.inf if room is None else room).run()


def last_report(visit: Visit) -> Report | None:
    stored = backed_up.load_report(visit.db, visit.group)
    return Report.model_validate_json(stored) if stored else None


class _Opening:
    def __init__(self, visit: Visit, backup: BackupFile, room: float) -> None:
        self._visit, self._db, self._backup, self._room = visit, visit.db, backup, room
        self._report = Report()
        self._seated: set[str] = set()
        self._reads_left = _MOST_PHOTOS_TO_READ

    def run(self) -> Report:
        folders = [Folder(self._backup, name) for name in self._backup.folders]
        siblings = {fingerprints.origin_fingerprint(it.game_id) for it in folders if it.has_game}
        for folder in folders:
            try:
                if folder.has_game:
                    self._open_game(folder, siblings)
                else:
                    self._open_loose_photos(folder)
            except NoRoom:
                raise
            except InputError:
                self._report.failed += 1
                if len(self._report.failed_folders) < _MOST_NAMED_FAILURES:
                    self._report.failed_folders.append(folder.name[:MAX_NAME_LENGTH])
        self._open_about()
        return self._report

    def _open_game(self, folder: Folder, siblings: Collection[str]) -> None:
        visit, db, report = self._visit, self._db, self._report
        game, origin = folder.game()
        details = folder.details(game)
        incoming = Incoming(game, origin, details)
        self._seated |= {folded(player.name) for player in game.players}
        add = prepare_addition(visit, game, origin)
        with db.transaction():
            table = incoming.counterpart(visit, siblings)
            if table and incoming.is_same_as(visit, table):
                report.known += not origin.is_sample
            elif table and (origin.is_sample or incoming.was_asked_about(visit)):
                report.known += not origin.is_sample
                return
            else:
                table = self._add(add, incoming, details, table)
            backed_up.save_fingerprints(db, table.id, incoming.identities)
            if not (table.twin_id and origin.is_open):
                backed_up.mark_backed_up(db, table.id, is_finished=not origin.is_open)
            self._add_photos(table, folder, details)

    def _add(
        self,
        add: Callable[[str | None], Table],
        incoming: Incoming,
        details: Details,
        twin: Table | None,
    ) -> Table:
        self._use_room(_BYTES_FOR_A_GAME)
        table = add(twin.id if twin else None)
        if details.setup:
            games.save_setup(self._db, table.id, details.setup)
        for seat, saved in zip(table.seats, details.seats, strict=False):
            backed_up.overwrite_holding(self._db, seat.holding_id, saved.holding)
        backed_up.save_fingerprints(self._db, table.id, details.fingerprints)
        if twin:
            backed_up.save_fingerprints(self._db, table.id, [incoming.state])
            self._report.differing += 1
        else:
            self._report.added += not table.is_sample
        return table

    def _add_photos(self, table: Table, folder: Folder, details: Details) -> None:
        """Those that the game lacks, and the players' landscapes are shown on them again."""
        db, group, added, whole = self._db, self._visit.group, {}, 0
        for name, jpeg in folder.pictures():
            whole += 1
            if not backed_up.photo_with_picture(db, group, jpeg, table.id):
                described = details.photos.get(name, _UNREAD)
                added[name] = self._add_photo(jpeg, described)
                photos.file_photo(db, added[name], table.id)
                if table.is_finished or not described.is_pending:
                    photos.settle_photo(db, added[name])
        self._report.photos_left_out += len(folder.photo_names) - whole
        for seat, saved in zip(table.seats, details.seats, strict=False):
            name, number = saved.seen_in or ("", 0)
            is_free = name in added and not holdings.holder_of(db, added[name], number)
            if is_free and not seat.holding.sighting:
                sighting = self._visit.photo(added[name]).sighting(number)
                holding = replace(saved.holding, sighting=sighting)
                backed_up.overwrite_holding(db, seat.holding_id, holding)
        if added:
            self._visit.changed(table.id)

    def _open_loose_photos(self, folder: Folder) -> None:
        """They wait for somebody to say whose they are."""
        described, left_out = folder.details().photos, len(folder.photo_names)
        for name, jpeg in folder.pictures():
            if backed_up.photo_with_picture(self._db, self._visit.group, jpeg, None):
                left_out -= 1
            elif photo := described.get(name) or self._read(jpeg):
                self._add_photo(jpeg, photo)
                left_out -= 1
        self._report.photos_left_out += left_out

    def _read(self, jpeg: bytes) -> PhotoDetails | None:
        self._reads_left -= 1
        try:
            return PhotoDetails(self._visit.reader.read(jpeg)[1]) if self._reads_left >= 0 else None
        except InputError:
            return None

    def _add_photo(self, jpeg: bytes, photo: PhotoDetails) -> str:
        self._use_room(len(jpeg))
        return photos.add_photo(
            *(self._db, self._visit.group, jpeg, photo.reading),
            phone=self._visit.phone,
            batch=new_id(),
            digest=photo.digest,
            taken=photo.taken,
        )

    def _open_about(self) -> None:
        """Regulars with games came with those, and may have been renamed here since."""
        db, group, about = self._db, self._visit.group, self._backup.about
        others = (it for it in about.regulars if folded(it) not in self._seated)
        with db.transaction():
            for name in islice(others, _MOST_REGULARS_WITHOUT_GAMES):
                with suppress(InputError):
                    if tidy := tidy_name(name):
                        regulars.regular_named(db, group, tidy)
            with suppress(InputError):
                groups.rename_group(
                    db, group, groups.group_name(db, group) or tidy_name(about.name)
                )

    def _use_room(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise NoRoom(
                say(
                    "backup.no_room",
                    "This group has no room for the whole backup. Delete old games, then open it "
                    "again: the games that are already in will not be doubled.",
                )
            )
