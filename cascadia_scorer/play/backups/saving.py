"""What goes into a backup file, and whether one is due."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from cascadia_scorer.play import queries
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backed_up, backup_file, groups, photos
from cascadia_scorer.storage.backed_up import PhotoRow
from cascadia_scorer.storage.backup_file import ABOUT, DETAILS, GAME, OTHER_PHOTOS, SCORES, About
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.formats.details import Details, PhotoDetails, SeatDetails, dump_details
from models.errors import InputError
from models.holding import Holding
from models.reading import PhotoReading
from models.table import Table

_REMIND_AT = 10
_ENTRIES_FOR_A_GAME = 3
_BYTES_FOR_A_GAME = 100_000

_Files = Iterator[tuple[str, str | bytes]]


def backup(visit: Visit, scores_csv: Callable[[Table], str | bytes]) -> Iterator[bytes]:
    """The file, in parts. Its games count as backed up once the last part has been taken."""
    saved: dict[str, bool] = {}
    yield from backup_file.packed(_files(visit, scores_csv, saved))
    with suppress(StorageError), visit.db.transaction():  # A full disk is when it matters most.
        for game_id, is_finished in saved.items():
            backed_up.mark_backed_up(visit.db, game_id, is_finished=is_finished)
        visit.changed(None)


def games_to_remind_of(visit: Visit) -> int:
    """How many recent games are in no backup, if that is many; otherwise 0."""
    count = backed_up.count_without_backup(visit.db, visit.group)
    return count if count >= _REMIND_AT else 0


def fits_a_backup(visit: Visit) -> bool:
    """Whether the file would be within the limits for opening it again."""
    games, pictures, size = backed_up.count_games_and_photos(visit.db, visit.group)
    return (
        _ENTRIES_FOR_A_GAME * games + pictures < backup_file.MOST_ENTRIES - 1
        and _BYTES_FOR_A_GAME * games + size < backup_file.MOST_BYTES
    )


def _files(
    visit: Visit, scores_csv: Callable[[Table], str | bytes], saved: dict[str, bool]
) -> _Files:
    db, group = visit.db, visit.group
    regulars = [regular.name for regular in queries.list_regulars(visit)]
    about = About.model_construct(name=groups.group_name(db, group), regulars=regulars)
    yield ABOUT, about.model_dump_json(indent=1)
    by_game = backed_up.photo_rows(db, group)
    rows = {row.id: row for filed in by_game.values() for row in filed}
    for game_id in groups.game_ids(db, group):
        try:
            table = visit.table(game_id)
            game_file = queries.game_file(table)
        except InputError:  # Deleted meanwhile, damaged or with no players. Its photos still go.
            continue
        folder = f"{table.day}-{table.id}"
        yield f"{folder}/{GAME}", game_file
        with suppress(InputError):  # It cannot be scored.
            yield f"{folder}/{SCORES}", scores_csv(table)
        shown = (seen.photo_id for seat in table.seats if (seen := seat.holding.sighting))
        own = [*by_game.pop(game_id, ()), *(rows.get(it, PhotoRow(it, "", None)) for it in shown)]
        yield from _photos_and_details(visit, folder, dict.fromkeys(own), table)
        if not table.twin_id:  # Its row says whether it is to be finished if it is chosen.
            saved[table.id] = table.is_finished
    if others := [row for filed in by_game.values() for row in filed]:
        yield from _photos_and_details(visit, OTHER_PHOTOS, others, None)


def _photos_and_details(
    visit: Visit, folder: str, rows: Iterable[PhotoRow], table: Table | None
) -> _Files:
    seats, described = table.seats if table else (), {}
    held = {(it.photo_id, it.number): it for seat in seats if (it := seat.holding.sighting)}
    for row in rows:
        with suppress(InputError):  # Deleted meanwhile, or only its reading is damaged.
            yield f"{folder}/{_file(row.id)}", photos.load_picture(visit.db, visit.group, row.id)
            photo = visit.photo(row.id)
            seen = (held.get((photo.id, it.number), it).reading for it in photo.sightings)
            reading = PhotoReading.of(photo.size, tuple(seen), photo.cards, photo.advice)
            if all(photo.size):
                described[_file(row.id)] = PhotoDetails(
                    reading, row.digest, row.taken, photo.is_pending
                )
    details = Details(
        described,
        table.setup if table else None,
        [_seat_details(seat.holding) for seat in seats],
        sorted(backed_up.fingerprints_of(visit.db, table.id)) if table else (),
    )
    yield f"{folder}/{DETAILS}", dump_details(details)


def _seat_details(holding: Holding) -> SeatDetails:
    seen = holding.sighting
    return SeatDetails(holding, (_file(seen.photo_id), seen.number) if seen else None)


def _file(photo_id: str) -> str:
    return f"{photo_id}.jpg"
