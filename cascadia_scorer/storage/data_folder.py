"""Where games are kept, and the access key that lies beside them."""

from __future__ import annotations

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from cascadia_scorer.storage.errors import StorageError

FOLDER_VARIABLE = "CASCADIA_DATA_DIR"
LINK_VARIABLE = "CASCADIA_LINK"
"""How the command tells the app the address that it printed."""
PUBLIC_URL_VARIABLE = "CASCADIA_PUBLIC_URL"
KEY_FILE = "access-key"


def data_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return (
        Path(chosen) if chosen else platformdirs.user_data_path("cascadia-scorer", appauthor=False)
    )


def access_key(folder: Path, *, renew: bool = False) -> str:
    """The key that the link carries, made on first use."""
    path = folder / KEY_FILE
    try:
        if not renew and path.exists() and (key := path.read_text("ascii", "ignore").strip()):
            return key
        folder.mkdir(parents=True, exist_ok=True)
        key = secrets.token_urlsafe(16)
        # A temporary file is readable by its owner alone, and replaces the old key in one step.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False, encoding="ascii") as file:
            file.write(key)
        Path(file.name).replace(path)
    except OSError as error:
        raise StorageError(f"The data folder {folder} cannot be used: {error.strerror}.") from error
    return key
