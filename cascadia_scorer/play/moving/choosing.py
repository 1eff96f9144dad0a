"""Another version of a game waits beside it until a player has chosen. It is no game itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from cascadia_scorer.play.moving import keeping
from cascadia_scorer.play.moving.copies import Copy, file_of, table_of
from cascadia_scorer.play.moving.merging import Aspect, Versions
from cascadia_scorer.play.moving.people import People
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backups, game_aliases, other_versions, photos
from cascadia_scorer.storage.formats.details import Details, SeatDetails, dump_details
from cascadia_scorer.storage.other_versions import OtherVersion
from models.errors import InputError


@dataclass(frozen=True)
class Choice:
    version_id: str
    copy: Copy
    versions: Versions
    aspects: list[Aspect]
    """Those on which nobody has chosen. With none, the game has since come to agree."""

    @property
    def is_settled(self) -> bool:
        return not self.aspects and self.versions.merged() == self.versions.here


def undecided(visit: Visit, versions: Versions) -> list[Aspect]:
    if not versions.conflicts:
        return []
    declined = other_versions.declined(visit.db, versions.here.id)
    return [it for it in versions.conflicts if versions.difference(it) not in declined]


def keep_for_choice(visit: Visit, game_id: str, copy: Copy, photo_ids: Mapping[str, str]) -> None:
    """Stores a conflicting copy until a player chooses. `photo_ids` is by file name."""
    seats = [
        SeatDetails(
            seat.holding,
            [
                it._replace(photo=file_of(photo_ids[it.photo]))
                for it in seat.looks
                if it.photo in photo_ids
            ],
        )
        for seat in copy.seats
    ]
    details = dump_details(Details(setup=copy.setup, seats=seats))
    db, digest = visit.db, copy.content_alias
    with db.transaction():
        other_versions.delete_earlier_versions(db, game_id, copy.marks)
        other_versions.add_version(db, game_id, digest, copy.marks, copy.game_file, details)
        visit.changed(game_id, None)


def choices(visit: Visit, game_id: str | None = None) -> Iterator[Choice]:
    """The open conflicts of one game or of all, oldest first. Equal ones count once."""
    db, asked = visit.db, set()
    for game in [game_id] if game_id else other_versions.games_with_versions(db, visit.group):
        for choice in _choices_of(visit, game):
            differences = (game, *map(choice.versions.difference, choice.aspects))
            if not (choice.is_settled or differences in asked):
                asked.add(differences)
                yield choice


def _choices_of(visit: Visit, game_id: str) -> Iterator[Choice]:
    for version in other_versions.versions_of(visit.db, game_id):
        with suppress(InputError):  # The game is damaged.
            yield choice_of(visit, version)


def choice_of(visit: Visit, version: OtherVersion) -> Choice:
    copy, here = Copy.of_version(version), visit.table(version.game_id)
    there = People(visit).named(table_of(copy, visit.zone), copy, here)
    versions = Versions(here, keeping.with_looks(visit, there, copy, _photos(visit, here.id)))
    return Choice(version.id, copy, versions, undecided(visit, versions))


def prepare_choice(
    visit: Visit, choice: Choice, aspect: Aspect | None, *, takes_theirs: bool
) -> Callable[[], None]:
    """Works out an answer. Any says that they are one game, which gains what it lacks."""
    db, versions = visit.db, choice.versions
    wanted = versions.merged(aspect if takes_theirs else None)
    worked_out = keeping.results_of(wanted)
    waiting = list(_choices_of(visit, wanted.id))

    def change() -> None:
        people = People(visit)
        table = keeping.update_table(visit, people, versions.here, wanted, worked_out)
        there = people.named(versions.there, choice.copy, table)
        keeping.note_aliases(visit, people, table, there, choice.copy)
        if aspect and not takes_theirs:
            other_versions.decline(db, table.id, Versions(table, there).difference(aspect))
        for other in waiting:
            now = Versions(table, people.named(other.versions.there, other.copy, table))
            if replace(other, versions=now, aspects=undecided(visit, now)).is_settled:
                other_versions.delete_version(db, other.version_id)

    return change


def prepare_parting(visit: Visit, choice: Choice) -> Callable[[], str]:
    """Makes the other version a game of its own, with its photos. The change returns its id."""
    db, here, copy = visit.db, choice.versions.here, choice.copy
    there = table_of(copy, visit.zone)
    worked_out = keeping.results_of(there)

    def change() -> str:
        people, in_use = People(visit), {it for s in here.seats for it in s.holding.photo_ids}
        free = {name: it for name, it in _photos(visit, here.id).items() if it not in in_use}
        seated = keeping.with_looks(visit, people.named(there, copy), copy, free)
        table = keeping.add_table(visit, people, seated, worked_out)
        for photo_id in {it for seat in table.seats for it in seat.holding.photo_ids}:
            photos.file_photo(db, photo_id, table.id)
        keeping.note_new_game(visit, people, table, copy)
        # Its id may be the first game's, so its file is known by what it says.
        game_aliases.add_aliases(db, visit.group, table.id, [copy.content_alias])
        other_versions.delete_version(db, choice.version_id)
        visit.changed(here.id)
        return table.id

    return change


def _photos(visit: Visit, game_id: str) -> dict[str, str]:
    return {file_of(it.id): it.id for it in backups.photo_rows(visit.db, visit.group, game_id)}
