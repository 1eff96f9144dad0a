"""The scoring cards of a game that the command scores from photos."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cascadia_scorer.cli.options import CardSource
from cascadia_scorer.languages import _, ngettext
from models.errors import InputError
from models.game import Cards, Variant
from models.reading import PhotoReading
from models.seen_cards import SeenCards, seen_cards
from models.setup import BASE_LETTERS
from models.tiles import Animal
from scoring.cards import CARDS
from vision.looks import join_cards


@dataclass(frozen=True)
class ChosenCards:
    cards: Cards | Variant
    open_letters: Mapping[Animal, str] = field(default_factory=dict)
    """Each species for which the A card stands in, with the letters that it could be."""
    may_be_a_variant: bool = False
    warnings: Sequence[str] = ()


def choose_cards(
    photos: Sequence[PhotoReading], option: Cards | Variant | CardSource | None
) -> ChosenCards:
    """The cards given, or else those in view. `--cards photo` fails unless all five are."""
    if isinstance(option, Cards | Variant):
        return ChosenCards(option)
    in_view = join_cards(photo.cards for photo in photos)
    seen = seen_cards(in_view)
    if seen.variant:
        return ChosenCards(seen.variant)
    open_letters = {it: _could_be(it, seen) for it in Animal if it not in seen.letters}
    warnings = [
        _("The photos show more than one {animal} card: {letters}.", animal=animal, letters=letters)
        for animal, letters in seen.contested.items()
    ]
    if open_letters and option is CardSource.PHOTOS:
        remedy = _("Photograph the five cards in play, or give their letters to --cards.")
        raise InputError(" ".join([*warnings, *_missing(seen), remedy]))
    may_be_a_variant = bool(open_letters) and any(it.letter and not it.species for it in in_view)
    cards = Cards(*(seen.letters.get(animal, "A") for animal in Animal))
    return ChosenCards(cards, open_letters, may_be_a_variant, warnings)


def _could_be(animal: Animal, seen: SeenCards) -> str:
    """A card that is in view and cannot be read may be one of the expansion's."""
    if animal in seen.unread:
        return "".join(CARDS[animal])
    return "".join(seen.contested.get(animal, BASE_LETTERS))


def _missing(seen: SeenCards) -> list[str]:
    missing = tuple(each for each in Animal if each not in {*seen.letters, *seen.contested})
    message = ngettext(
        "The card for {animals} is missing from the photos, or cannot be read.",
        "The cards for {animals} are missing from the photos, or cannot be read.",
        len(missing),
        animals=missing,
    )
    return [message] if missing else []
