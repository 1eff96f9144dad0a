"""What is wrong with a catalogue."""

from __future__ import annotations

import gettext
from collections.abc import Iterator, Sequence
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural

_ANIMAL_FORMS = {"", "title", "plural"}
_HABITAT_FORMS = {"", "title"}
_NOUN_FORMS = {"animal": _ANIMAL_FORMS, "habitat": _HABITAT_FORMS, "kind": _HABITAT_FORMS}
"""By a placeholder's name. Any other placeholder keeps the format that the English gives it."""

_COUNTS_TRIED = range(200)
"""Plural rules repeat after a hundred. A catalogue may do without a form for whole millions."""


def faults(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """A line for each. `template` holds the source's texts."""
    if catalogue.locale_identifier != code:
        yield f"the header needs Language: {code}"
    counts, rule = _counts_by_form(catalogue.num_plurals, catalogue.plural_expr), get_plural(code)
    if list(filter(None, counts)) != list(filter(None, _counts_by_form(*rule))):
        yield f"the header needs Plural-Forms: {rule.plural_forms}"
    wanted, entries = _by_text(template), _by_text(catalogue)
    for key, entry in wanted.items():
        found = _entry_faults(entries[key], counts) if key in entries else ["missing"]
        yield from (f"{fault}: {_name(entry)}" for fault in found)
    stale = [entry for key, entry in entries.items() if key not in wanted]
    yield from (f"stale: {_name(entry)}" for entry in [*stale, *catalogue.obsolete.values()])


def _counts_by_form(forms: int, expression: str) -> list[list[int]]:
    form_of = gettext.c2py(expression)
    return [[count for count in _COUNTS_TRIED if form_of(count) == form] for form in range(forms)]


def _entry_faults(entry: Message, counts: Sequence[Sequence[int]]) -> Iterator[str]:
    """`counts` holds the numbers that each plural form serves."""
    english, forms = _forms(entry.id), _forms(entry.string)
    if not any(forms):
        yield "missing"
    elif entry.fuzzy:
        yield "fuzzy"
    elif not all(forms) or len(forms) != (len(counts) if entry.pluralizable else 1):
        yield "wrong number of plural forms"
    else:
        for form, served in zip(forms, counts, strict=False):
            # "One tile" needs no number, unless its form also serves 0, as in French, or 21.
            optional = {"count"} if entry.pluralizable and len(served) == 1 else set()
            yield from _placeholder_faults(form, english[-1], optional)


def _placeholder_faults(text: str, english: str, optional: set[str]) -> Iterator[str]:
    try:
        used = _placeholders(text)
    except ValueError:
        yield "unbalanced braces"
        return
    given = _placeholders(english)
    names = {name for name, _ in given}
    for name in sorted(names - {name for name, _ in used} - optional):
        yield f"lacks {{{name}}}"
    for name, spec in sorted(used - given):
        if name not in names:
            yield f"unknown placeholder {{{name}}}"
        elif spec not in _NOUN_FORMS.get(name, ()):
            yield f"invalid format {{{name}:{spec}}}"


def _placeholders(text: str) -> set[tuple[str, str]]:
    """Names and formats. A conversion, such as "!r", counts as a part of the name."""
    return {
        (f"{name}!{conversion}" if conversion else name, spec or "")
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _by_text(catalogue: Catalog) -> dict[tuple[str | None, tuple[str, ...]], Message]:
    return {(entry.context, _forms(entry.id)): entry for entry in catalogue if entry.id}


def _name(entry: Message) -> str:
    text = " | ".join(_forms(entry.id))
    return f"[{entry.context}] {text}" if entry.context else text
