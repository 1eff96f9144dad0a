"""All that a group has, as a ZIP file that is sent while it is being made."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from models.errors import InputError
from play import groups, queries
from play.scores import score
from reports.exports import sheet_csv
from ui.context import Context


class _Spout(io.RawIOBase):
    """Holds what was written until it is taken."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        self._parts.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


def group_archive(context: Context) -> Iterator[bytes]:
    spout = _Spout()
    with zipfile.ZipFile(spout, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in _files(context):
            archive.writestr(name, content)
            yield spout.take()
    yield spout.take()


def _files(context: Context) -> Iterator[tuple[str, str | bytes]]:
    """A folder for each game."""
    visit, folders = context.visit, {}
    regulars = [regular.name for regular in queries.list_regulars(visit)]
    about = {"name": groups.name_of(visit), "regulars": regulars}
    yield "group.json", json.dumps(about, ensure_ascii=False, indent=1)
    for table in groups.every_game(visit):
        folder = folders[table.id] = f"{context.local_date(table.date)}-{table.id}"
        with suppress(InputError):  # It has no players yet, or cannot be scored.
            yield f"{folder}/game.json", queries.game_file(table)
            yield f"{folder}/scores.csv", sheet_csv(score(table))
    for photo_id, game_id, jpeg in groups.every_picture(visit):
        yield f"{folders.get(game_id or '', 'other-photos')}/{photo_id}.jpg", jpeg
