"""Many games as one spreadsheet, with a row for each player of each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from cascadia_scorer.languages import word
from cascadia_scorer.reports.spreadsheet import spreadsheet
from models.game import Cards, Variant, format_cards
from models.tiles import Animal, Habitat
from scoring.cards import VARIANT_CARDS

COLUMNS = (
    *("day", "time", "name", "total", "rank", "winner", "players"),
    *("cards", "scenario", "restriction", "achievement", "note", "caveat", "counted"),
    *(*Animal, *Habitat, "nature", "landmarks", "extra", "game"),
)


def log_csv(rows: Iterable[Mapping[str, object]]) -> bytes:
    return spreadsheet(COLUMNS, rows)


def cards_label(cards: Cards | Variant) -> str:
    return word(VARIANT_CARDS[cards].name) if isinstance(cards, Variant) else format_cards(cards)
