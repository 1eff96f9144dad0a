"""Packs a group's games, people and photos into a backup. docs/backups.md describes the file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from cascadia_scorer.play.moving import zip_files
from cascadia_scorer.play.moving.copies import Copy, copy_of, file_of
from cascadia_scorer.play.moving.jpegs import is_whole_jpeg
from cascadia_scorer.play.moving.reports import Mention, Outcome, Report, Topic, save_report
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import (
    backups,
    game_aliases,
    groups,
    other_versions,
    photos,
    regular_aliases,
    regulars,
    results,
)
from cascadia_scorer.storage.backups import PhotoRow
from cascadia_scorer.storage.errors import NotFound, StorageError
from cascadia_scorer.storage.formats.details import Details, PhotoDetails, dump_details
from models.errors import InputError
from models.game import MAX_NAME_LENGTH
from models.game_marks import MOST_ALIASES, Person
from models.messages import say
from models.reading import PhotoReading
from models.table import Table

VERSION = 2
ABOUT, GAME, DETAILS, SCORES = "group.json", "game.json", "details.json", "scores.csv"
_OTHER_PHOTOS = "other-photos"
_PHOTOS_IN_A_FOLDER = 100
_MOST_LISTED = 2000
"""Of the regulars, whose games bring any others, and of the deleted games."""
_REMIND_AT = 10

_ENTRIES_FOR_A_GAME, _BYTES_FOR_A_GAME = 3, 100_000
_PART_ENTRIES = zip_files.MOST_ENTRIES // 2
_PART_BYTES = 2_000_000_000
"""A history beyond either is saved in parts, each well within what can be opened."""

_Files = Iterator[tuple[str, str | bytes]]
ScoresCsv = Callable[[Table], str | bytes]
_Alias = Annotated[str, Field(max_length=64)]
_Aliases = Annotated[tuple[_Alias, ...], Field(max_length=MOST_ALIASES)]


class ListedRegular(BaseModel):
    name: Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
    ids: _Aliases = ()
    spellings: _Aliases = ()

    @property
    def person(self) -> Person:
        return Person(self.ids, self.spellings)


def _as_regular(given: object) -> object:
    return {"name": given} if isinstance(given, str) else given  # As in version 1.


class About(BaseModel):
    """What a backup says of its group."""

    version: int = VERSION
    name: Annotated[str, Field(max_length=3 * MAX_NAME_LENGTH)] = ""
    regulars: Annotated[
        list[Annotated[ListedRegular, BeforeValidator(_as_regular)]], Field(max_length=_MOST_LISTED)
    ] = []
    deleted: Annotated[list[_Alias], Field(max_length=_MOST_LISTED)] = []
    """The aliases of deleted games."""
    not_saved: Annotated[list[Mention], Field(max_length=_MOST_LISTED)] = []
    """Games that were too damaged to go in."""


def parts(visit: Visit) -> list[list[str | None]]:
    """The games of each file. None stands for the photos that belong to no game."""
    found: list[list[str | None]] = [[]]
    entries = size = 0
    for it in backups.sizes(visit.db, visit.group):
        more_entries = _ENTRIES_FOR_A_GAME + it.photos
        more_bytes = _BYTES_FOR_A_GAME + it.photo_bytes
        is_full = entries + more_entries > _PART_ENTRIES or size + more_bytes > _PART_BYTES
        if is_full and found[-1] and (it.game_id or it.photos):
            found.append([])
            entries = size = 0
        found[-1].append(it.game_id)
        entries, size = entries + more_entries, size + more_bytes
    return found


def pack(visit: Visit, scores_csv: ScoresCsv, part: int = 1) -> Iterator[bytes]:
    """The file, an entry at a time. If the database fails on the way, it never gets its end."""
    every_part = parts(visit)
    if not 1 <= part <= len(every_part):
        raise NotFound(say("backup.no_part", "The backup has no such part now. Save it again."))
    return _Packing(visit, scores_csv).pieces(every_part[part - 1])


def games_to_remind_of(visit: Visit) -> int:
    """How many recent games are in no backup, if that is many; otherwise 0."""
    count = backups.count_without_backup(visit.db, visit.group)
    return count if count >= _REMIND_AT else 0


class _Packing:
    def __init__(self, visit: Visit, scores_csv: ScoresCsv) -> None:
        self._visit, self._db, self._group = visit, visit.db, visit.group
        self._scores_csv, self._report = scores_csv, Report()
        self._finished: list[str] = []

    def pieces(self, game_ids: Sequence[str | None]) -> Iterator[bytes]:
        yield from zip_files.zipped(self._files(game_ids))
        with suppress(StorageError), self._db.transaction():  # A full disk is when it matters most.
            backups.note_packed(self._db, self._group, self._finished)
            save_report(self._visit, Topic.SAVED, self._report)

    def _files(self, game_ids: Sequence[str | None]) -> _Files:
        others: list[PhotoRow] = []
        for game_id in game_ids:
            rows = backups.photo_rows(self._db, self._group, game_id)
            if game_id and (loaded := self._load(game_id)):
                yield from self._game(*loaded, rows)
            else:
                others += rows
        for start in range(0, len(others), _PHOTOS_IN_A_FOLDER):
            folder = f"{_OTHER_PHOTOS}-{start}" if start else _OTHER_PHOTOS
            yield from self._photos(folder, others[start : start + _PHOTOS_IN_A_FOLDER], Details())
        yield ABOUT, self._about().model_dump_json(indent=1)

    def _load(self, game_id: str) -> tuple[Table, Copy] | None:
        """None for a game with no players, and for a damaged one, which is reported."""
        try:
            table = self._visit.table(game_id)
            return (table, copy_of(self._visit, table)) if table.seats else None
        except InputError:
            if listed := results.listed_game(self._db, self._group, game_id):
                names = (player.name for player in listed.players)
                self._report.add(Outcome.NOT_SAVED, Mention.of_players(names, listed.day))
            return None

    def _game(self, table: Table, copy: Copy, rows: list[PhotoRow]) -> _Files:
        folder = f"{table.day}-{table.id}"
        yield f"{folder}/{GAME}", copy.game_file
        with suppress(InputError):  # It cannot be scored.
            yield f"{folder}/{SCORES}", self._scores_csv(table)
        shown = {it for seat in table.seats for it in seat.holding.photo_ids}
        elsewhere = map(PhotoRow, sorted(shown - {row.id for row in rows}))
        yield from self._photos(folder, [*rows, *elsewhere], copy.details, table)
        for number, version in enumerate(other_versions.versions_of(self._db, table.id), 2):
            with suppress(InputError):
                other = Copy.of_version(version)
                marks = replace(other.marks, aliases=(*copy.aliases, *other.aliases))
                yield f"{folder}-version-{number}/{GAME}", replace(other, marks=marks).game_file
                wanted = {look.photo for seat in other.details.seats for look in seat.looks}
                yield from self._photos(
                    f"{folder}-version-{number}",
                    [row for row in rows if file_of(row.id) in wanted],
                    other.details,
                )
        if not table.is_sample:
            self._report.add(Outcome.SAVED, Mention.of(table))
        if table.is_finished:
            self._finished.append(table.id)

    def _photos(
        self, folder: str, rows: Iterable[PhotoRow], details: Details, table: Table | None = None
    ) -> _Files:
        """The pictures, and then the details with their readings."""
        described = {}
        for row in rows:
            name = file_of(row.id)
            mention = Mention.of(table) if table else Mention()
            try:
                jpeg = photos.load_picture(self._db, self._group, row.id)
                yield f"{folder}/{name}", jpeg
                described[name] = self._described(row, table)
                if not is_whole_jpeg(jpeg):
                    self._report.add(Outcome.PHOTO_DAMAGED, mention)
            except NotFound:
                continue  # It was deleted meanwhile.
            except InputError:
                self._report.add(Outcome.PHOTO_DAMAGED, mention)
        yield f"{folder}/{DETAILS}", dump_details(replace(details, photos=described))

    def _described(self, row: PhotoRow, table: Table | None) -> PhotoDetails | None:
        """None for one that was never read. Of a landscape's readings, it takes the one in use."""
        photo = self._visit.photo(row.id)
        looks = (it for seat in (table.seats if table else ()) for it in seat.holding.looks)
        held = {it.number: it.reading for it in looks if it.photo_id == photo.id}
        seen = tuple(held.get(it.number, it.reading) for it in photo.sightings)
        reading = PhotoReading.of(photo.size, seen, photo.cards, photo.advice)
        described = PhotoDetails(reading, row.digest, row.taken, photo.is_pending)
        return described if all(photo.size) else None

    def _about(self) -> About:
        db, group, listed = self._db, self._group, []
        for regular in regulars.list_regulars(db, group)[:_MOST_LISTED]:
            it = regular_aliases.person(db, regular.id)
            listed.append(
                ListedRegular.model_construct(name=regular.name, ids=it.ids, spellings=it.spellings)
            )
        return About.model_construct(
            version=VERSION,
            name=groups.group_name(db, group),
            regulars=listed,
            deleted=game_aliases.deleted_aliases(db, group, _MOST_LISTED),
            not_saved=self._report.mentions.get(Outcome.NOT_SAVED, []),
        )
