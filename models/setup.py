"""What a table has said about its cards and rules, and how the app came to know each card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from models.game import Cards, Challenge, Game, Player, Rulings, Scenario, Variant
from models.seen_cards import SeenCards
from models.tiles import Animal

BASE_LETTERS = "ABCD"
"""The later letters come with the Landmarks expansion."""
_LETTERS_WITH_LANDMARKS = "ABCDEFG"


class Source(StrEnum):
    """How a card is known."""

    USUAL = "usual"
    """It is not. Card A stands in, for the totals so far."""
    LAST_GAME = "last_game"
    """It is not. Last game's card stands in, for the totals so far."""
    UNREAD = "unread"
    """A photo shows the card, but its letter could not be read."""
    CONTESTED = "contested"
    """Photos show several cards of the species, so a player must choose."""
    REMATCH = "rematch"
    PHOTO = "photo"
    PLAYER = "player"

    @property
    def is_open(self) -> bool:
        return self not in (Source.REMATCH, Source.PHOTO, Source.PLAYER)


@dataclass(frozen=True, slots=True)
class Setup:
    letters: Cards = field(default_factory=Cards)
    """Kept while a variant is in play, for when it is switched off again."""
    variant: Variant | None = None
    rulings: Rulings = field(default_factory=Rulings)
    challenge: Challenge | None = None
    second_cards: Cards | None = None
    expansion: bool = False
    """The table asked to see what Landmarks adds."""
    sources: Mapping[Animal, Source] = field(default_factory=dict, hash=False)
    seen: Mapping[Animal, str] = field(default_factory=dict, hash=False)
    """The letters that this game's photos show."""
    variant_source: Source = Source.USUAL
    """How it is known whether a variant is in play."""
    second_unchosen: frozenset[Animal] = frozenset()
    """The species whose letter in `second_cards` only stands in."""
    is_planned: bool = False
    """Somebody set the game up before playing, so it is listed though it has no players yet."""

    @property
    def cards(self) -> Cards | Variant:
        return self.variant or self.letters

    @property
    def deck(self) -> str:
        """The letters that each species' card can have at this table."""
        return _LETTERS_WITH_LANDMARKS if self.expansion else BASE_LETTERS

    @property
    def open_cards(self) -> dict[Animal, str]:
        """Each species whose card nobody has chosen or read, with the letters that it could be."""
        if self.variant:
            return {}
        contested = self.contested
        return {
            animal: self.seen.get(animal, self.deck) if animal in contested else self.deck
            for animal in Animal
            if self.source(animal).is_open
        }

    @property
    def open_second_cards(self) -> dict[Animal, str]:
        """Like `open_cards`, for the second set of restriction 6."""
        return {it: self.deck for it in Animal if self.second_cards and it in self.second_unchosen}

    @property
    def has_open_cards(self) -> bool:
        return bool(self.open_cards or self.open_second_cards)

    @property
    def contested(self) -> list[Animal]:
        if self.variant:
            return []
        return [animal for animal in Animal if self.source(animal) is Source.CONTESTED]

    def source(self, animal: Animal) -> Source:
        return self.sources.get(animal, Source.USUAL)

    def game(self, players: tuple[Player, ...]) -> Game:
        return Game(players, self.cards, self.rulings, self.challenge, self.second_cards)

    def with_card(self, animal: Animal, letter: str, source: Source) -> Setup:
        letters = replace(self.letters, **{animal.value: letter})
        sources = {**self.sources, animal: source}
        return replace(self, letters=letters, variant=None, sources=sources)

    def with_cards(self, cards: Cards | Variant, source: Source) -> Setup:
        if isinstance(cards, Variant):
            return self.with_variant(cards, source)
        return replace(self, letters=cards, variant=None, sources=dict.fromkeys(Animal, source))

    def with_variant(self, variant: Variant | None, source: Source) -> Setup:
        """None goes back to the letters, each as sure or unsure as it was."""
        return replace(self, variant=variant, variant_source=source)

    def with_open(self, animals: Iterable[Animal], source: Source = Source.LAST_GAME) -> Setup:
        """With these species' cards to be chosen again. Their letters stand in until then."""
        return replace(self, sources={**self.sources, **dict.fromkeys(animals, source)})

    def confirmed(self) -> Setup:
        """With every card that stands in taken as chosen."""
        sources = {**self.sources, **dict.fromkeys(self.open_cards, Source.PLAYER)}
        return replace(self, sources=sources, second_unchosen=frozenset())

    def with_seen(self, seen: SeenCards, *, on_purpose: bool) -> Setup:
        """With the cards that a photo shows.

        Only a photo taken `on_purpose` overrules a player's choice, and none a scenario's cards.
        """
        is_scenario = isinstance(self.challenge, Scenario)
        overrules = on_purpose and not is_scenario
        is_variant_settled = self.variant_source is Source.PLAYER and not overrules
        if seen.variant:
            has_letters = {Source.PLAYER, Source.PHOTO} & {*self.sources.values()}
            is_free = overrules or not (is_variant_settled or has_letters)
            return self.with_variant(seen.variant, Source.PHOTO) if is_free else self
        settled = (Source.PLAYER, Source.PHOTO, Source.CONTESTED)
        unread = (animal for animal in seen.unread if self.source(animal) not in settled)
        setup = self.with_open(unread, Source.UNREAD)
        for animal, shown in {**seen.letters, **seen.contested}.items():
            earlier = "" if on_purpose else self.seen.get(animal, "")
            letters = "".join(sorted({*earlier, *shown}))
            setup = replace(setup, seen={**setup.seen, animal: letters})
            if overrules or self.source(animal) is not Source.PLAYER:
                is_sure = len(letters) == 1 and animal not in seen.contested
                setup = setup.with_card(
                    animal, letters[0], Source.PHOTO if is_sure else Source.CONTESTED
                )
        if setup.letters != self.letters:  # The table has dealt again, so the rest is unknown.
            setup = setup.with_open(it for it in Animal if setup.source(it) is Source.REMATCH)
        return replace(setup, variant=self.variant) if is_variant_settled else setup

    def for_next_game(self) -> Setup:
        """The same house rules. The cards are open, since most tables deal new ones."""
        kept = Setup(rulings=self.rulings, expansion=self.expansion)
        return kept.with_cards(self.letters, Source.LAST_GAME)

    def for_rematch(self) -> Setup:
        """The same cards, house rules and scenario or restriction."""
        source = Source.PLAYER if isinstance(self.challenge, Scenario) else Source.REMATCH
        sources = {it: Source.LAST_GAME if self.source(it).is_open else source for it in Animal}
        return replace(
            self, sources=sources, seen={}, variant_source=Source.REMATCH, is_planned=False
        )
