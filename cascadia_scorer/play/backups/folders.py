"""One folder of a backup file, read and checked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date

import filetype  # type: ignore[import-untyped]

from cascadia_scorer.storage.backup_file import DETAILS, GAME, BackupFile
from cascadia_scorer.storage.formats.details import Details, parse_details
from models.errors import InputError
from models.game import Game
from models.game_file import load_saved_game
from models.game_marks import Marks
from models.table import LIKELY_YEARS

_DAY_LENGTH = len("2026-12-27")


class Folder:
    def __init__(self, backup: BackupFile, name: str) -> None:
        self.name, self._backup, self._entries = name, backup, backup.folders[name]
        self.has_game = GAME in self._entries
        self.game_id = name[_DAY_LENGTH + 1 :]
        self.photo_names = [it for it in self._entries if it.endswith(".jpg")]

    def game(self) -> tuple[Game, Marks]:
        """Where the file gives only a moment, the day is the one in the folder's name."""
        game, origin = load_saved_game(self._backup.read(self._entries[GAME]))
        if not origin.day:
            with suppress(ValueError):
                if (day := date.fromisoformat(self.name[:_DAY_LENGTH])).year in LIKELY_YEARS:
                    return game, replace(origin, day=day)
        return game, origin

    def details(self, game: Game | None = None) -> Details:
        """The game file has the last word: seats that tell of another game are left out."""
        details = Details()
        with suppress(InputError, KeyError):  # Older backups have none.
            details = parse_details(self._backup.read(self._entries[DETAILS]))
        if game and details.setup and len(details.seats) == len(game.players):
            pairs = zip(details.seats, game.players, strict=True)
            with suppress(InputError):
                if details.setup.game(tuple(a.holding.player(b.name) for a, b in pairs)) == game:
                    return details
        return replace(details, setup=None, seats=())

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        """The name and content of each that is whole."""
        for name in self.photo_names:
            with suppress(InputError):
                if (
                    filetype.guess_mime(jpeg := self._backup.read(self._entries[name]))
                    == "image/jpeg"
                ):
                    yield name, jpeg
