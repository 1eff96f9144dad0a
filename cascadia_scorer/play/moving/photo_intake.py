"""Takes in a backup's photos: each is checked, comes in once, and must fit the group's space."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.moving.jpegs import is_whole_jpeg
from cascadia_scorer.play.moving.parcels import LoosePhotos
from cascadia_scorer.play.moving.reports import Mention, Outcome, Report
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backups, photos
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.storage.formats.details import PhotoDetails
from models.errors import InputError
from models.messages import say
from models.reading import PhotoReading

_MOST_TO_READ = 30
"""Of the photos that have no game and no reading. Opening the file again takes the next."""
_MOST_FOR_A_GAME = 200
"""In one opening, since other phones wait meanwhile."""
_BYTES_FOR_A_ROW = 1000
_UNREAD = PhotoDetails(PhotoReading((0, 0), ()))


class NoRoom(InputError):
    def __init__(self) -> None:
        super().__init__(
            say("open.no_room", "This group has no room for that. Delete old games first.")
        )


@dataclass
class Room:
    """How many bytes a group may still grow by."""

    left: float

    def take(self, size: int) -> None:
        if size > self.left:
            raise NoRoom
        self.left -= size

    @contextmanager
    def given_back_on_failure(self) -> Iterator[None]:
        before = self.left
        try:
            yield
        except InputError:
            self.left = before
            raise


class LoosePhoto(NamedTuple):
    name: str
    picture: Callable[[], bytes]
    described: PhotoDetails


class PhotoIntake:
    def __init__(self, visit: Visit, room: Room) -> None:
        self._visit, self._room = visit, room
        self.has_added = False
        """Whether the last game had a photo that was new here."""

    def add(self, copy: Copy, game_id: str | None, troubles: Report) -> dict[str, str]:
        """Adds the photos that the game lacks, and returns the ids of all by their files' names.

        For a game that is not here yet, `game_id` is None and the caller files them.
        """
        db, described = self._visit.db, copy.details.photos
        photo_ids, added = {}, 0
        for name in dict.fromkeys([*copy.pictures, *described]):
            if not (jpeg := _whole(copy.pictures.get(name))):
                troubles.add(Outcome.PHOTO_DAMAGED, Mention())
            elif game_id and (known := self._known(jpeg, game_id)):
                photo_ids[name] = known
            elif (added := added + 1) > _MOST_FOR_A_GAME:
                troubles.add(Outcome.PHOTO_PUT_OFF, Mention())
            else:
                photo = described.get(name) or _UNREAD
                photo_ids[name] = photo_id = self._store(jpeg, photo)
                if game_id:
                    photos.file_photo(db, photo_id, game_id)
                if game_id or not (photo.is_pending and copy.marks.is_open):
                    photos.settle_photo(db, photo_id)
                if name in described and photo is _UNREAD:
                    troubles.add(Outcome.READING_DAMAGED, Mention())
        self.has_added = bool(added)
        if game_id and added:
            self._visit.changed(game_id)
        return photo_ids

    def read_loose(self, folders: Iterable[LoosePhotos], report: Report) -> list[LoosePhoto]:
        """The photos of no game that are new here. Those that come with no reading are read."""
        found, reads = [], 0
        for folder in folders:
            described = folder.details().photos
            for name in dict.fromkeys([*folder.pictures, *described]):
                mention, photo = Mention(text=name), described.get(name)
                jpeg = _whole(folder.pictures.get(name))
                if jpeg and self._known(jpeg, None):
                    continue
                if jpeg and not photo and (reads := reads + 1) > _MOST_TO_READ:
                    report.add(Outcome.PHOTO_PUT_OFF, mention)
                elif jpeg and (photo := photo or self._read(jpeg)):
                    found.append(LoosePhoto(name, folder.pictures[name], photo))
                else:
                    report.add(Outcome.PHOTO_DAMAGED, mention)
        return found

    def add_loose(self, photo: LoosePhoto, report: Report) -> None:
        """Adds a photo that waits for somebody to say which game it is of."""
        mention = Mention(text=photo.name)
        try:
            if not self._known(jpeg := photo.picture(), None):
                self._store(jpeg, photo.described)
                report.add(Outcome.PHOTO_ADDED, mention)
        except NoRoom:
            report.add(Outcome.NO_ROOM, mention)

    def _known(self, jpeg: bytes, game_id: str | None) -> str | None:
        return backups.photo_with_picture(self._visit.db, self._visit.group, jpeg, game_id)

    def _read(self, jpeg: bytes) -> PhotoDetails | None:
        with suppress(InputError):
            return replace(_UNREAD, reading=self._visit.reader.read(jpeg)[1])
        return None

    def _store(self, jpeg: bytes, photo: PhotoDetails) -> str:
        readings = 2 * photo.stored_bytes  # Its own, and the joined ones that it is part of.
        self._room.take(len(jpeg) + readings + _BYTES_FOR_A_ROW)
        return photos.add_photo(
            *(self._visit.db, self._visit.group, jpeg, photo.reading),
            phone=self._visit.phone,
            batch=new_id(),
            digest=photo.digest,
            taken=photo.taken,
        )


def _whole(picture: Callable[[], bytes] | None) -> bytes | None:
    with suppress(InputError):
        if picture and is_whole_jpeg(jpeg := picture()):
            return jpeg
    return None
