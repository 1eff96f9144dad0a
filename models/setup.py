"""What a table has said about its cards and rules, and how the app came to know each card."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from models.game import Cards, Challenge, Game, Player, Rulings, Variant
from models.seen_cards import SeenCards
from models.tiles import Animal


class Source(StrEnum):
    USUAL = "usual"
    """Nothing is known, so it is the rulebook's card for a first game."""
    LAST_GAME = "last_game"
    PHOTO = "photo"
    CONTESTED = "contested"
    """Photos show several cards of the species, so a player must choose."""
    PLAYER = "player"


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

    @property
    def cards(self) -> Cards | Variant:
        return self.variant or self.letters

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

    def with_seen(self, seen: SeenCards, *, on_purpose: bool) -> Setup:
        """Cards that a photo shows. Only one taken `on_purpose` overrules a player's choice."""
        is_variant_settled = self.variant_source is Source.PLAYER and not on_purpose
        if seen.variant:
            has_letters = {Source.PLAYER, Source.PHOTO} & {*self.sources.values()}
            is_free = on_purpose or not (is_variant_settled or has_letters)
            return self.with_variant(seen.variant, Source.PHOTO) if is_free else self
        setup = self
        for animal, shown in {**seen.letters, **seen.contested}.items():
            earlier = "" if on_purpose else self.seen.get(animal, "")
            letters = "".join(sorted({*earlier, *shown}))
            setup = replace(setup, seen={**setup.seen, animal: letters})
            if on_purpose or self.source(animal) is not Source.PLAYER:
                is_sure = len(letters) == 1 and animal not in seen.contested
                setup = setup.with_card(
                    animal, letters[0], Source.PHOTO if is_sure else Source.CONTESTED
                )
        return replace(setup, variant=self.variant) if is_variant_settled else setup

    def for_next_game(self) -> Setup:
        """The same cards and house rules, with no challenge."""
        kept = Setup(rulings=self.rulings, expansion=self.expansion)
        lettered = kept.with_cards(self.letters, Source.LAST_GAME)
        return lettered.with_variant(self.variant, Source.LAST_GAME)
