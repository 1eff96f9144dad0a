"""Many games as one spreadsheet, with a row for each player of each."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping

from babel.numbers import get_decimal_symbol

from cascadia_scorer.languages import current_language, word
from cascadia_scorer.reports.exports import as_text
from models.game import Cards, Variant, format_cards
from models.tiles import Animal, Habitat
from scoring.cards import VARIANT_CARDS

COLUMNS = (
    *("day", "time", "name", "total", "rank", "winner", "players"),
    *("cards", "scenario", "restriction", "achievement", "note", "caveat", "counted"),
    *(*Animal, *Habitat, "nature", "landmarks", "extra", "game"),
)


def log_csv(rows: Iterable[Mapping[str, object]]) -> bytes:
    """Spreadsheets expect semicolons in the languages that write a comma in their numbers.

    The byte order mark makes Excel read it as UTF-8.
    """
    separator = ";" if get_decimal_symbol(current_language()) == "," else ","
    text = io.StringIO()
    # LibreOffice splits at both separators at once, unless the text is in quotes.
    writer = csv.DictWriter(text, COLUMNS, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {key: as_text(it) if isinstance(it, str) else it for key, it in row.items()}
        )
    return text.getvalue().encode("utf-8-sig")


def cards_label(cards: Cards | Variant) -> str:
    return word(VARIANT_CARDS[cards].name) if isinstance(cards, Variant) else format_cards(cards)
