"""The achievements as data, numbered as in the English rulebook."""

from __future__ import annotations

from dataclasses import dataclass

from models.errors import InputError
from models.game import Cards, Scenario
from models.messages import Message, say, title
from models.tiles import Animal, Habitat
from scoring.achievements import pad_goals as pad
from scoring.achievements import tile_goals as tiles
from scoring.achievements import token_goals as tokens
from scoring.achievements.goal import Goal

TRACK_LENGTH = 50
MILESTONES: dict[int, Message] = {
    8: title(Habitat.RIVER),
    16: title(Habitat.WETLAND),
    24: title(Habitat.FOREST),
    32: title(Habitat.MOUNTAIN),
    40: title(Habitat.PRAIRIE),
    TRACK_LENGTH: say("milestone", "Biologist"),
}


@dataclass(frozen=True, slots=True)
class ScenarioRules:
    cards: Cards
    least_total: int
    goals: tuple[Goal, ...]


# The least total, then the further goals.
_SCENARIO_GOALS: dict[int, tuple[int, list[Goal]]] = {
    1: (80, []),
    2: (80, []),
    3: (80, []),
    4: (85, []),
    5: (85, [tokens.best_foxes(3)]),
    6: (85, [tokens.tokens_of_every_species(4)]),
    7: (90, [pad.points_for(Animal.HAWK, 20)]),
    8: (90, [pad.nature_kept(5), tokens.species_apart(Animal.BEAR, Animal.ELK)]),
    9: (90, [pad.species_worth(10), pad.habitats_worth(5)]),
    10: (95, [pad.wildlife_total(60), pad.habitats_worth(7, count=3)]),
    11: (
        95,
        [pad.points_for(Animal.BEAR, 30), tiles.habitats_apart(Habitat.FOREST, Habitat.RIVER)],
    ),
    12: (
        95,
        [
            tokens.longest_run(),
            tokens.off_habitat(Animal.ELK, Habitat.FOREST),
            pad.habitats_worth(12, count=1),
        ],
    ),
    13: (
        100,
        [
            tokens.largest_herd(),
            tokens.tokens_of(Animal.HAWK, 5),
            tokens.each_touches(Animal.HAWK, Animal.ELK),
        ],
    ),
    14: (
        100,
        [
            tiles.habitats_apart(Habitat.MOUNTAIN, Habitat.PRAIRIE),
            tiles.habitats_apart(Habitat.WETLAND, Habitat.RIVER),
            pad.habitat_total(35),
        ],
    ),
    15: (100, [pad.nature_kept(5), pad.habitats_worth(7, count=3), pad.species_worth(20, count=2)]),
}

SCENARIOS: dict[int, ScenarioRules] = {
    number: ScenarioRules(Scenario(number).cards, least, (pad.total(least), *further))
    for number, (least, further) in _SCENARIO_GOALS.items()
}

NORMAL: dict[int, Goal] = {
    1: pad.total(80),
    2: pad.total(85),
    3: pad.total(90),
    4: pad.total(95),
    5: pad.total(100),
    6: pad.total(105),
    7: pad.total(110),
    8: pad.no_nature_kept(),
    9: tokens.none_of(Animal.BEAR),
    10: tokens.none_of(Animal.ELK),
    11: tokens.none_of(Animal.SALMON),
    12: tokens.none_of(Animal.HAWK),
    13: tokens.none_of(Animal.FOX),
    14: tokens.tokens_of_one_species(11),
    15: pad.largest_corridors(3),
    16: pad.habitats_worth(5),
    17: pad.habitats_worth(12, count=1),
    18: pad.habitats_worth(15, count=1),
    19: pad.species_worth(10),
    20: pad.species_worth(20, count=2),
    21: pad.species_worth(30, count=1),
    22: pad.nature_kept(5),
    23: pad.nature_kept(10),
    24: tokens.empty_keystones(),
    25: tokens.few_species(3),
}

RESTRICTIONS: dict[int, Goal] = {
    1: tiles.unless_refuted(
        say("restriction", "Each new tile matches a neighbour on at least one edge"),
        tiles.every_tile_matches,
    ),
    2: tiles.no_edges_match(
        say("restriction", "Matching habitats may not touch, and corridors score nothing")
    ),
    3: tiles.in_the_scoring(
        say("restriction", "Only corridors of exactly 3 tiles score, at 3 points each")
    ),
    4: tiles.in_the_scoring(say("restriction", "Only corridors of 5 or more tiles score")),
    5: tiles.on_trust(say("restriction", "Choose from three tiles and tokens instead of four")),
    6: tiles.in_the_scoring(
        say("restriction", "Lay out two sets of cards; each player scores one of them")
    ),
    7: tiles.unless_refuted(
        say("restriction", "No starter tile: begin with two random tiles"),
        tiles.too_small_for_a_starter,
    ),
    8: tiles.on_trust(say("restriction", "Whatever costs one Nature token costs two")),
    9: tiles.on_trust(say("restriction", "No animal goes on the tile laid that turn")),
    10: tiles.on_trust(
        say("restriction", "Each player hides a card until spending a Nature token")
    ),
}

_DESCRIPTIONS = {
    **{
        f"scenario-{number}": say("rules.scenario", "Scenario {number}", number=number)
        for number in SCENARIOS
    },
    **{
        f"restriction-{number}": say(
            "achievement.restriction", "Restriction {number}: {rule}", number=number, rule=goal.text
        )
        for number, goal in RESTRICTIONS.items()
    },
    **{f"normal-{number}": goal.text for number, goal in NORMAL.items()},
}


def describe(achievement_id: str) -> Message:
    """The words for an id such as "scenario-5", "restriction-3" or "normal-16"."""
    if achievement_id not in _DESCRIPTIONS:
        raise InputError(
            say("achievement.unknown", "There is no achievement “{id}”.", id=achievement_id[:40])
        )
    return _DESCRIPTIONS[achievement_id]
