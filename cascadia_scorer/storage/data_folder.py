"""Where games are kept, and the access key that lies beside them."""

from __future__ import annotations

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.replaced_keys import key_hash, note_replacement, replacements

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
    """The key in a laptop's link. It is made on first use, and if a replaced one is restored."""
    path = folder / KEY_FILE
    # Apart from the data folder, since a copy may take the place of all of it.
    notes = platformdirs.user_state_path("cascadia-scorer-keys", appauthor=False)
    try:
        old = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if old and not renew and key_hash(old) not in dict(replacements(notes)):
            return old
        folder.mkdir(parents=True, exist_ok=True)
        key = secrets.token_urlsafe(16)
        if old:
            note_replacement(notes, key_hash(old), key_hash(key))
        # A temporary file is readable by its owner alone, and replaces the old key in one step.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False, encoding="ascii") as file:
            file.write(key)
        Path(file.name).replace(path)
    except OSError as error:
        raise StorageError(f"The data folder {folder} cannot be used: {error.strerror}.") from error
    return key
