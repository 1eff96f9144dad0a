"""Games that between them use every card, challenge and house rule. No name has a letter."""

from dataclasses import fields, replace

from models.game import (
    RESTRICTION_COUNT,
    SCENARIO_COUNT,
    Cards,
    Game,
    Player,
    Restriction,
    Rulings,
    Scenario,
    Typed,
    Variant,
)
from models.tiles import Animal, Habitat
from scoring.achievements import SCENARIOS
from scoring.landmarks import LANDMARK_LETTERS
from tests.builders import forest, row, sample_game, wildlife
from tests.cascadia_scorer.ui.scenes import NAMES
from tests.scoring.boards import LANDMARKS_PLAYER


def every_kind_of_game():
    players = [
        replace(it, name=name) for it, name in zip(sample_game().players, NAMES, strict=False)
    ]
    first, second = players[:2]
    crowded = wildlife(
        bear=row(5), elk=row(9, 1), salmon=f"{row(4, 2)} 1,3 2,3", hawk="0,4 1,4", fox="9,9"
    )
    odd = Player(NAMES[4], crowded, 30)
    typed = Player(NAMES[5], typed=Typed({Animal.BEAR: 1}, {Habitat.RIVER: 40}, extra=3))
    flipped = Rulings(**{it.name: not it.default for it in fields(Rulings)})
    for letter in "ABCDEFG":
        yield Game((*players, odd, typed), Cards(*letter * 5))
        yield Game((first, odd), Cards(*letter * 5), flipped)
    for variant in Variant:
        yield Game((first, replace(first, name=NAMES[1]), Player("", forest(3))), variant)
    yield Game((first, Player(NAMES[1])))
    for letter in LANDMARK_LETTERS:
        cards = dict.fromkeys(Habitat, letter)
        yield Game((replace(LANDMARKS_PLAYER, name=NAMES[0], landmark_cards=cards),))
    for number in range(1, SCENARIO_COUNT + 1):
        yield Game((first, typed), SCENARIOS[number].cards, challenge=Scenario(number))
    for number in range(1, RESTRICTION_COUNT + 1):
        yield Game((first, second), challenge=Restriction(number))
