"""Messages, labels and dates in the language of the request or command at hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, timedelta

from babel.dates import format_date, format_timedelta
from babel.lists import format_list

from cascadia_scorer.languages.catalogues import ENGLISH_CODE, catalogue
from models.messages import ENGLISH, Message, Wording

_language = ContextVar("language", default=ENGLISH_CODE)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def word(message: str) -> str:
    """A message in the current language. Other text, such as a name, passes unchanged."""
    return _WORDING.word(message) if isinstance(message, Message) else message


def _(text: str, /, **arguments: object) -> str:
    """A screen's own label. The arguments are those of `models.messages.say`."""
    return _WORDING.vformat(catalogue(current_language()).gettext(text), (), arguments)


def pgettext(context: str, text: str, /, **arguments: object) -> str:
    """Translates a label whose English has more than one meaning."""
    return _WORDING.vformat(catalogue(current_language()).pgettext(context, text), (), arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> str:
    template = catalogue(current_language()).ngettext(one, many, count)
    return _WORDING.vformat(template, (), {"count": count, **arguments})


def long_date(day: date) -> str:
    return format_date(day, "long", _locale())


def time_ago(age: timedelta) -> str:
    if age < timedelta(minutes=1):
        return _("just now")
    return format_timedelta(-age, threshold=1, add_direction=True, locale=_locale())


def _locale() -> str:
    return "en_GB" if current_language() == ENGLISH_CODE else current_language()


def _template(message: Message) -> str:
    translations = catalogue(current_language())
    if len(message.forms) == 1:
        return translations.pgettext(message.kind, message.forms[0])
    one, many = message.forms
    return translations.npgettext(message.kind, one, many, int(str(message.arguments["count"])))


def _listed(items: Sequence[str], style: str) -> str:
    if style == "commas" or current_language() == ENGLISH_CODE:
        return ENGLISH.listed(items, style)
    return format_list(items, "or" if style else "standard", current_language())


_WORDING = Wording(_template, _listed)
