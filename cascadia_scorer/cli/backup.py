"""The backup command."""

from __future__ import annotations

from pathlib import Path

from cascadia_scorer.cli.terminal import BAD_INPUT, DONE, err
from cascadia_scorer.storage.data_folder import data_folder
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.folder_copy import copy_folder


def run_backup(folder: Path | None, target: Path) -> int:
    try:
        games = copy_folder((folder or data_folder()).expanduser(), target.expanduser())
    except StorageError as error:
        err.print(str(error))
        return BAD_INPUT
    err.print(f"Games copied to {target}: {games}.")
    return DONE
