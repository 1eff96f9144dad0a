"""Brings a catalogue's file up to date with the source."""

from __future__ import annotations

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

_KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
_FIRST_COMMENT = "# See docs/languages.md. Keep this language's glossary here."


class _Undated(Catalog):
    """Babel's other headers hold dates and its own version, which would change on every run."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [(name, value) for name, value in super().mime_headers if name in _KEPT_HEADERS]
        return [*kept, ("Content-Transfer-Encoding", "8bit\n")]  # Babel ends no last line itself.

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, template: Catalog) -> Catalog:
    """Starts the file if there is none.

    A text that is new gets an empty entry. One that was reworded keeps its old translation, marked
    as fuzzy, which players are not shown. One that has left the source is dropped.
    """
    old = read(path) if path.exists() else Catalog(path.stem, header_comment=_FIRST_COMMENT)
    new = _Undated(header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for entry in old:
        if entry.id:
            new[entry.id] = entry
    new.update(template)
    new.obsolete.clear()
    content = io.BytesIO()
    write_po(content, new, width=0, no_location=True)
    path.write_bytes(content.getvalue().rstrip() + b"\n")
    return new
