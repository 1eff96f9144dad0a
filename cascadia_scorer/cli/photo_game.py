"""A game made from photos: a player for each landscape, and the cards that are in view."""

from __future__ import annotations

from collections.abc import Iterator

from cascadia_scorer.cli.options import CardSource, ScoreOptions
from cascadia_scorer.cli.read import read_photo_file
from cascadia_scorer.cli.terminal import with_progress
from cascadia_scorer.languages import _, ngettext, word
from models.advice import NO_LANDSCAPE
from models.errors import InputError
from models.game import MAX_PLAYERS, Cards, Game, Player, Variant, default_name
from models.holding import Holding
from models.messages import Message, say
from models.photos import Sighting
from models.reading import CardReading, PhotoReading
from models.seen_cards import seen_cards
from models.tiles import Animal
from scoring.account.guesses import nature_counts
from scoring.cards import VARIANT_CARDS


def game_from_photos(
    names: list[str], options: ScoreOptions
) -> tuple[Game, list[PhotoReading], list[str]]:
    """The game, what was read in each photo, and the warnings."""
    readings = _read_all(names, cards_wanted=options.cards is CardSource.PHOTOS)
    landscapes = [read for _name, reading in readings for read in reading.players]
    if not landscapes:
        raise InputError(NO_LANDSCAPE)
    if len(landscapes) > MAX_PLAYERS:
        raise InputError(
            _(
                "The photos show {landscapes} landscapes, and a game has at most {most} players.",
                landscapes=len(landscapes),
                most=MAX_PLAYERS,
            )
        )
    players = tuple(
        Player(default_name(seat), read.landscape, read.nature_tokens)
        for seat, read in enumerate(landscapes)
    )
    warnings = [
        f"{name}: {warning}"
        for name, reading in readings
        for warning in _warnings(reading, nature_given=bool(options.nature))
    ]
    photos = [reading for _name, reading in readings]
    cards = [card for reading in photos for card in reading.cards]
    if options.cards is CardSource.PHOTOS:
        return Game(players, _cards_in_view(cards)), photos, warnings
    if options.cards is None and (others := _other_than_a(cards)):
        warnings.append(
            _(
                "Scored with the A cards, but the photos show {cards}. "
                "Give --cards photo, or the five letters.",
                cards=others,
            )
        )
    return Game(players), photos, warnings


def _read_all(names: list[str], *, cards_wanted: bool) -> list[tuple[str, PhotoReading]]:
    readings, failures = [], []
    for name in with_progress(names):
        try:
            reading = read_photo_file(name)[1]
            if not (reading.landscapes or cards_wanted):
                raise InputError(
                    _("The photo shows cards but no landscape. Give --cards photo to use them.")
                )
            readings.append((name, reading))
        except InputError as error:
            failures.append(f"{name}: {word(error.message)}")
    if failures:  # Without every player, the bonuses and the winner would be wrong.
        raise InputError("\n".join(failures))
    return readings


def _warnings(reading: PhotoReading, *, nature_given: bool) -> Iterator[str]:
    advice = [*(each for read in reading.players for each in read.advice), *reading.advice]
    yield from (word(each.message) for each in dict.fromkeys(advice))
    if left_out := len(reading.landscapes) - len(reading.players):
        yield ngettext(
            "Left out {count} landscape that the frame cuts off.",
            "Left out {count} landscapes that the frame cuts off.",
            left_out,
        )
    for read in reading.players:
        notes = []
        if doubts := sum(tile.doubtful for tile in read.tiles) + len(read.maybe_missing):
            notes.append(
                ngettext(
                    "{count} tile may be misread. Check in the app.",
                    "{count} tiles may be misread. Check in the app.",
                    doubts,
                )
            )
        held = Holding().photographed(Sighting("", "", 1, reading.size, read))
        if len(nature_counts(held)) > 1 and not nature_given:
            notes.append(
                _(
                    "The count of Nature tokens, {tokens}, is unsure. Give --nature to set it.",
                    tokens=read.nature_tokens,
                )
            )
        number = reading.landscapes.index(read) + 1
        if len(reading.landscapes) > 1:
            notes = [_("Landscape {number}: {note}", number=number, note=note) for note in notes]
        yield from notes


def _cards_in_view(cards: list[CardReading]) -> Cards | Variant:
    seen = seen_cards(cards)
    if seen.variant:
        return seen.variant
    if len(seen.letters) == len(Animal):
        return Cards(*(seen.letters[animal] for animal in Animal))
    problems = [
        _("The photos show more than one {animal} card: {letters}.", animal=animal, letters=letters)
        for animal, letters in seen.contested.items()
    ]
    if missing := tuple(each for each in Animal if each not in {*seen.letters, *seen.contested}):
        problems.append(
            ngettext(
                "The card for {animals} is missing from the photos, or cannot be read.",
                "The cards for {animals} are missing from the photos, or cannot be read.",
                len(missing),
                animals=missing,
            )
        )
    remedy = _("Photograph the five cards in play, or give their letters to --cards.")
    raise InputError(" ".join([*problems, remedy]))


def _other_than_a(cards: list[CardReading]) -> tuple[Message, ...]:
    if variant := seen_cards(cards).variant:
        return (say("rules.variant", "{name} variant", name=VARIANT_CARDS[variant].name),)
    in_view = {(card.species, card.letter) for card in cards}
    return tuple(
        say("pad.card", "{animal:title} {letter}", animal=animal, letter=letter)
        for animal in Animal
        for letter in sorted(letter for species, letter in in_view if species is animal and letter)
        if letter != "A"
    )
