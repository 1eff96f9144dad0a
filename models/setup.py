"""What a table has said about its cards and rules, and how the app came to know each card."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum

from models.game import Cards, Challenge, Game, Player, Rulings, Scenario, Variant
from models.seen_cards import SeenCards
from models.tiles import Animal

BASE_LETTERS = "ABCD"
"""The later letters come with the Landmarks expansion."""
_LETTERS_WITH_LANDMARKS = "ABCDEFG"
EXPANSION = "expansion"
"""Its name among the rules, beside those of the rulings."""


class Source(StrEnum):
    """How a card is known."""

    USUAL = "usual"
    """It is not. Card A stands in, for the totals so far."""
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
    agreed: frozenset[str] = frozenset()
    """The rules on which the table has had its say, in this game or an earlier one."""
    inherited: frozenset[str] = frozenset()
    """The rules that are as the last game left them, and that nobody has set in this one."""

    @property
    def rules(self) -> dict[str, bool]:
        """Every switch by its name: the fields of `Rulings`, and `EXPANSION`."""
        return {**asdict(self.rulings), EXPANSION: self.expansion}

    @property
    def changed_rules(self) -> list[str]:
        """The names of the rules that are not as in the rulebook."""
        usual = Setup().rules
        return [name for name, is_on in self.rules.items() if is_on != usual[name]]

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
        """With a variant in play, or with None the letters again, each as sure as it was."""
        return replace(self, variant=variant, variant_source=source)

    def with_open(self, animals: Iterable[Animal], source: Source = Source.USUAL) -> Setup:
        """With these species' cards to be chosen again. Card A stands in until then."""
        setup = self
        for animal in animals:
            setup = setup.with_card(animal, BASE_LETTERS[0], source)
        return replace(setup, variant=self.variant)

    def with_rule(self, name: str, is_on: bool) -> Setup:
        """With one of `rules` as a player has set it."""
        chosen = replace(self, agreed=self.agreed | {name}, inherited=self.inherited - {name})
        if name == EXPANSION:
            return replace(chosen, expansion=is_on)
        return replace(chosen, rulings=replace(self.rulings, **{name: is_on}))

    def by_the_rulebook(self, names: Iterable[str]) -> Setup:
        """With these rules as the rulebook has them."""
        setup, usual = self, Setup().rules
        for name in names:
            setup = setup.with_rule(name, usual[name])
        return setup

    def with_scenario(self, scenario: Scenario) -> Setup:
        """A scenario has its own cards, and takes over no house rule from an earlier game."""
        dropped = self.inherited.intersection(self.changed_rules)
        setup = self.by_the_rulebook(dropped).with_cards(scenario.cards, Source.PLAYER)
        return replace(setup, challenge=scenario, second_cards=None, agreed=self.agreed - dropped)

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
        setup = before = self.with_open(unread, Source.UNREAD)
        for animal, shown in {**seen.letters, **seen.contested}.items():
            earlier = "" if on_purpose else self.seen.get(animal, "")
            letters = "".join(sorted({*earlier, *shown}))
            setup = replace(setup, seen={**setup.seen, animal: letters})
            if overrules or self.source(animal) is not Source.PLAYER:
                is_sure = len(letters) == 1 and animal not in seen.contested
                setup = setup.with_card(
                    animal, letters[0], Source.PHOTO if is_sure else Source.CONTESTED
                )
        if setup.letters != before.letters:  # The table has dealt again: the rest is unknown.
            setup = setup.with_open(it for it in Animal if setup.source(it) is Source.REMATCH)
        return replace(setup, variant=self.variant) if is_variant_settled else setup

    def without_seen(self, species: Collection[Animal | None]) -> Setup:
        """With what photos showed of these cards forgotten. None stands for a variant's card."""
        read = (Source.PHOTO, Source.CONTESTED, Source.UNREAD)
        setup = self.with_open(it for it in species if it and self.source(it) in read)
        if None in species and self.variant_source is Source.PHOTO:
            setup = setup.with_variant(None, Source.USUAL)
        return replace(setup, seen={it: self.seen[it] for it in self.seen if it not in species})

    def for_next_game(self) -> Setup:
        """The same house rules. The cards are open, since most tables deal new ones."""
        kept = Setup(rulings=self.rulings, expansion=self.expansion, agreed=self.agreed)
        return replace(kept, inherited=self.agreed.union(self.changed_rules))

    def for_rematch(self) -> Setup:
        """The same cards, house rules and restriction, or the same scenario afresh."""
        setup = self.for_next_game()
        if isinstance(self.challenge, Scenario):
            return setup.with_scenario(self.challenge)
        setup = setup.with_cards(self.letters, Source.REMATCH)
        return replace(
            setup.with_open(it for it in Animal if self.source(it).is_open),
            variant=self.variant,
            variant_source=Source.REMATCH,
            challenge=self.challenge,
            second_cards=self.second_cards,
        )
