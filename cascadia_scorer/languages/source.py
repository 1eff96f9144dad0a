"""The texts that the source marks for translation."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).parents[2]
_APP = ("storage", "play", "languages", "reports", "ui", "server", "cli")
PACKAGES = ("models", "scoring", "vision", *(f"cascadia_scorer/{it}" for it in _APP), "phone")


def source_files(root: Path = ROOT) -> list[Path]:
    return [path for package in PACKAGES for path in sorted((root / package).rglob("*.py"))]


def extract(paths: Iterable[Path]) -> Catalog:
    """An untranslated catalogue, in the source's order, which keeps a screen's texts together."""
    template = Catalog()
    for path in paths:
        found = extract_from_file(
            "python",
            path,
            keywords={
                "say": ((1, "c"), 2),
                "say_count": ((1, "c"), 2, 3),
                "_": (1,),
                "pgettext": ((1, "c"), 2),
                "ngettext": (1, 2),
            },
        )
        for _line, text, _comments, context in found:
            template.add(text, context=context)
    return template
