"""Commands that set a game's cards, house rules and challenge."""

from __future__ import annotations

import random
from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from models.errors import InputError
from models.game import Cards, Restriction, Scenario, Variant
from models.messages import say
from models.setup import Setup, Source
from models.tiles import Animal
from play.commands.base import QuickCommand
from play.receipt import Receipt
from play.seating import Id
from play.visit import Visit
from scoring.achievements import RESTRICTIONS, SCENARIOS
from scoring.cards import BASE_LETTERS, CARDS, card_for
from scoring.restrictions import TWO_SETS_OF_CARDS
from scoring.rulings import RULINGS
from storage import games


def _known_ruling(name: str) -> str:
    if name not in RULINGS:
        raise ValueError("is not a house rule")
    return name


ScenarioNumber = Annotated[int, Field(ge=1, le=len(SCENARIOS))]


class _SetupChange(QuickCommand, frozen=True):
    game: Id

    def apply(self, visit: Visit) -> Receipt:
        table = visit.table_to_change(self.game, is_listed=False)
        setup = self.change(visit, table.setup)
        challenge = setup.challenge
        if isinstance(challenge, Scenario) and setup.cards != SCENARIOS[challenge.number].cards:
            setup = replace(setup, challenge=None)  # With other cards it is not that scenario.
        games.save_setup(visit.db, table.id, setup)
        return Receipt(game=table.id)

    @abstractmethod
    def change(self, visit: Visit, setup: Setup) -> Setup: ...


class ChooseCard(_SetupChange, frozen=True):
    type: Literal["choose_card"] = "choose_card"
    animal: Animal
    letter: Annotated[str, Field(pattern="^[A-Z]$")]
    in_second_set: bool = False

    def change(self, visit: Visit, setup: Setup) -> Setup:
        chosen = {self.animal.value: self.letter}
        card_for(self.animal, Cards(**chosen))  # Refuses a letter that has no card.
        if not self.in_second_set:
            return setup.with_card(self.animal, self.letter, Source.PLAYER)
        second = setup.second_cards
        return replace(setup, second_cards=second and replace(second, **chosen))


class ChooseVariant(_SetupChange, frozen=True):
    """None goes back to the letters."""

    type: Literal["choose_variant"] = "choose_variant"
    variant: Variant | None

    def change(self, visit: Visit, setup: Setup) -> Setup:
        return setup.with_variant(self.variant, Source.PLAYER)


class SameAsLastTime(_SetupChange, frozen=True):
    type: Literal["same_as_last_time"] = "same_as_last_time"

    def change(self, visit: Visit, setup: Setup) -> Setup:
        if not (last := games.last_setup(visit.db, visit.group, visit.me, but=self.game)):
            raise InputError(say("cards.no_last_game", "There is no earlier game yet."))
        chosen = setup.with_cards(last.cards, Source.PLAYER)
        return replace(chosen, expansion=setup.expansion or last.expansion)


class DealCards(_SetupChange, frozen=True):
    type: Literal["deal_cards"] = "deal_cards"

    def change(self, visit: Visit, setup: Setup) -> Setup:
        decks = (list(CARDS[animal] if setup.expansion else BASE_LETTERS) for animal in Animal)
        return setup.with_cards(Cards(*map(random.choice, decks)), Source.PLAYER)


class SetRuling(_SetupChange, frozen=True):
    type: Literal["set_ruling"] = "set_ruling"
    ruling: Annotated[str, AfterValidator(_known_ruling)]
    is_on: bool

    def change(self, visit: Visit, setup: Setup) -> Setup:
        return replace(setup, rulings=replace(setup.rulings, **{self.ruling: self.is_on}))


class SetExpansion(_SetupChange, frozen=True):
    type: Literal["set_expansion"] = "set_expansion"
    is_on: bool

    def change(self, visit: Visit, setup: Setup) -> Setup:
        return replace(setup, expansion=self.is_on)


class SetChallenge(_SetupChange, frozen=True):
    """With neither number, a normal game."""

    type: Literal["set_challenge"] = "set_challenge"
    scenario: ScenarioNumber | None = None
    restriction: Annotated[int, Field(ge=1, le=len(RESTRICTIONS))] | None = None

    def change(self, visit: Visit, setup: Setup) -> Setup:
        if self.scenario:
            return with_scenario(setup, self.scenario)
        second = (setup.second_cards or Cards()) if self.restriction == TWO_SETS_OF_CARDS else None
        challenge = Restriction(self.restriction) if self.restriction else None
        return replace(setup, challenge=challenge, second_cards=second)


def with_scenario(setup: Setup, number: int) -> Setup:
    chosen = setup.with_cards(SCENARIOS[number].cards, Source.PLAYER)
    return replace(chosen, challenge=Scenario(number), second_cards=None)


Commands = (
    ChooseCard
    | ChooseVariant
    | SameAsLastTime
    | DealCards
    | SetRuling
    | SetExpansion
    | SetChallenge
)
