"""Adds a parcel's games to a group. Each is saved by itself, so an opening can be repeated."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import IO

from cascadia_scorer.play.moving import keeping
from cascadia_scorer.play.moving.backups import About
from cascadia_scorer.play.moving.choosing import keep_for_choice, undecided
from cascadia_scorer.play.moving.copies import Copy, table_of
from cascadia_scorer.play.moving.merging import Versions
from cascadia_scorer.play.moving.parcels import PackedGame, Parcel, unwrap
from cascadia_scorer.play.moving.people import People
from cascadia_scorer.play.moving.photo_intake import NoRoom, PhotoIntake, Room
from cascadia_scorer.play.moving.recognising import Found, Recogniser
from cascadia_scorer.play.moving.reports import Mention, Outcome, Report
from cascadia_scorer.play.scores import score
from cascadia_scorer.play.seating import tidy_name
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backups, game_aliases, games, groups, other_versions, photos
from cascadia_scorer.storage.database import id_source, new_id
from cascadia_scorer.storage.formats.holdings import dump_holding
from cascadia_scorer.storage.game_aliases import alias_of
from models.errors import InputError
from models.table import Regular, Table, folded

EVERY_GAME = "*"
_MOST_REGULARS_WITHOUT_GAMES = 500
_BYTES_FOR_A_GAME, _BYTES_FOR_AN_ALIAS = 10_000, 150


@dataclass
class Opened:
    report: Report = field(default_factory=Report)
    only_game: Copy | None = None
    """Set for a game file, and for a link with one game."""


def open_anything(
    visit: Visit, file: IO[bytes], room: int | None = None, insist: Collection[str] = ()
) -> Opened:
    """Opens a backup, a game file or a link. `room` is how many bytes the group may grow by.

    `insist` has the ids of games in the file that are wanted though they were deleted or declined
    here. To open a single game is to insist on it.
    """
    report = Report()
    parcel = unwrap(file, report)
    opening = _Opening(visit, parcel, report, Room(math.inf if room is None else room))
    if parcel.is_one_game:
        opening.open_game(parcel.games[0], insists=True)
        return Opened(report, parcel.games[0].unpack())
    opening.open_all(insist)
    return Opened(report)


class _Opening:
    def __init__(self, visit: Visit, parcel: Parcel, report: Report, room: Room) -> None:
        self._visit, self._db, self._parcel = visit, visit.db, parcel
        self._report, self._room = report, room
        self._intake = PhotoIntake(visit, room)
        # A phone starts the request over whenever it reads a photo, so that precedes any change.
        self._loose = self._intake.read_loose(parcel.loose_photos, report)
        self._games = Recogniser(visit, (it.mention.id for it in parcel.games))
        self._people = People(visit)
        self._seed = new_id()
        self._names_met: set[str] = set()

    def open_all(self, insist: Collection[str]) -> None:
        about = self._parcel.about
        self._people.identify([(it.name, it.person) for it in about.regulars])
        for number, packed in enumerate(self._parcel.games):
            try:
                with self._own_ids(f"game {number}"):
                    self.open_game(packed, EVERY_GAME in insist or packed.mention.id in insist)
            except NoRoom:
                self._report.add(Outcome.NO_ROOM, packed.mention)
            except InputError:
                self._report.add(Outcome.DAMAGED, packed.mention)
        for number, photo in enumerate(self._loose):
            with self._own_ids(f"photo {number}"):
                self._intake.add_loose(photo, self._report)
        with self._own_ids("group"), self._db.transaction():
            self._open_about(about)

    def open_game(self, packed: PackedGame, insists: bool) -> None:
        copy = packed.unpack()
        self._names_met.update(name for name, _ in copy.people)
        there = table_of(copy, self._visit.zone)
        if not copy.details.setup:  # One that the app could not score may travel, to be mended.
            score(there)
        found, troubles = self._games.find(copy, there), Report()
        if found.tables:
            outcome, table = self._join(found.tables, copy, there, insists, troubles)
        elif found.was_deleted and not insists:
            outcome, table = Outcome.DELETED_HERE, there
        else:
            outcome = Outcome.BROUGHT_BACK if found.was_deleted else Outcome.ADDED
            table = self._add(copy, there, found, troubles)
        self._games.met.add(table.id)
        if table.is_sample and self._parcel.is_backup:
            return
        is_left_out = outcome in (Outcome.DELETED_HERE, Outcome.DECLINED)
        mention = Mention.of(table, packed.mention.id if is_left_out else None)
        self._report.add(outcome, mention)
        for trouble, times in troubles.counts.items():
            self._report.add(trouble, mention, times)

    def _add(self, copy: Copy, there: Table, found: Found, troubles: Report) -> Table:
        visit, db = self._visit, self._db
        worked_out = keeping.results_of(there)
        with self._room.given_back_on_failure(), db.transaction():
            self._room.take(_bytes_of(copy))
            photo_ids = self._intake.add(copy, next(iter(found.damaged), None), troubles)
            there = keeping.with_looks(visit, self._people.named(there, copy), copy, photo_ids)
            table = keeping.add_table(visit, self._people, there, worked_out)
            for photo_id in photo_ids.values():
                photos.file_photo(db, photo_id, table.id)
            for damaged in found.damaged:  # The file mends it.
                backups.free_photos(db, damaged)
                photos.move_photos(db, damaged, table.id)
                games.delete_game(db, visit.group, damaged)
                visit.changed(damaged)
            keeping.note_new_game(visit, self._people, table, copy)
            self._note_in_backup(table)
        return table

    def _join(
        self,
        tables: list[Table],
        copy: Copy,
        there: Table,
        insists: bool,
        troubles: Report,
    ) -> tuple[Outcome, Table]:
        """Gives the game here what it lacks, or keeps the copy for a player to choose."""
        visit, db, people = self._visit, self._db, self._people
        compared = (Versions(it, people.named(there, copy, it)) for it in tables)
        closest = min(compared, key=lambda it: len(it.conflicts))
        game_id = closest.here.id
        with self._room.given_back_on_failure(), db.transaction():
            photo_ids = self._intake.add(copy, game_id, troubles)
            if insists:
                other_versions.forget_declined(db, game_id)
        there = keeping.with_looks(visit, closest.there, copy, photo_ids)
        while True:
            versions = Versions(visit.table(game_id), there)
            if undecided(visit, versions):
                if not (there.is_sample and self._parcel.is_backup):
                    self._room.take(_bytes_of(copy) + len(copy.game_file))
                    keep_for_choice(visit, game_id, copy, photo_ids)
                return Outcome.DIFFERS, versions.here
            table = wanted = versions.merged()
            has_gained = wanted != versions.here
            worked_out = keeping.results_of(wanted) if has_gained else []
            with db.transaction():
                if visit.revision(game_id) != versions.here.revision:
                    continue  # Another phone has changed it meanwhile.
                if has_gained:
                    table = keeping.update_table(visit, people, versions.here, wanted, worked_out)
                other_versions.delete_earlier_versions(db, game_id, copy.marks)
                keeping.note_aliases(visit, people, table, there, copy)
                if versions.conflicts:
                    return Outcome.DECLINED, table
                if there.is_finished:
                    self._note_in_backup(table)
                is_new = has_gained or self._intake.has_added
                return Outcome.UPDATED if is_new else Outcome.KNOWN, table

    def _note_in_backup(self, table: Table) -> None:
        if self._parcel.is_backup and table.is_finished:
            backups.note_in_backup(self._db, table.id)

    def _open_about(self, about: About) -> None:
        visit, db, report = self._visit, self._db, self._report
        self._open_regulars(about)
        with suppress(InputError):
            name = groups.group_name(db, visit.group) or tidy_name(about.name)
            groups.rename_group(db, visit.group, name)
        for game_id in game_aliases.games_known_as(db, visit.group, about.deleted):
            with suppress(InputError):  # It is deleted here too.
                table = visit.table(game_id)
                if table.seats and not (table.is_sample or game_id in self._games.met):
                    report.add(Outcome.DELETED_THERE, Mention.of(table))
        for mention in about.not_saved:
            report.add(Outcome.NOT_SAVED, mention)

    def _open_regulars(self, about: About) -> None:
        """Adds those who have no games, and reports those who have another name in the file."""
        people, newcomers = self._people, count(1)
        travellers = [(it.name, it.person) for it in about.regulars]
        for (name, person), found in zip(travellers, people.identify(travellers), strict=True):
            regular: Regular | None = found
            if found and person.ids:
                is_merged = folded(found.name) == folded(name)
                outcome = Outcome.MERGED_THERE if is_merged else Outcome.RENAMED_THERE
                for it in people.called_otherwise((name, person), found):
                    self._report.add(outcome, Mention(text=tidy_name(name), id=it.id))
            elif not (found or name in self._names_met):
                is_wanted = next(newcomers) <= _MOST_REGULARS_WITHOUT_GAMES
                regular = people.add(name) if is_wanted and tidy_name(name) else None
            if regular:
                people.note(regular.id, (name, person))

    @contextmanager
    def _own_ids(self, item: str) -> Iterator[None]:
        """A phone that repeats a command makes the same ids again. What is in already takes none
        the second time, so each item has a series of its own."""
        numbers = count()
        token = id_source.set(lambda: alias_of(f"{self._seed} {item} {next(numbers)}"))
        try:
            yield
        finally:
            id_source.reset(token)


def _bytes_of(copy: Copy) -> int:
    """No less than the game will take in the database, without its photos."""
    aliases = len(copy.aliases) + sum(len(it.ids + it.spellings) for _, it in copy.people)
    holdings = sum(len(dump_holding(seat.holding)) for seat in copy.seats)
    return _BYTES_FOR_A_GAME + _BYTES_FOR_AN_ALIAS * aliases + holdings
