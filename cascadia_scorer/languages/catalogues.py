"""The gettext catalogues beside this file: one `.po` file is one language."""

from __future__ import annotations

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from babel import Locale

ENGLISH_CODE = "en"
FOLDER = Path(__file__).parent


@cache
def language_names() -> dict[str, str]:
    """Each language's own name for itself, by code."""
    codes = [ENGLISH_CODE, *sorted({path.stem for path in FOLDER.glob("*.[pm]o")})]
    return {code: (Locale.parse(code).display_name or code).capitalize() for code in codes}


def best_language(wanted: Iterable[str]) -> str:
    """The first that we have of a phone's languages, such as "de-CH"."""
    tags = (tag.replace("-", "_") for tag in wanted)
    codes = (code for tag in tags for code in (tag, tag.partition("_")[0].lower()))
    return next((code for code in codes if code in language_names()), ENGLISH_CODE)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Compiled on first use, so that there is no build step. The phone app ships them compiled."""
    if code == ENGLISH_CODE:
        return gettext.NullTranslations()
    ready = FOLDER / f"{code}.mo"
    content = ready.read_bytes() if ready.exists() else compiled(code)
    return gettext.GNUTranslations(io.BytesIO(content))


def compiled(code: str) -> bytes:
    """A language's `.po` file as a `.mo` file."""
    from babel.messages.mofile import write_mo  # A phone would import these for nothing.
    from babel.messages.pofile import read_po

    content = io.BytesIO()
    with (FOLDER / f"{code}.po").open("rb") as source:
        write_mo(content, read_po(source), use_fuzzy=False)
    return content.getvalue()
