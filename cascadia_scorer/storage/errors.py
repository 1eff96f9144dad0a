"""What can go wrong with saved games."""

from __future__ import annotations

from models.errors import InputError
from models.messages import say


class StorageError(Exception):
    """Games cannot be read or saved just now. The message says why, and what to do."""

    @property
    def message(self) -> str:
        message: str = self.args[0]
        return message


class DiskFull(StorageError):
    """Deleting a game still works, and makes room."""

    def __init__(self) -> None:
        super().__init__(
            say(
                "storage.full",
                "The disk is full, so nothing new can be saved. Delete old games or free some "
                "space. Saved games are safe.",
            )
        )


class NotFound(InputError):
    """No such thing is in this group. Another group's must look like one that never was."""


class DamagedGame(InputError):
    """One game's rows cannot be read. Other games are not affected."""

    def __init__(self) -> None:
        super().__init__(
            say(
                "storage.damaged_game",
                "This game was not saved whole and cannot be opened. Your other games are safe.",
            )
        )
