"""Takes the wrapping off whatever was opened: a backup, a game file or a link."""

from __future__ import annotations

import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import IO, NamedTuple

from cascadia_scorer.play.moving import links
from cascadia_scorer.play.moving.backups import (
    ABOUT,
    DETAILS,
    GAME,
    SCORES,
    VERSION,
    About,
)
from cascadia_scorer.play.moving.copies import Copy, Pictures
from cascadia_scorer.play.moving.reports import Mention, Outcome, Report
from cascadia_scorer.play.moving.zip_files import DAMAGED, Archive
from cascadia_scorer.storage.formats.details import Details, parse_details
from models.errors import InputError
from models.game_file import MAX_FILE_BYTES, load_saved_game
from models.messages import say
from models.quoting import printable
from models.table import LIKELY_YEARS

_DAY_LENGTH = len("2026-12-27")
_Entries = Mapping[str, zipfile.ZipInfo]


class PackedGame(NamedTuple):
    mention: Mention
    """What is known of it before it is unpacked: its id, and what to call it if it is damaged."""
    unpack: Callable[[], Copy]


class LoosePhotos(NamedTuple):
    folder: str
    pictures: Pictures
    details: Callable[[], Details]


@dataclass(frozen=True)
class Parcel:
    games: Sequence[PackedGame]
    loose_photos: Sequence[LoosePhotos] = ()
    about: About = field(default_factory=About)
    is_backup: bool = False

    @property
    def is_one_game(self) -> bool:
        return len(self.games) == 1 and not self.is_backup


def unwrap(file: IO[bytes], report: Report) -> Parcel:
    """Damage to a backup goes in the report, some of it only as the games are unpacked."""
    file.seek(0)
    if file.read(2) == b"PK":
        return _Backup(Archive(file), report).parcel()
    file.seek(0)
    data = file.read(MAX_FILE_BYTES + 1)
    text = data[: links.MOST_CHARACTERS].decode(errors="replace")
    is_link = "{" not in text and links.is_link(text)
    copies = links.copies_in(text) if is_link else [Copy(*load_saved_game(data))]
    return Parcel([_as_packed(copy) for copy in copies])


def _as_packed(copy: Copy) -> PackedGame:
    names = (player.name for player in copy.game.players)
    return PackedGame(Mention.of_players(names, copy.marks.day, copy.id), lambda: copy)


class _Backup:
    def __init__(self, archive: Archive, report: Report) -> None:
        self._archive, self._report = archive, report

    def parcel(self) -> Parcel:
        games, loose, about = [], [], self._about()
        for path, entries in self._archive.folders.items():
            pictures = self._pictures(entries)
            if GAME in entries or SCORES in entries:
                mention = Mention(text=path.name, id=path.name[_DAY_LENGTH + 1 :])
                games.append(PackedGame(mention, partial(self._copy, path.name, entries)))
            elif pictures or DETAILS in entries:
                details = partial(self._details, path.name, entries)
                loose.append(LoosePhotos(path.name, pictures, details))
        if not (games or about):
            other = say("backup.other_zip", "This ZIP file is not a Cascadia backup.")
            raise InputError(DAMAGED if self._report.counts else other)
        for entry in self._misnamed():
            self._report.add(Outcome.FILE_LOST, Mention(text=printable(entry.filename)[:80]))
        if lost := self._archive.lost_entries:  # The list of entries has lost even their names.
            self._report.add(Outcome.FILE_LOST, Mention(), lost)
        return Parcel(games, loose, about or About(), is_backup=True)

    def _about(self) -> About | None:
        entry = next((it[ABOUT] for it in self._archive.folders.values() if ABOUT in it), None)
        try:
            about = About.model_validate_json(self._archive.read(entry)) if entry else None
        except ValueError:
            self._report.add(Outcome.FILE_LOST, Mention(text=ABOUT))
            return None
        if about and about.version > VERSION:
            newer = say(
                "backup.newer", "This backup is from a newer Cascadia Scorer. Update to open it."
            )
            raise InputError(newer)
        return about

    def _copy(self, folder: str, entries: _Entries) -> Copy:
        """Where the file gives only a moment, the day is the one in the folder's name."""
        if GAME not in entries:
            raise InputError(DAMAGED)
        game, marks = load_saved_game(self._archive.read(entries[GAME]))
        if not (marks.day or marks.started):
            with suppress(ValueError):
                if (day := date.fromisoformat(folder[:_DAY_LENGTH])).year in LIKELY_YEARS:
                    marks = replace(marks, day=day)
        return Copy(game, marks, self._details(folder, entries), self._pictures(entries))

    def _details(self, folder: str, entries: _Entries) -> Details:
        try:
            if DETAILS in entries:  # The oldest backups have none.
                return parse_details(self._archive.read(entries[DETAILS]))
        except InputError:
            self._report.add(Outcome.FILE_LOST, Mention(text=f"{folder}/{DETAILS}"))
        return Details()

    def _pictures(self, entries: _Entries) -> Pictures:
        read = self._archive.read
        return {name: partial(read, it) for name, it in entries.items() if name.endswith(".jpg")}

    def _misnamed(self) -> Iterator[zipfile.ZipInfo]:
        """Entries that are none of ours only because the list of entries is damaged."""
        for entries in self._archive.folders.values():
            for name, entry in entries.items():
                is_ours = name in (ABOUT, GAME, DETAILS, SCORES) or name.endswith(".jpg")
                if not (is_ours or self._archive.is_listed_rightly(entry)):
                    yield entry
