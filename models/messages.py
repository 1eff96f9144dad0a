"""What we tell players, as data: a kind and its arguments. `languages` words it when it is shown.

A message is also its own English text, so programs that want a sentence can use it as one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import Formatter

from models.tiles import Animal, Habitat


class Message(str):
    """Made by `say` or `say_count`."""

    kind: str
    """Such as "bear.pairs". Code compares this, never the text."""
    forms: tuple[str, ...]
    """The English template; for a message with a `count`, its singular and plural."""
    arguments: Mapping[str, object]


def say(kind: str, text: str, /, **arguments: object) -> Message:
    """A message to word later. `kind` and `text` must be literals, for the catalogues.

    An argument is a number, a player's own text, another message, an `Animal` or `Habitat`
    (`{animal}`, `{animal:title}`, `{animal:plural}`), or a tuple of these, which is listed
    (`{names}` with "and", `{names:or}` with "or", `{names:commas}` with neither).
    """
    return _message(kind, (text,), arguments)


def say_count(kind: str, one: str, many: str, /, *, count: int, **arguments: object) -> Message:
    """Like `say`, for a text whose form depends on `{count}`."""
    return _message(kind, (one, many), {"count": count, **arguments})


@dataclass(frozen=True)
class Wording(Formatter):
    """Fills in messages for one language."""

    template: Callable[[Message], str]
    listed: Callable[[Sequence[str], str], str]
    """Joins items in a style: "", "or" or "commas"."""

    def word(self, message: Message) -> str:
        return self.vformat(self.template(message), (), message.arguments)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Animal | Habitat):
            return self.word(_NOUNS[value][_NOUN_FORMS.index(format_spec)])
        if isinstance(value, Message):
            return self.word(value)
        if isinstance(value, tuple):
            return self.listed([self.format_field(item, "") for item in value], format_spec)
        return format(value, format_spec)


def title(kind: Animal | Habitat) -> Message:
    """An animal's or habitat's name as a label."""
    return _NOUNS[kind][_NOUN_FORMS.index("title")]


def _english_form(forms: tuple[str, ...], arguments: Mapping[str, object]) -> str:
    return forms[0] if arguments.get("count") == 1 else forms[-1]


def _english_list(items: Sequence[str], style: str) -> str:
    if style == "commas" or len(items) < 2:
        return ", ".join(items)
    return f"{', '.join(items[:-1])} {style or 'and'} {items[-1]}"


ENGLISH = Wording(lambda message: _english_form(message.forms, message.arguments), _english_list)


def _message(kind: str, forms: tuple[str, ...], arguments: Mapping[str, object]) -> Message:
    template = _english_form(forms, arguments)
    message = Message(ENGLISH.vformat(template, (), arguments) if arguments else template)
    message.kind, message.forms, message.arguments = kind, forms, arguments
    return message


_NOUN_FORMS = ("", "title", "plural")
_NOUNS: dict[Animal | Habitat, tuple[Message, ...]] = {
    Animal.BEAR: (say("noun", "bear"), say("title", "Bear"), say("plural", "bears")),
    Animal.ELK: (say("noun", "elk"), say("title", "Elk"), say("plural", "elk")),
    Animal.SALMON: (say("noun", "salmon"), say("title", "Salmon"), say("plural", "salmon")),
    Animal.HAWK: (say("noun", "hawk"), say("title", "Hawk"), say("plural", "hawks")),
    Animal.FOX: (say("noun", "fox"), say("title", "Fox"), say("plural", "foxes")),
    Habitat.MOUNTAIN: (say("noun", "mountain"), say("title", "Mountain")),
    Habitat.FOREST: (say("noun", "forest"), say("title", "Forest")),
    Habitat.PRAIRIE: (say("noun", "prairie"), say("title", "Prairie")),
    Habitat.WETLAND: (say("noun", "wetland"), say("title", "Wetland")),
    Habitat.RIVER: (say("noun", "river"), say("title", "River")),
}
