"""The values of the score and read commands' options, parsed from what was typed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

import typer

from cascadia_scorer.languages import _, best_language, language_names, ngettext, word
from models.errors import InputError
from models.game import (
    MAX_NAME_LENGTH,
    MAX_NATURE_TOKENS,
    NAME_TOO_LONG,
    Cards,
    Game,
    Variant,
    parse_cards,
)
from models.quoting import quoted
from models.tiles import Animal
from scoring.cards import card_for


class CardSource(Enum):
    PHOTOS = "photo"


@dataclass(frozen=True)
class ScoreOptions:
    cards: Cards | Variant | CardSource | None
    names: list[str]
    nature: list[int]
    save: Path | None
    explain: bool
    as_json: bool


def with_options(game: Game, options: ScoreOptions) -> Game:
    """The game with the names, the Nature counts and the cards that were given."""
    for flag, given in (("--names", options.names), ("--nature", options.nature)):
        if given and len(given) != len(game.players):
            raise InputError(
                ngettext(
                    "{flag} has {count} entry, but needs {players}: one for each player.",
                    "{flag} has {count} entries, but needs {players}: one for each player.",
                    len(given),
                    flag=flag,
                    players=len(game.players),
                )
            )
    players = list(game.players)
    for seat, name in enumerate(options.names):
        players[seat] = replace(players[seat], name=name or players[seat].name)
    for seat, tokens in enumerate(options.nature):
        players[seat] = replace(players[seat], nature_tokens=tokens)
    cards = options.cards if isinstance(options.cards, Cards | Variant) else game.cards
    return replace(game, players=tuple(players), cards=cards)


def language_option(code: str) -> str:
    """The language that "de", "DE" or "de-CH" names."""
    found = best_language([code.strip()])
    if found != code.strip().lower().replace("-", "_").partition("_")[0]:
        message = f"There is no language {quoted(code)}. Choose {', '.join(language_names())}."
        raise typer.BadParameter(message, param_hint="--lang")
    return found


def cards_option(text: str | None) -> Cards | Variant | CardSource | None:
    if text is None:
        return None
    if text.strip().lower() == CardSource.PHOTOS.value:
        return CardSource.PHOTOS
    try:
        cards = parse_cards(text)
        for animal in Animal:
            card_for(animal, cards)
    except InputError as error:
        raise typer.BadParameter(word(error.message), param_hint="--cards") from None
    return cards


def names_option(options: list[str] | None) -> list[str]:
    names = _split(options)
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise typer.BadParameter(word(NAME_TOO_LONG), param_hint="--names")
    return names


def nature_option(options: list[str] | None) -> list[int]:
    for item in _split(options):
        if not (item.isdecimal() and len(item) < 9 and int(item) <= MAX_NATURE_TOKENS):
            message = _(
                "{text} is not a count of Nature tokens from 0 to {most}.",
                text=quoted(item),
                most=MAX_NATURE_TOKENS,
            )
            raise typer.BadParameter(message, param_hint="--nature")
    return [int(item) for item in _split(options)]


def _split(options: list[str] | None) -> list[str]:
    return [item.strip() for option in options or () for item in option.split(",")]
