"""Rows as a CSV file that a spreadsheet in the player's language opens as it is."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from babel.numbers import get_decimal_symbol

from cascadia_scorer.languages import current_language, word
from models.messages import say
from models.tiles import Animal, Habitat

BONUS_COLUMNS = {it: say("column", "{habitat} bonus", habitat=it) for it in Habitat}

# By their English text, which is what the rows' keys are.
_HEADINGS = {
    str(heading): heading
    for heading in (
        *(say("column", "{row}", row=it) for it in (*Animal, *Habitat)),
        *BONUS_COLUMNS.values(),
        *(say("column", "day"), say("column", "time"), say("column", "game")),
        *(say("column", "name"), say("column", "players"), say("column", "cards")),
        *(say("column", "total"), say("column", "lowest"), say("column", "highest")),
        *(say("column", "rank"), say("column", "winner"), say("column", "achievement")),
        *(say("column", "scenario"), say("column", "restriction"), say("column", "note")),
        *(say("column", "caveat"), say("column", "counted"), say("column", "nature")),
        *(say("column", "landmarks"), say("column", "extra")),
    )
}


def spreadsheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The headings follow the language, and so does the separator.

    Spreadsheets expect semicolons in the languages that write a comma in their numbers. The byte
    order mark makes Excel read it as UTF-8.
    """
    separator = ";" if get_decimal_symbol(current_language()) == "," else ","
    text = io.StringIO()
    # LibreOffice splits at both separators at once, unless the text is in quotes.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([word(_HEADINGS[column]) for column in columns])
    writer.writerows([_inert(row.get(column, "")) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads."""
    return re.sub(r"^(?=\s*[=+\-@＝＋－＠])", "'", cell) if isinstance(cell, str) else cell
