"""Commands that set a game's cards, house rules and challenge."""

from __future__ import annotations

import random
from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from cascadia_scorer.play import seating
from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, results
from models.errors import InputError
from models.game import Cards, Restriction, Scenario, Variant, parse_cards
from models.messages import say
from models.setup import EXPANSION, Setup, Source
from models.tiles import Animal
from scoring.achievements import RESTRICTIONS, SCENARIOS
from scoring.cards import card_for
from scoring.restrictions import TWO_SETS_OF_CARDS
from scoring.rulings import RULINGS


def _known_ruling(name: str) -> str:
    if name not in RULINGS:
        raise ValueError("is not a house rule")
    return name


ScenarioNumber = Annotated[int, Field(ge=1, le=len(SCENARIOS))]
_RestrictionNumber = Annotated[int, Field(ge=1, le=len(RESTRICTIONS))]


class SetUpGame(QuickCommand, frozen=True):
    """Starts a game before it is played: a scenario, or else on cards dealt at random.

    One that was set up alike and has no players yet is taken up again.
    """

    type: Literal["set_up_game"] = "set_up_game"
    scenario: ScenarioNumber | None = None
    restriction: _RestrictionNumber | None = None

    def apply(self, visit: Visit) -> Receipt:
        challenge = _with_challenge(Setup(), self.scenario, self.restriction).challenge
        for game in results.open_games(visit.db, visit.group):
            plan = game.setup
            if plan and plan.is_planned and not game.players and plan.challenge == challenge:
                return Receipt(game=game.id)  # Its cards may be on the table already.
        table = visit.table(seating.start_game(visit))
        setup = _with_challenge(table.setup, self.scenario, self.restriction)
        if not self.scenario:
            setup = _dealt(setup)
        games.save_setup(visit.db, table.id, replace(setup, is_planned=True))
        visit.changed(None)
        return Receipt(game=table.id)


class _SetupChange(QuickCommand, frozen=True):
    game: Id

    def apply(self, visit: Visit) -> Receipt:
        table = seating.open_table(visit, self.game)
        games.save_setup(visit.db, table.id, self.change(table.setup))
        visit.changed(table.id)
        if not table.seats:  # The lists name such a game by its cards.
            visit.changed(None)
        return Receipt(game=table.id)

    @abstractmethod
    def change(self, setup: Setup) -> Setup: ...


class _CardChange(_SetupChange, frozen=True):
    """A change of cards. In a scenario it is refused, since other cards would end the scenario."""

    def change(self, setup: Setup) -> Setup:
        changed = self.change_cards(setup)
        if isinstance(setup.challenge, Scenario) and changed.cards != setup.challenge.cards:
            raise InputError(
                say(
                    "cards.scenario",
                    "Scenario {number} has its own cards. "
                    "To play with others, first change it to a normal game.",
                    number=setup.challenge.number,
                )
            )
        return changed

    @abstractmethod
    def change_cards(self, setup: Setup) -> Setup: ...


class ChooseCard(_CardChange, frozen=True):
    type: Literal["choose_card"] = "choose_card"
    animal: Animal
    letter: Annotated[str, Field(pattern="^[A-Z]$")]
    in_second_set: bool = False

    def change_cards(self, setup: Setup) -> Setup:
        chosen = {self.animal.value: self.letter}
        card_for(self.animal, Cards(**chosen))  # Refuses a letter that has no card.
        if not self.in_second_set:
            return setup.with_card(self.animal, self.letter, Source.PLAYER)
        return replace(
            setup,
            second_cards=setup.second_cards and replace(setup.second_cards, **chosen),
            second_unchosen=setup.second_unchosen - {self.animal},
        )


class ChooseCards(_CardChange, frozen=True):
    """All five cards at once, as a button named them."""

    type: Literal["choose_cards"] = "choose_cards"
    cards: Annotated[str, Field(max_length=20)]
    """Five letters or a variant, as `format_cards` writes them."""

    def change_cards(self, setup: Setup) -> Setup:
        cards = parse_cards(self.cards)
        for animal in Animal:
            card_for(animal, cards)  # Refuses a letter that has no card.
        return setup.with_cards(cards, Source.PLAYER)


class ChooseVariant(_CardChange, frozen=True):
    """Plays a variant's card, or with None the five letters again."""

    type: Literal["choose_variant"] = "choose_variant"
    variant: Variant | None

    def change_cards(self, setup: Setup) -> Setup:
        return setup.with_variant(self.variant, Source.PLAYER)


class DealCards(_CardChange, frozen=True):
    type: Literal["deal_cards"] = "deal_cards"

    def change_cards(self, setup: Setup) -> Setup:
        return _dealt(setup)


class SetRuling(_SetupChange, frozen=True):
    type: Literal["set_ruling"] = "set_ruling"
    ruling: Annotated[str, AfterValidator(_known_ruling)]
    is_on: bool

    def change(self, setup: Setup) -> Setup:
        return setup.with_rule(self.ruling, self.is_on)


class SetExpansion(_SetupChange, frozen=True):
    type: Literal["set_expansion"] = "set_expansion"
    is_on: bool

    def change(self, setup: Setup) -> Setup:
        return setup.with_rule(EXPANSION, self.is_on)


class PlayByTheRulebook(_SetupChange, frozen=True):
    """Switches every house rule off, and the expansion."""

    type: Literal["play_by_the_rulebook"] = "play_by_the_rulebook"

    def change(self, setup: Setup) -> Setup:
        return setup.by_the_rulebook(setup.changed_rules)


class SetChallenge(_SetupChange, frozen=True):
    """Makes the game a scenario or a restriction, or with neither number a normal game."""

    type: Literal["set_challenge"] = "set_challenge"
    scenario: ScenarioNumber | None = None
    restriction: _RestrictionNumber | None = None

    def change(self, setup: Setup) -> Setup:
        return _with_challenge(setup, self.scenario, self.restriction)


def _with_challenge(setup: Setup, scenario: int | None, restriction: int | None) -> Setup:
    if scenario:
        return setup.with_scenario(Scenario(scenario))
    if restriction != TWO_SETS_OF_CARDS:
        setup = replace(setup, second_cards=None)
    elif not setup.second_cards:
        setup = replace(setup, second_cards=Cards(), second_unchosen=frozenset(Animal))
    return replace(setup, challenge=Restriction(restriction) if restriction else None)


def _dealt(setup: Setup) -> Setup:
    """With cards drawn at random. The box has one of each, so a second set repeats none."""
    first, second = zip(*(random.sample(setup.deck, 2) for _ in Animal), strict=True)
    return replace(
        setup.with_cards(Cards(*first), Source.PLAYER),
        second_cards=setup.second_cards and Cards(*second),
        second_unchosen=frozenset(),
    )


Commands = (
    SetUpGame
    | ChooseCard
    | ChooseCards
    | ChooseVariant
    | DealCards
    | SetRuling
    | SetExpansion
    | PlayByTheRulebook
    | SetChallenge
)
