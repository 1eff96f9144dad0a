"""The player's language. Inside `speaking(code)`, everything here answers in that language."""

from cascadia_scorer.languages.catalogues import ENGLISH_CODE, best_language, language_names
from cascadia_scorer.languages.speech import (
    _,
    current_language,
    long_date,
    ngettext,
    pgettext,
    speaking,
    time_ago,
    word,
)

__all__ = [
    "ENGLISH_CODE",
    "_",
    "best_language",
    "current_language",
    "language_names",
    "long_date",
    "ngettext",
    "pgettext",
    "speaking",
    "time_ago",
    "word",
]
